#include "devices/devices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <cctype>
#include <fstream>
#include <future>

#include "base/environment.h"
#include "base/errors.h"
#include "devices/machine.h"
#include "devices/numbering.h"
#include "devices/sensors.h"
#include "results/text.h"

namespace pmecheck::devices {
namespace {

enum class Kind : std::uint8_t { cpu, gpu };

/// Whether the driver offers this process a card, whatever our builds make of it.
bool isOfferedCard(const ChosenDevices& chosen) {
  if (const auto visible = environmentVariable("CUDA_VISIBLE_DEVICES"); visible == "" || visible == "-1") {
    return false;
  }
  if (!chosen.hidden.empty()) {
    return true;
  }
  boost::system::error_code ignored;
  return std::any_of(boost::filesystem::directory_iterator("/dev", ignored), {}, [](const auto& entry) {
    const std::string name = entry.path().filename().string();
    return name.starts_with("nvidia") && std::isdigit(static_cast<unsigned char>(name[6])) != 0 &&
           std::ifstream(entry.path().string()).is_open();
  });
}

/// Adds every device that the builds of this kind see.
void addDevices(ChosenDevices& chosen, Kind kind, const std::vector<Build>& builds, double timeout) {
  bool hasBuild = false;
  for (const Build& build : builds) {
    if (build.isCuda() != (kind == Kind::gpu)) {
      continue;
    }
    hasBuild = true;
    try {
      worker::Inventory inventory = Worker(build, {}, timeout).inventory();
      inventory.build.checksum = checksumOf(build);
      chosen.builds[build.name] = inventory.build;
      for (DeviceInfo& device : inventory.devices) {
        device.host = describeHost();
        const auto known = std::ranges::find(chosen.devices, device.uuid,
                                             [](const ChosenDevice& s) { return s.device.uuid; });
        (known == chosen.devices.end() ? chosen.devices.emplace_back(ChosenDevice{device, {}}) : *known)
            .builds.push_back(build);
      }
      if (inventory.devices.empty()) {
        throw RunError("the driver shows no card; check nvidia-smi and CUDA_VISIBLE_DEVICES");
      }
    } catch (const RunError& error) {
      chosen.problems[build.name] = error.what();
    }
  }
  if (!hasBuild && kind == Kind::gpu) {
    chosen.problems["cuda"] =
        "there is no CUDA worker among the builds; install the CUDA Toolkit 12 or later, put nvcc on PATH "
        "and build again";
  } else if (!hasBuild) {
    chosen.problems["cpu"] = "there is no CPU worker among the builds; add cpu to --build, or build again";
  }
}

/// Adds what only NVML knows.
void addStatus(ChosenDevices& chosen, std::vector<CardStatus> cards) {
  std::vector<DeviceInfo> visible;
  for (ChosenDevice& target : chosen.devices) {
    if (const auto status = statusOf(target.device, cards)) {
      target.device.smiIndex = status->device.smiIndex;
      target.device.freeBytes = status->device.freeBytes;
      target.device.driverVersion = status->device.driverVersion;
    }
    visible.push_back(target.device);
  }
  const auto variable = environmentVariable("CUDA_VISIBLE_DEVICES");
  for (CardStatus& card : cards) {
    if (std::ranges::count(visible, card.device.smiIndex, &DeviceInfo::smiIndex) == 0) {
      card.device.label = variable ? "hidden" : "unseen";
      chosen.hidden.push_back(std::move(card.device));
    }
  }
  chosen.notes = explainNumbering(variable, visible, chosen.hidden);
  if (visible.empty() && !chosen.notes.empty()) {
    for (auto& [build, problem] : chosen.problems) {
      problem += fmt::format(" {}", fmt::join(chosen.notes, " "));
    }
  }
  // A card that has fallen off the bus is missing from CUDA's list, where all the others might pass.
  const bool isLost = std::ranges::any_of(chosen.hidden, &std::string::empty, &DeviceInfo::uuid);
  if (isLost && !variable && !visible.empty()) {
    chosen.problems["cuda"] = chosen.notes.front();
  }
}

bool isNamedBy(const DeviceInfo& device, const std::string& word) {
  return word == device.label || "gpu" + word == device.label ||
         (word.size() > 4 && word[3] == '-' && lowerCase(device.uuid).starts_with(word));
}

void keepNamedCards(ChosenDevices& chosen, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const auto count = std::ranges::count_if(
        chosen.devices, [&](const ChosenDevice& s) { return isNamedBy(s.device, word); });
    if (word != "cpu" && word != "gpu" && count != 1 && !chosen.devices.empty()) {
      throw InputError(fmt::format(
          "--device {} names {} of the {} visible cards; pmecheck devices lists them. {}", word,
          count == 0 ? "none" : "more than one", chosen.devices.size(), fmt::join(chosen.notes, " ")));
    }
  }
  std::erase_if(chosen.devices, [&](const ChosenDevice& target) {
    return std::ranges::none_of(
        words, [&](const std::string& word) { return word == "gpu" || isNamedBy(target.device, word); });
  });
}

void checkWords(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::string_view index = std::string_view(word).substr(word.starts_with("gpu") ? 3 : 0);
    const bool isCard = !word.empty() && index.find_first_not_of("0123456789") == std::string_view::npos;
    if (!isCard && !word.starts_with("gpu-") && !word.starts_with("mig-") && word != "cpu" &&
        !(word == "auto" && words.size() == 1)) {
      throw InputError(
          fmt::format("--device takes auto alone, or a list of gpu, cpu, indices and UUIDs, not '{}'", word));
    }
  }
}

}  // namespace

