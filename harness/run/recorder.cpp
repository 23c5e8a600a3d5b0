#include "run/recorder.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cerrno>
#include <csignal>

#include "devices/machine.h"
#include "process/interruption.h"
#include "report/html/page.h"
#include "results/build_table.h"
#include "results/card_groups.h"
#include "results/dif.h"
#include "results/peers.h"
#include "results/text.h"

namespace pmecheck::run {

Recorder::Recorder(const std::optional<Path>& out, report::Console& console)
    : record_(devices::startRecord()), folder_(out, record_.started), console_(&console) {
  process::catchInterruptions();
  // A file size limit is then a full disk like any other, and `| head` costs no result.
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  folder_.holdReserve();
  save();
}

void Recorder::open(const devices::ChosenDevices& chosen) {
  record_.builds = chosen.builds;
  record_.notice = chosen.notice;
  for (const devices::ChosenDevice& target : chosen.devices) {
    record_.devices.push_back(target.device);
  }
  say(results::formatOpening(record_));
  for (const std::string& note : chosen.devices.empty() ? std::vector<std::string>{} : chosen.notes) {
    say(results::oneLine(note) + "\n");
  }
  save();
  for (const auto& [build, problem] : chosen.problems) {
    const bool isCuda = devices::Build{build, {}}.isCuda();
    addProblem({results::RunProblem::Kind::devices,
                fmt::format("no usable {}: {}", isCuda ? "GPU" : "CPU", problem), isCuda ? "gpu" : "cpu",
                build == "cuda" ? "" : build, "pmecheck devices"});
  }
  if (!chosen.missing.empty()) {
    addProblem({results::RunProblem::Kind::devices, "not every card is tested: " + chosen.missing, "gpu", "",
                "pmecheck devices"});
  }
}

void Recorder::adopt(results::RunRecord merged) {
  merged.version = record_.version;
  merged.started = record_.started;
  merged.isComplete = false;
  record_ = std::move(merged);
  say(results::formatOpening(record_));
  for (std::size_t i = 0; i < record_.results.size(); ++i) {
    results::Result& result = record_.results[i];
    const bool hasFiles = !result.file.empty();
    result.file =
        (result.folder.lexically_relative(folder()) / (hasFiles ? result.file : result.caseName)).string();
    result.folder = folder();
    if (verdict::isTrouble(result.judgement.verdict)) {
      unwritten_.insert(i);
      say(results::formatResult(result));
    }
  }
  for (const results::RunProblem& problem : record_.problems) {
    say(results::formatProblem(problem));
  }
  save();
}

void Recorder::say(const std::string& text) {
  console_->print(text);
  attempt([&] { folder_.log(text); });
}

void Recorder::add(results::Result result) {
  result.folder = folder();
  result.file = fmt::format("{}/{}.{}.{}", result.caseName, result.device, result.build, result.precision);
  unwritten_.insert(record_.results.size());
  record_.results.push_back(std::move(result));
  save();
  say(results::formatResult(record_.results.back()));
}

void Recorder::setBlame(std::size_t index, verdict::Blame blame) {
  record_.results.at(index).blame = std::move(blame);
  unwritten_.insert(index);
}

void Recorder::addProblem(results::RunProblem problem) {
  record_.problems.push_back(std::move(problem));
  save();
  say(results::formatProblem(record_.problems.back()));
}

void Recorder::compareCards() {
  for (const DeviceInfo& device : record_.devices) {
    const auto isChecked = [&](const results::Result& result) {
      return result.device == device.label && result.judgement.verdict != verdict::Verdict::skip;
    };
    if (record_.parts.empty() && !process::isInterrupted() &&
        std::ranges::none_of(record_.results, isChecked)) {
      addProblem({results::RunProblem::Kind::nothing,
                  "every case was skipped, so this device was not checked; choose smaller cases with --case",
                  device.label});
    }
  }
  const std::vector<std::size_t> changed = results::compareEqualCards(record_);
  unwritten_.insert(changed.begin(), changed.end());
  save();
  say(changed.empty() ? "" : "\nComparing equal cards bit for bit changes these verdicts:\n");
  for (const std::size_t index : changed) {
    say(results::formatResult(record_.results[index]));
  }
}

int Recorder::close(std::span<const results::Result> extraRuns, Table table) {
  const std::vector<std::size_t> blamed = results::blameFailures(record_, extraRuns);
  unwritten_.insert(blamed.begin(), blamed.end());
  record_.isComplete = true;
  writeFault_.clear();
  folder_.releaseReserve();
  save();
  attempt([&] { writeFile(folder() / "report.html", report::formatPage(record_)); });

  const bool showsTable = table == Table::always || results::hasSeveralBuilds(record_);
  say(results::formatSection(results::describeEqualCards(record_)) +
      results::formatSection(results::describeBlame(record_)) +
      (showsTable ? results::formatSection(results::compareBuilds(record_)) : "") +
      results::formatCounts(record_) +
      fmt::format("The log, outputs, difs and report.html are in {}\n", results::oneLine(folder().string())));
  say(record_.notice.empty() ? "" : results::oneLine(record_.notice) + "\n");
  const int status = exitStatus(record_);
  if (!writeFault_.empty()) {
    console_->print(
        fmt::format("ERROR  the run's files are incomplete, and only the lines above have every result: {}; "
                    "free some space, "
                    "or choose another place with --out\n",
                    results::oneLine(writeFault_)));
    return status == 1 ? status : verdict::kErrorStatus;
  }
  if (status != 0) {
    say("To ask for help, write a mail with the evidence:\n" +
        results::oneLine(fmt::format("  {} report {} --mail report.eml",
                                     results::shellWord(program_invocation_name),
                                     results::shellWord(boost::filesystem::absolute(folder()).string()))) +
        "\n");
  }
  return status;
}

void Recorder::attempt(const std::function<void()>& write) {
  try {
    write();
  } catch (const std::runtime_error& error) {
    if (writeFault_.empty()) {
      writeFault_ = error.what();
    }
  }
}

void Recorder::save() {
  const auto writeIndex = [&] { folder_.writeIndex(record_); };
  attempt(writeIndex);
  // Once the disk has been full, what room there is goes to the verdicts, and the rest waits for the end.
  if (!writeFault_.empty()) {
    if (folder_.releaseReserve()) {
      attempt(writeIndex);
    }
    return;
  }
  attempt([&] {
    const bool changesMaster =
        record_.results.empty() || record_.isComplete || problemsWritten_ < record_.problems.size() ||
        std::ranges::any_of(
            unwritten_,
            [&](std::size_t index) { return verdict::isTrouble(record_.results[index].judgement.verdict); });
    if (changesMaster) {
      writeFile(folder() / "test.diff", results::formatMasterDiff(record_));
    }
    for (; problemsWritten_ < record_.problems.size(); ++problemsWritten_) {
      folder_.writeFiles(record_.problems[problemsWritten_]);
    }
    for (; !unwritten_.empty(); unwritten_.erase(unwritten_.begin())) {
      results::Result& result = record_.results[*unwritten_.begin()];
      folder_.writeFiles(result);
      result.output = std::string();
    }
  });
}

}  // namespace pmecheck::run
