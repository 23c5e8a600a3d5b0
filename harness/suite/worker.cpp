#include "suite/worker.h"

#include <fmt/format.h>

#include "formats/errors.h"

namespace pmecheck {

Inventory Worker::inventory() {
  Inventory inventory;
  ask(ListDevices{}, [&](Reply reply) { inventory = std::get<Inventory>(std::move(reply)); });
  return inventory;
}

void Worker::run(Job job, const ReplySink& sink) {
  job.uuid = device_.uuid;
  ask(std::move(job), sink);
}

void Worker::ask(const Request& request, const ReplySink& sink) {
  Child& child =
      child_ ? *child_
             : child_.emplace(
                   build_.program, device_.uuid,
                   std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(timeout_)));
  std::string cause;
  try {
    child.channel().send(encode(request));
    while (cause.empty()) {
      Reply reply = decodeReply(child.channel().receive());
      const Failure* const failure = std::get_if<Failure>(&reply);
      if (failure != nullptr && !failure->isBlowUp) {
        cause = failure->cause;
        continue;
      }
      const bool isLast = failure != nullptr || std::holds_alternative<Finished>(reply) ||
                          std::holds_alternative<Inventory>(reply);
      sink(std::move(reply));
      if (isLast) {
        return;
      }
    }
  } catch (const Channel::Closed&) {
    cause = "the worker " + child.postMortem();
  } catch (const Channel::Silent&) {
    cause = fmt::format(
        "the worker hung: it was silent for {:g} s and was killed; see whether the device still answers, or "
        "raise "
        "--timeout on a busy machine",
        timeout_);
  } catch (...) {
    child_.reset();
    throw;
  }
  child_.reset();
  throw RunError(cause);
}

}  // namespace pmecheck
