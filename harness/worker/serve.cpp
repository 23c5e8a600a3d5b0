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

void answer(const Platform& platform, const process::Channel& channel) {
  const auto send = [&](const Answer& message) { channel.send(encode(message)); };
  const ReplySink reply = [&](Reply message) { send(std::move(message)); };
  try {
    std::optional<Copies> copies;
    for (;;) {
      Request request = decodeRequest(channel.receive());
      if (const Job* const job = std::get_if<Job>(&request)) {
        runJob(*job, *platform.open(*job), reply);
      } else if (MakeCopies* const wanted = std::get_if<MakeCopies>(&request)) {
        send(copies.emplace(platform, std::move(*wanted), reply).made());
      } else if (const Repeat* const repeat = std::get_if<Repeat>(&request); repeat != nullptr && copies) {
        copies->repeat(*repeat, send);
      } else if (std::holds_alternative<ReadSensors>(request)) {
        send(Sensors{readCards()});
      } else {
        reply(platform.inventory());
      }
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
