#include "run/slurm.h"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <sstream>

#include "base/errors.h"
#include "process/child.h"
#include "process/command_line.h"
#include "results/merge.h"
#include "results/text.h"
#include "run/slurm_job.h"

namespace pmecheck::run {
namespace {

namespace fs = boost::filesystem;

/// Every task writes the same list over the same bytes, so the list survives any one of them. It does not
/// need pmecheck to start, and a node's last words are kept if that fails. Only a node's first task goes on.
constexpr const char* kTask = R"(echo "$SLURM_STEP_NODELIST" 1<>"$0/slurm/list"
test "${SLURM_LOCALID:-0}" = 0 || exit 0
echo "$SLURM_GPUS_ON_NODE" >"$0/slurm/$SLURMD_NODENAME.cards"
exec "$@" --out "$0/nodes/$SLURMD_NODENAME" >"$0/slurm/$SLURMD_NODENAME.out" 2>&1)";

/// srun takes these from a job for options. They would divide a node's cards among several tasks.
constexpr std::array kTaskVariables{"SLURM_NTASKS",         "SLURM_NPROCS",          "SLURM_NTASKS_PER_NODE",
                                    "SLURM_NTASKS_PER_GPU", "SLURM_NTASKS_PER_TRES", "SLURM_GPUS_PER_TASK",
                                    "SLURM_TRES_PER_TASK",  "SLURM_GPU_BIND",        "SLURM_TRES_BIND"};

std::string lastLineOf(std::istream&& text) {  // NOLINT(cppcoreguidelines-rvalue-reference-param-not-moved)
  std::string last;
  for (std::string line; std::getline(text, line);) {
    last = trimmed(line).empty() ? last : line;
  }
  return last.substr(0, 300);
}

bool asksForCards(const std::string& option) {
  return option.starts_with("--gpus") || option.starts_with("--gres=") || option == "--gres" ||
         option.starts_with("-G");
}

/// srun with its options. A node that fails or dies must not end the others.
std::vector<std::string> srunCommand(const SlurmJob& job, const std::vector<std::string>& options) {
  std::vector<std::string> words{"/usr/bin/env"};
  for (const char* const name : kTaskVariables) {
    words.insert(words.end(), {"-u", name});
  }
  words.insert(words.end(), {process::findProgram("srun").string(), "--job-name=pmecheck",
                             "--kill-on-bad-exit=0", "--no-kill", "--wait=0", "--ntasks-per-node=1"});
  std::ranges::move(job.optionsForAllCards(), std::back_inserter(words));
  // The user's options come later, and so win.
  words.insert(words.end(), options.begin(), options.end());
  return words;
}

/// On a node, "auto" must not take the CPU.
std::vector<std::string> nodeCommand(std::vector<std::string> command,
                                     const devices::DeviceSelection& selection) {
  if (selection.devices.size() == 1 && selection.takesEveryCard()) {
    std::erase_if(command, [](const std::string& word) { return word.starts_with("--device="); });
    command.emplace_back("--device=gpu");
  }
  return command;
}

/// Against the larger of Slurm's counts for the job and for the step.
void checkCardCount(const Path& folder, const SlurmJob& job, results::NamedRun& node) {
  int given = 0;
  std::ifstream((folder / "slurm" / (node.name + ".cards")).string()) >> given;
  given = std::max(given, job.cards.contains(node.name) ? job.cards.at(node.name) : 0);
  const auto tested = std::ranges::count(node.record.devices, false, &DeviceInfo::isCpu);
  if (tested < given && node.record.problems.empty()) {
    node.record.problems.push_back({results::RunProblem::Kind::devices,
                                    fmt::format("Slurm gave this node {} card(s), and {} were tested; see "
                                                "nvidia-smi there, and ask for cards by "
                                                "node (--gres) and not by task",
                                                given, tested),
                                    "gpu"});
  }
}

results::RunRecord readNode(const Path& folder, const std::string& node) {
  const Path own = folder / "nodes" / node;
  std::string reason;
  try {
    if (fs::exists(own / "results.json")) {
      results::RunRecord run = results::readRun(own);
      const auto moveToNode = [&](std::string& command) {
        command = command.empty() ? "" : fmt::format("srun -w {} {}", results::shellWord(node), command);
      };
      std::ranges::for_each(run.results, moveToNode, &results::Result::command);
      std::ranges::for_each(run.problems, moveToNode, &results::RunProblem::command);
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

int runOnSlurm(const SlurmOptions& slurm, const devices::DeviceSelection& selection,
               const std::optional<Path>& out, Recorder::Table table) {
  const std::vector<std::string> options = process::splitCommand(slurm.options.value_or(""));
  report::Console console;
  Recorder recorder(out, console);
  const Path folder = fs::absolute(recorder.folder());
  fs::create_directory(folder / "nodes");
  fs::create_directory(folder / "slurm");
  recorder.say(fmt::format("Running on Slurm. Each node's log grows in {}/nodes/NODE/test.log\n",
                           results::oneLine(recorder.folder().string())));
  SlurmJob job;
  std::set<std::string> nodes;
  std::string fault;
  int status = 0;
  std::string said;
  try {
    // Options may take a part of the job's cards or nodes on purpose.
    job = std::ranges::any_of(options, asksForCards) ? SlurmJob{} : SlurmJob::current();
    for (const auto& [node, cards] : options.empty() ? job.cards : std::map<std::string, int>{}) {
      nodes.insert(node);
    }
    std::vector<std::string> words = srunCommand(job, options);
    words.insert(words.end(), {"/bin/sh", "-c", kTask, folder.string(), devices::ownProgram().string()});
    std::ranges::move(nodeCommand(slurm.command, selection), std::back_inserter(words));
    status = runSlurm(words, [&](std::string_view text) {
      said += text;
      recorder.say(printable(text));
    });
    const std::string list = lastLineOf(std::ifstream((folder / "slurm" / "list").string()));
    if (list.empty()) {
      throw RunError(fmt::format(
          "no node reported the job's list of nodes: srun ended with status {}; check its options, and that "
          "the nodes share this folder; it last printed: {}",
          status, lastLineOf(std::istringstream(said))));
    }
    std::ranges::move(expandNodeList(list), std::inserter(nodes, nodes.end()));
  } catch (const RunError& error) {
    fault = error.what();
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "nodes")) {
    nodes.insert(entry.path().filename().string());
  }

  std::vector<results::NamedRun> runs(nodes.size());
  std::ranges::transform(nodes, runs.begin(),
                         [](const std::string& node) { return results::NamedRun{node, {}}; });
  tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t i) {
    runs[i].record = readNode(recorder.folder(), runs[i].name);
    if (selection.takesEveryCard()) {
      checkCardCount(folder, job, runs[i]);
    }
  });
  recorder.adopt(results::mergeRuns(std::move(runs)));
  if (fault.empty() && status != 0 && exitStatus(recorder.record()) == 0) {
    fault = fmt::format(
        "srun ended with status {}, which no verdict explains; see the ends of slurm/NODE.out; it last "
        "printed: {}",
        status, lastLineOf(std::istringstream(said)));
  }
  if (!fault.empty()) {
    recorder.addProblem({results::RunProblem::Kind::run, fault});
  }
  recorder.compareCards();
  return recorder.close({}, table);
}

}  // namespace pmecheck::run
