#include "engines/launcher.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <chrono>
#include <utility>

#include "base/errors.h"
#include "cases/engine_spec.h"
#include "devices/sensors.h"
#include "formats/netcdf.h"
#include "process/run_program.h"

namespace pmecheck::engines {
namespace {

namespace fs = boost::filesystem;

std::string lastWords(std::string_view text) {
  constexpr std::size_t most = 400;
  text = trimmed(text.substr(text.size() - std::min(text.size(), 10 * most)));
  // What a program prints on its two streams arrives out of order, so its complaint need not come last.
  const std::size_t complaint = std::min(text.find("ERROR"), text.find("Fatal error"));
  std::string words(text.substr(std::min(complaint, text.size() - std::min(text.size(), most)), most));
  std::ranges::replace(words, '\n', ' ');
  words.erase(std::unique(words.begin(), words.end(),
                          [](char a, char b) { return a == b && (a == ' ' || a == '-'); }),
              words.end());
  return words;
}

/// Amber's programs put their complaints in the output file.
std::string postMortem(const process::ProgramEnd& end, const Path& output, const DeviceInfo* device) {
  std::string text =
      trimmed(end.output).empty() ? "; it printed nothing" : "; it last printed: " + lastWords(end.output);
  if (fs::is_regular_file(output) && !formats::NetcdfFile::recognises(output)) {
    text += fmt::format("; {} ends: {}", output.filename().string(), lastWords(readFile(output)));
  }
  if (device != nullptr && !device->isCpu() && device->freeBytes) {
    text += fmt::format("; the card had {} of {} MB free", megabytes(*device->freeBytes),
                        megabytes(device->memoryBytes));
  }
  return text;
}

}  // namespace

std::vector<std::string> inPrecision(std::vector<std::string> words, const std::string& precision) {
  for (std::string& word : words) {
    boost::algorithm::replace_all(word, cases::kPrecisionMark, precision);
  }
  return words;
}

std::string Launcher::execute(std::vector<std::string> words, const std::string& log,
                              Launch::Environment environment, const std::vector<std::string>& outputs) {
  process::Command command{inPrecision(std::move(words), precision_), folder_.path(), std::move(environment)};
  process::Monitoring monitoring{limit_};
  if (captured_) {
    monitoring.onOutput = [&](std::string_view text) { captured_->append(text); };
  }
  std::optional<devices::SensorReader> sensors;
  if (device_ != nullptr) {
    command.environment["CUDA_VISIBLE_DEVICES"] = device_->uuid;
  }
  if (device_ != nullptr && !device_->isCpu() && !outputs.empty()) {
    sensors.emplace(devices::kUsualTimeout);
    monitoring.whileRunning = [&](const process::Child& child) {
      if (const auto status = wasSeenOnCard_ ? std::nullopt : devices::statusOf(*device_, sensors->read())) {
        const std::vector<pid_t> own = child.processIds();
        wasSeenOnCard_ = std::ranges::find_first_of(own, status->processIds) != own.end();
      }
    };
  }
  const auto start = std::chrono::steady_clock::now();
  process::ProgramEnd end = process::runProgram(command, monitoring);
  seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  for (const std::string& output : outputs) {
    end.fault = end.fault.empty() && !fs::is_regular_file(file(output)) ? "wrote no " + output : end.fault;
  }
  if (!end.fault.empty()) {
    throw RunError(fmt::format("{} {}{}", Path(command.words.front()).filename().string(), end.fault,
                               postMortem(end, file(log), device_)));
  }
  return end.output;
}

Launch Launcher::launchOf(const std::vector<std::string>& command) {
  const auto run = [this, command](const std::vector<std::string>& arguments, const std::string& log,
                                   const Launch::Environment& environment) {
    std::vector<std::string> words = command;
    words.insert(words.end(), arguments.begin(), arguments.end());
    return execute(std::move(words), log, environment);
  };
  const auto capture = [this, run](const std::vector<std::string>& arguments) {
    captured_.emplace();
    run(arguments, "", {});
    return std::exchange(captured_, {}).value_or("");
  };
  return {inPrecision(command, precision_),
          precision_,
          device_ != nullptr && !device_->isCpu(),
          folder_.path(),
          run,
          capture};
}

std::string Launcher::doubtAboutDevice(const std::optional<std::string>& card) const {
  if (device_ == nullptr || (device_->isCpu() && card.value_or("").empty())) {
    return {};
  }
  if (!card) {
    return wasSeenOnCard_ ? ""
                          : "no verdict on this card: the program's output names none, and NVML never listed "
                            "its process there; "
                            "for a program that runs on the CPU, give --device cpu";
  }
  if (card->empty()) {
    return "no verdict on this card: the program's own output shows that it computed on the CPU; use its GPU "
           "build and options, "
           "or give --device cpu";
  }
  // Programs cut the name short, and a MIG instance adds to it.
  const bool isSame =
      !device_->isCpu() && (boost::contains(device_->name, *card) || boost::contains(*card, device_->name));
  return isSame ? ""
                : fmt::format(
                      "no verdict on {}: the program says that it ran on {}; it must leave "
                      "CUDA_VISIBLE_DEVICES as it is",
                      device_->label, *card);
}

}  // namespace pmecheck::engines
