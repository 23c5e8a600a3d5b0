#include "process/worker_process.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "base/errors.h"

namespace pmecheck::process {

using namespace std::chrono_literals;

WorkerProcess::WorkerProcess(const Path& program, const std::string& uuid, std::chrono::milliseconds patience,
                             int threads) {
  std::vector<Channel> theirs;
  std::vector<int> further;
  for (int thread = 0; thread < threads; ++thread) {
    auto [own, other] = Channel::pair(patience);
    if (thread > 0) {
      further.push_back(other.descriptor());
    }
    channels_.push_back(std::move(own));
    theirs.push_back(std::move(other));
  }
  Command command{.words = {boost::filesystem::absolute(program).string()},
                  .environment = {{kChannelsVariable, fmt::to_string(fmt::join(further, " "))}}};
  if (!uuid.empty()) {
    command.environment["CUDA_VISIBLE_DEVICES"] = uuid;
  }
  try {
    child_ = std::make_unique<Child>(command, theirs.front().descriptor(), further);
  } catch (const RunError& error) {
    throw RunError(fmt::format("the worker {}; build it again", error.what()));
  }
  outputReader_ = std::jthread([this](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      child_->read(100ms);
    }
  });
}

WorkerProcess::~WorkerProcess() {
  // A worker that is told to go ends in good order, which tools such as compute-sanitizer need.
  hangUp();
  child_->endsWithin(2s);
  child_->stop();
}

void WorkerProcess::hangUp() const { std::ranges::for_each(channels_, &Channel::hangUp); }

std::string WorkerProcess::postMortem() {
  const std::string end = child_->endsWithin(5s) ? child_->ending() : "stopped answering";
  outputReader_ = {};
  child_->read(0ms);
  const std::string_view output = child_->lastOutput();
  std::string words(trimmed(output.substr(output.size() - std::min<std::size_t>(output.size(), 300))));
  std::ranges::replace(words, '\n', ' ');
  const bool lacksLibrary = words.find("error while loading shared libraries") != std::string::npos;
  return words.empty()
             ? end
             : fmt::format(
                   "{}; it last printed: {}{}", end, words,
                   lacksLibrary
                       ? "; install that library here, load its module or name its folder in LD_LIBRARY_PATH"
                       : "");
}

}  // namespace pmecheck::process
