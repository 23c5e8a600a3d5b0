#include "run/slurm_job.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "base/environment.h"
#include "base/errors.h"
#include "process/run_program.h"

namespace pmecheck::run {
namespace {

std::string askScontrol(std::vector<std::string> words, std::string_view what) {
  words.insert(words.begin(), "scontrol");
  std::string output;
  if (runSlurm(words, [&](std::string_view text) { output += text; }) != 0) {
    throw RunError(fmt::format("scontrol cannot list {}: {}", what, trimmed(output)));
  }
  return output;
}

/// As in gpu:4(IDX:0-3), or gpu:a100:2(IDX:0-1),gpu:v100:1(IDX:2),mps:100.
int countCards(const std::string& resources) {
  static const std::regex kCards(R"((?:^|,)gpu:(?:[^:,(]+:)?(\d{1,4})(?=$|[,(]))");
  int count = 0;
  for (std::sregex_iterator match(resources.begin(), resources.end(), kCards), end; match != end; ++match) {
    count += std::stoi(match->str(1));
  }
  return count;
}

}  // namespace

int runSlurm(const std::vector<std::string>& words, const std::function<void(std::string_view)>& onOutput) {
  return process::runProgram({.words = words, .stopSignal = process::StopSignal::terminate},
                             {.onOutput = onOutput})
      .status;
}

std::vector<std::string> expandNodeList(const std::string& list) {
  const std::string output = askScontrol({"show", "hostnames", list}, "the job's nodes");
  const std::vector<std::string_view> names = wordsOf(output);
  return {names.begin(), names.end()};
}

SlurmJob SlurmJob::current() {
  SlurmJob job;
  const std::string id = environmentVariable("SLURM_JOB_ID").value_or("");
  std::istringstream lines(id.empty() ? ""
                                      : askScontrol({"--details", "show", "job", id}, "this job's cards"));
  for (std::string line; std::getline(lines, line);) {
    const std::vector<std::string_view> words = wordsOf(line);
    const auto valueOf = [&](std::string_view key) {
      const auto word = std::ranges::find_if(words, [&](std::string_view w) { return w.starts_with(key); });
      return word == words.end() ? "" : std::string(word->substr(key.size()));
    };
    // Nodes that hold the same resources share a line.
    if (trimmed(line).starts_with("Nodes=")) {
      for (const std::string& node : expandNodeList(valueOf("Nodes="))) {
        job.cards[node] = countCards(valueOf("GRES="));
      }
    }
    job.givesCardsByTask |= valueOf("TresPerTask=").find("gpu") != std::string::npos;
  }
  return job;
}

std::vector<std::string> SlurmJob::optionsForAllCards() const {
  // A step that asks for nothing inherits the job's request, and with it the share of one task.
  if (!givesCardsByTask || cards.empty()) {
    return {};
  }
  int total = 0;
  bool isEven = true;
  for (const auto& [node, count] : cards) {
    total += count;
    isEven = isEven && count == cards.begin()->second;
  }
  return {isEven ? fmt::format("--gpus-per-node={}", cards.begin()->second)
                 : fmt::format("--gpus={}", total)};
}

}  // namespace pmecheck::run