ChosenDevices chooseDevices(const DeviceSelection& selection) {
  std::vector<std::string> words(selection.devices.size());
  std::ranges::transform(selection.devices, words.begin(), lowerCase);
  checkWords(words);
  const std::vector<Build> builds =
      selection.builds.empty() ? installedBuilds() : findBuilds(selection.builds);
  const bool isAuto = words.front() == "auto";
  if (isAuto) {
    const bool namesOnlyCpu = !selection.builds.empty() && std::ranges::none_of(builds, &Build::isCuda);
    words = {namesOnlyCpu ? "cpu" : "gpu"};
  }

  ChosenDevices chosen;
  if (std::ranges::any_of(words, [](const std::string& word) { return word != "cpu"; })) {
    auto cards = std::async(std::launch::async, [&] { return SensorReader(selection.timeout).read(); });
    addDevices(chosen, Kind::gpu, builds, selection.timeout);
    addStatus(chosen, cards.get());
    if (!chosen.devices.empty() && std::ranges::count(words, "gpu") == 0) {
      chosen.problems.erase("cuda");
    }
    keepNamedCards(chosen, words);
    // A card that is there but unusable is an error, not a reason to test something else.
    if (isAuto && chosen.devices.empty() && selection.builds.empty() && !isOfferedCard(chosen)) {
      chosen = {.notice = "No GPU here: this run is on the CPU, and says nothing about any card."};
      words = {"cpu"};
    }
  }
  if (std::ranges::find(words, "cpu") != words.end()) {
    addDevices(chosen, Kind::cpu, builds, selection.timeout);
  }
  return chosen;
}

std::string argumentsFor(const std::string& caseName, const results::Result& result,
                         const DeviceSelection& selection, const std::optional<Path>& suite) {
  const auto byPath = std::ranges::find_if(
      selection.builds, [&](const std::string& word) { return word.ends_with("/" + result.build); });
  return fmt::format("--case {} --device {} --precision {} --build {}{}", results::shellWord(caseName),
                     result.device, result.precision,
                     results::shellWord(byPath == selection.builds.end() ? result.build : *byPath),
                     suite ? " --suite " + results::shellWord(suite->string()) : "");
}

}  // namespace pmecheck::devices
