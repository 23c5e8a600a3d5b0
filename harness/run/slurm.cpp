#include "run/slurm.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <sstream>

#include "base/errors.h"
#include "process/command_line.h"
#include "process/run_program.h"
#include "results/merge.h"
#include "results/text.h"

namespace pmecheck::run {
namespace {

namespace fs = boost::filesystem;

/// Every task writes the same list over the same bytes, so the list survives any one of them. It does not
/// need pmecheck to start, and a node's last words are kept if that fails.
constexpr const char* kTask =
    R"(echo "$SLURM_STEP_NODELIST" 1<>"$0/slurm/list"; exec "$@" --out "$0/nodes/$SLURMD_NODENAME" )"
    R"(>"$0/slurm/$SLURMD_NODENAME.out" 2>&1)";

/// Slurm's programs get SIGTERM on Ctrl-C, so that they cancel the job.
int runSlurm(const std::vector<std::string>& words, const std::function<void(std::string_view)>& onOutput) {
  return process::runProgram({.words = words, .stopSignal = process::StopSignal::terminate},
                             {.onOutput = onOutput})
      .status;
}

std::string lastLineOf(std::istream&& text) {  // NOLINT(cppcoreguidelines-rvalue-reference-param-not-moved)
  std::string last;
  for (std::string line; std::getline(text, line);) {
    last = trimmed(line).empty() ? last : line;
  }
  return last.substr(0, 300);
}

/// Those of the job's list, and any other that left a folder. Throws RunError if the list cannot be expanded.
std::set<std::string> nodesOf(const Path& folder, const std::string& list) {
  std::set<std::string> nodes;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "nodes")) {
    nodes.insert(entry.path().filename().string());
  }
  if (!list.empty()) {
    std::string output;
    if (runSlurm({"scontrol", "show", "hostnames", list}, [&](std::string_view text) { output += text; }) !=
        0) {
      throw RunError("scontrol cannot list the job's nodes: " + output);
    }
    for (const std::string_view name : wordsOf(output)) {
      nodes.emplace(name);
    }
  }
  return nodes;
}

results::RunRecord readNode(const Path& folder, const std::string& node) {
  const Path own = folder / "nodes" / node;
  std::string reason;
  try {
    if (fs::exists(own / "results.json")) {
      results::RunRecord run = results::readRun(own);
      for (results::Result& result : run.results) {
        result.command = result.command.empty()
                             ? ""
                             : fmt::format("srun -w {} {}", results::shellWord(node), result.command);
      }
      return run;
    }
    const std::string words = lastLineOf(std::ifstream((folder / "slurm" / (node + ".out")).string()));
    reason = words.empty() ? "the node never reported; see whether it is up (sinfo -R) and shares this folder"
                           : "the node wrote no results; it last printed: " + words;
  } catch (const InputError& error) {
    reason = fmt::format("the node's results cannot be read: {}", error.what());
  }
  return {.problems = {{results::RunProblem::Kind::node, reason}}};
}

}  // namespace

int runOnSlurm(const SlurmOptions& slurm, const std::optional<Path>& out, Recorder::Table table) {
  // A node that fails or dies must not end the others. The user's options come later, and so win.
  std::vector<std::string> words{"srun", "--job-name=pmecheck", "--kill-on-bad-exit=0", "--no-kill",
                                 "--wait=0"};
  std::ranges::move(process::splitCommand(slurm.options.value_or("")), std::back_inserter(words));
  report::Console console;
  Recorder recorder(out, console);
  const Path folder = fs::absolute(recorder.folder());
  fs::create_directory(folder / "nodes");
  fs::create_directory(folder / "slurm");
  words.insert(words.end(), {"--ntasks-per-node=1", "/bin/sh", "-c", kTask, folder.string(),
                             devices::ownProgram().string()});
  words.insert(words.end(), slurm.command.begin(), slurm.command.end());

  recorder.say(fmt::format("Running on Slurm. Each node's log grows in {}/nodes/NODE/test.log\n",
                           results::oneLine(recorder.folder().string())));
  std::string said;
  std::string fault;
  std::set<std::string> nodes;
  try {
    const int status = runSlurm(words, [&](std::string_view text) {
      said += text;
      recorder.say(printable(text));
    });
    const std::string list = lastLineOf(std::ifstream((folder / "slurm" / "list").string()));
    if (list.empty()) {
      fault = fmt::format(
          "no node reported the job's list of nodes: srun ended with status {}; check its options, and that "
          "the nodes "
          "share this folder; it last printed: {}",
          status, lastLineOf(std::istringstream(said)));
    }
    nodes = nodesOf(folder, list);
  } catch (const RunError& error) {
    fault = error.what();
    nodes = nodesOf(folder, "");
  }

  std::vector<results::NamedRun> runs(nodes.size());
  std::ranges::transform(nodes, runs.begin(),
                         [](const std::string& node) { return results::NamedRun{node, {}}; });
  tbb::parallel_for(std::size_t{0}, runs.size(),
                    [&](std::size_t i) { runs[i].record = readNode(recorder.folder(), runs[i].name); });
  recorder.adopt(results::mergeRuns(std::move(runs)));
  if (!fault.empty()) {
    recorder.addProblem({results::RunProblem::Kind::run, fault});
  }
  recorder.compareCards();
  return recorder.close({}, table);
}

}  // namespace pmecheck::run
