#include "worker/serve.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <iostream>
#include <sstream>

#include "process/channel.h"
#include "worker/copies.h"
#include "worker/nvml.h"

namespace pmecheck::worker {
namespace {

/// Answers the requests of one channel, and keeps what they set up.
class Server {
 public:
  Server(const Platform& platform, const process::Channel& channel)
      : platform_(&platform), channel_(&channel) {}

  void operator()(const ListDevices& /*request*/) const { send(Reply{platform_->inventory()}); }
  void operator()(const ReadSensors& request) const { send(Sensors{readCards(request)}); }
  void operator()(const Job& job) const {
    runJob(job, *platform_->open(job), [&](Reply reply) { send(std::move(reply)); });
  }

  void operator()(const MakeCopies& request) {
    copies_.reset();
    copies_ = std::make_unique<Copies>(*platform_, request);
    send(CopiesMade{});
  }
  void operator()(const Repeat& request) const {
    opened(copies_).repeat(request, [&](const Answer& answer) { send(answer); });
  }
  void operator()(const Rerun& request) const { send(opened(copies_).rerun(request, opened(card_))); }

  void operator()(const OpenCard& request) {
    if (!card_) {
      card_ = platform_->openCard(request.uuid);
    }
    send(card_->layout());
  }
  void operator()(const HoldMemory& request) const { send(opened(card_).holdMemory(request.bytesToLeave)); }
  void operator()(const TestMemory& request) const {
    send(opened(card_).testMemory(request.test, request.open));
  }
  void operator()(const SetLoad& request) const { send(opened(card_).setLoad(request.load)); }

 private:
  template <class T>
  static T& opened(const std::unique_ptr<T>& part) {
    if (!part) {
      throw RunError("the worker was started anew, and has lost what it had set up");
    }
    return *part;
  }

  void send(const Answer& answer) const { worker::send(*channel_, answer); }

  const Platform* platform_;
  const process::Channel* channel_;
  std::unique_ptr<Copies> copies_;
  std::unique_ptr<CardTests> card_;
};

void answer(const Platform& platform, const process::Channel& channel) {
  const auto reply = [&](Reply message) { send(channel, Answer{std::move(message)}); };
  try {
    for (Server server(platform, channel);;) {
      std::visit(server, receiveRequest(channel));
    }
  } catch (const process::Channel::Closed&) {
    return;
  } catch (const std::bad_alloc&) {
    reply(Failure{false, "the worker ran out of host memory; free some, or raise the job's memory limit"});
  } catch (const DeviceFault& fault) {
    reply(Failure{false, fault.what(), fault.facts()});
  } catch (const std::exception& error) {
    reply(Failure{false, error.what()});
  }
}

}  // namespace

int serve(const Platform& platform) noexcept {
  try {
    // A worker stuck in a kernel reads no socket, and must not outlive a killed runner.
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    const char* const list =
        std::getenv(process::kChannelsVariable);  // NOLINT(concurrency-mt-unsafe): before any thread
    std::istringstream descriptors(list == nullptr ? "" : list);
    std::vector<std::future<void>> threads;
    for (int descriptor = 0; descriptors >> descriptor;) {
      threads.push_back(std::async(std::launch::async,
                                   [&, descriptor] { answer(platform, process::Channel(descriptor)); }));
    }
    answer(platform, process::Channel(STDIN_FILENO));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace pmecheck::worker
