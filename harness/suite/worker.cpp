#include "suite/worker.h"

#include <fmt/format.h>

#include <future>
#include <mutex>

#include "suite/diagnosis.h"
#include "suite/interruption.h"
#include "suite/memory_need.h"
#include "suite/sensors.h"

namespace pmecheck {
namespace {

std::uint64_t memoryNeedOf(const Request& request) {
  const auto* const stock = std::get_if<Stock>(&request);
  const Job* const job = stock == nullptr ? std::get_if<Job>(&request) : &stock->job;
  return job == nullptr ? 0 : memoryNeed(job->model.rules, job->precision);
}

struct Fault : std::exception {
  explicit Fault(Failure reported) : failure(std::move(reported)) {}

  Failure failure;
};

void ignore(const Reply& /*reply*/) {}

}  // namespace

Inventory Worker::inventory() { return std::get<Inventory>(std::get<Reply>(ask(ListDevices{}, ignore))); }

Sensors Worker::sensors() { return std::get<Sensors>(ask(ReadSensors{}, ignore)); }

void Worker::run(Job job, const ReplySink& sink) {
  job.uuid = device_.uuid;
  sink(std::get<Reply>(ask(std::move(job), sink)));
}

Stocked Worker::stock(Stock request) {
  request.job.uuid = device_.uuid;
  return std::get<Stocked>(ask(std::move(request), ignore));
}

std::optional<Repeated> Worker::repeat(Repeat request, const ReplySink& sink) {
  Answer last = ask(std::move(request), sink);
  if (Reply* const failure = std::get_if<Reply>(&last)) {
    sink(std::move(*failure));
    return {};
  }
  return std::get<Repeated>(last);
}

std::chrono::milliseconds Worker::patience() const {
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(timeout_));
}

Answer Worker::receive(const Request& request, const Channel& channel) const {
  if (!std::holds_alternative<ReadSensors>(request)) {
    const Wait wait = awaitInput(channel.descriptor(), patience());
    if (wait == Wait::interrupted) {
      throw Interrupted();
    }
    if (wait == Wait::timedOut) {
      throw Channel::Silent();
    }
  }
  std::string bytes = channel.receive();
  try {
    return decodeAnswer(std::move(bytes));
  } catch (const std::exception&) {
    throw RunError(fmt::format("{} is not a worker of this pmecheck; build both from the same source",
                               build_.program.string()));
  }
}

Answer Worker::converse(const Channel& channel, const Request& request, const ReplySink& sink) const {
  channel.send(encode(request));
  for (;;) {
    Answer answer = receive(request, channel);
    Reply* const reply = std::get_if<Reply>(&answer);
    const Failure* const failure = std::get_if<Failure>(reply);
    if (failure != nullptr && !failure->isBlowUp) {
      throw Fault(*failure);
    }
    if (reply == nullptr || failure != nullptr || std::holds_alternative<Finished>(*reply) ||
        std::holds_alternative<Inventory>(*reply)) {
      return answer;
    }
    sink(std::move(*reply));
  }
}

Failure Worker::bury(const std::exception_ptr& trouble) {
  const std::unique_ptr<Child> child = std::move(child_);
  try {
    std::rethrow_exception(trouble);
  } catch (const Fault& fault) {
    return fault.failure;
  } catch (const Channel::Closed&) {
    return {.cause = "the worker " + child->postMortem()};
  } catch (const Channel::Silent&) {
    throw Hang(fmt::format(
        "the worker hung: it was silent for {:g} s and was killed; see whether the device still answers in "
        "nvidia-smi, or raise --timeout on a busy machine",
        timeout_));
  }
}

std::string Worker::describe(const Failure& fault) const {
  return fault.facts.code == 0 ? fault.cause : fault.cause + ". " + diagnose(fault.facts, device_);
}

Answer Worker::ask(const Request& request, const ReplySink& sink) {
  if (!child_) {
    child_ = std::make_unique<Child>(build_.program, device_.uuid, patience(), 1);
  }
  try {
    return converse(child_->channel(0), request, sink);
  } catch (...) {
    const Failure fault = bury(std::current_exception());
    if (fault.facts.code == FaultFacts::kOutOfMemory && !device_.isCpu()) {
      // The worker is gone by now, so whatever the card still holds is another's.
      throwOutOfMemory(device_, memoryNeedOf(request), statusOf(device_, SensorReader(timeout_).read()));
    }
    throw RunError(describe(fault));
  }
}

void Worker::share(int lanes, const std::function<void(const JobRunner&)>& work) {
  child_.reset();
  child_ = std::make_unique<Child>(build_.program, device_.uuid, patience(), lanes);
  std::once_flag first;
  std::exception_ptr trouble;
  const auto runLane = [&](int lane) {
    work([&](Job job, const ReplySink& sink) {
      try {
        job.uuid = device_.uuid;
        sink(std::get<Reply>(converse(child_->channel(lane), std::move(job), sink)));
      } catch (...) {
        std::call_once(first, [&] { trouble = std::current_exception(); });
        child_->hangUp();
        throw LaneClosed();
      }
    });
  };
  std::vector<std::future<void>> running;
  running.reserve(lanes);
  for (int lane = 0; lane < lanes; ++lane) {
    running.push_back(std::async(std::launch::async, runLane, lane));
  }
  std::ranges::for_each(running, &std::future<void>::get);
  if (trouble) {
    if (const Failure fault = bury(trouble); fault.facts.code != FaultFacts::kOutOfMemory) {
      throw RunError(describe(fault));
    }
  }
}

}  // namespace pmecheck
