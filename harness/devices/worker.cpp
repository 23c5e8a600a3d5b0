#include "devices/worker.h"

#include <fmt/format.h>

#include <future>
#include <mutex>

#include "devices/diagnosis.h"
#include "devices/memory_need.h"
#include "devices/sensors.h"
#include "process/interruption.h"
#include "verdict/cuda_errors.h"

namespace pmecheck::devices {
namespace {

std::uint64_t memoryNeedOf(const worker::Request& request) {
  const auto* const copies = std::get_if<worker::MakeCopies>(&request);
  const worker::Job* const job = copies == nullptr ? std::get_if<worker::Job>(&request) : &copies->job;
  return job == nullptr ? 0 : memoryNeed(job->model.params, job->precision);
}

struct Fault : std::exception {
  explicit Fault(worker::Failure reported) : failure(std::move(reported)) {}

  worker::Failure failure;
};

void ignore(const worker::Reply& /*reply*/) {}

}  // namespace

worker::Inventory Worker::inventory() {
  return std::get<worker::Inventory>(std::get<worker::Reply>(ask(worker::ListDevices{}, ignore)));
}

// NOLINTNEXTLINE(misc-no-recursion): see ask()
worker::Sensors Worker::sensors(worker::ReadSensors request) {
  return std::get<worker::Sensors>(ask(request, ignore));
}

void Worker::run(worker::Job job, const worker::ReplySink& sink) {
  job.uuid = device_.uuid;
  sink(std::get<worker::Reply>(ask(std::move(job), sink)));
}

void Worker::makeCopies(worker::Job job, int count) {
  job.uuid = device_.uuid;
  ask(worker::MakeCopies{std::move(job), count}, ignore);
}

std::optional<worker::Repeated> Worker::repeat(worker::Repeat request, const worker::ReplySink& sink) {
  worker::Answer last = ask(std::move(request), sink);
  if (worker::Reply* const failure = std::get_if<worker::Reply>(&last)) {
    sink(std::move(*failure));
    return {};
  }
  return std::get<worker::Repeated>(last);
}

worker::Reran Worker::rerun(worker::Rerun request) {
  return std::get<worker::Reran>(ask(std::move(request), ignore));
}

CardLayout Worker::openCard() { return std::get<CardLayout>(ask(worker::OpenCard{device_.uuid}, ignore)); }

HeldMemory Worker::holdMemory(std::uint64_t bytesToLeave) {
  return std::get<HeldMemory>(ask(worker::HoldMemory{bytesToLeave}, ignore));
}

MemoryFindings Worker::testMemory(MemoryTest test, Multiprocessors open) {
  return std::get<MemoryFindings>(ask(worker::TestMemory{test, std::move(open)}, ignore));
}

LoadFindings Worker::setLoad(Load load) { return std::get<LoadFindings>(ask(worker::SetLoad{load}, ignore)); }

std::chrono::milliseconds Worker::silenceLimit() const {
  return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(timeout_));
}

worker::Answer Worker::receive(const worker::Request& request, const process::Channel& channel) const {
  if (!std::holds_alternative<worker::ReadSensors>(request)) {
    const process::Wait wait = process::awaitInput(channel.descriptor(), silenceLimit());
    if (wait == process::Wait::interrupted) {
      throw process::Interrupted();
    }
    if (wait == process::Wait::timedOut) {
      throw process::Channel::Silent();
    }
  }
  try {
    return worker::receiveAnswer(channel);
  } catch (const process::Channel::Closed&) {
    throw;
  } catch (const process::Channel::Silent&) {
    throw;
  } catch (const std::exception&) {
    throw RunError(fmt::format("{} is not a worker of this pmecheck; build both from the same source",
                               build_.program.string()));
  }
}

worker::Answer Worker::exchange(const process::Channel& channel, const worker::Request& request,
                                const worker::ReplySink& sink) const {
  worker::send(channel, request);
  for (;;) {
    worker::Answer answer = receive(request, channel);
    worker::Reply* const reply = std::get_if<worker::Reply>(&answer);
    const worker::Failure* const failure = std::get_if<worker::Failure>(reply);
    if (failure != nullptr && !failure->isBlowUp) {
      throw Fault(*failure);
    }
    if (reply == nullptr || failure != nullptr || std::holds_alternative<worker::Finished>(*reply) ||
        std::holds_alternative<worker::Inventory>(*reply)) {
      return answer;
    }
    sink(std::move(*reply));
  }
}

void Worker::startProcess() {
  if (!child_) {
    child_ = std::make_unique<process::WorkerProcess>(build_.program, device_.uuid, silenceLimit(), threads_);
  }
}

worker::Failure Worker::endProcess(const std::exception_ptr& trouble) {
  const std::unique_ptr<process::WorkerProcess> child = std::move(child_);
  try {
    std::rethrow_exception(trouble);
  } catch (const Fault& fault) {
    return fault.failure;
  } catch (const process::Channel::Closed&) {
    return {.cause = "the worker " + child->postMortem()};
  } catch (const process::Channel::Silent&) {
    throw Hang(fmt::format(
        "the worker hung: it was silent for {:g} s and was killed; see whether the device still answers in "
        "nvidia-smi, or raise --timeout on a busy machine",
        timeout_));
  }
}

std::string Worker::describe(const worker::Failure& fault) const {
  return fault.facts.code == 0 ? fault.cause : fault.cause + ". " + verdict::diagnose(fault.facts, device_);
}

// NOLINTNEXTLINE(misc-no-recursion): it asks another worker, which has no card and so asks no third
worker::Answer Worker::ask(const worker::Request& request, const worker::ReplySink& sink) {
  startProcess();
  try {
    return exchange(child_->channel(0), request, sink);
  } catch (...) {
    const worker::Failure fault = endProcess(std::current_exception());
    if (fault.facts.code == FaultFacts::kOutOfMemory && !device_.isCpu()) {
      // The worker is gone by now, so whatever the card still holds is another's.
      throwOutOfMemory(device_, memoryNeedOf(request), statusOf(device_, SensorReader(timeout_).read()));
    }
    throw RunError(describe(fault));
  }
}

void Worker::share(const std::function<void(const worker::JobRunner&)>& work) {
  startProcess();
  std::once_flag first;
  std::exception_ptr trouble;
  const auto runThread = [&](int thread) {
    work([&](worker::Job job, const worker::ReplySink& sink) {
      try {
        job.uuid = device_.uuid;
        sink(std::get<worker::Reply>(exchange(child_->channel(thread), std::move(job), sink)));
      } catch (...) {
        std::call_once(first, [&] { trouble = std::current_exception(); });
        child_->hangUp();
        throw SharingEnded();
      }
    });
  };
  std::vector<std::future<void>> running;
  running.reserve(threads_);
  for (int thread = 0; thread < threads_; ++thread) {
    running.push_back(std::async(std::launch::async, runThread, thread));
  }
  std::ranges::for_each(running, &std::future<void>::get);
  if (trouble) {
    if (const worker::Failure fault = endProcess(trouble); fault.facts.code != FaultFacts::kOutOfMemory) {
      throw RunError(describe(fault));
    }
  }
}

}  // namespace pmecheck::devices
