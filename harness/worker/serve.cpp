#include "worker/serve.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "worker/channel.h"
#include "worker/run_job.h"

namespace pmecheck {
namespace {

void answer(const Platform& platform, const Channel& channel) {
  const ReplySink reply = [&](const Reply& message) { channel.send(encode(message)); };
  try {
    for (;;) {
      const Request request = decodeRequest(channel.receive());
      if (const Job* const job = std::get_if<Job>(&request)) {
        runJob(*job, *platform.open(*job), reply);
      } else {
        reply(platform.inventory());
      }
    }
  } catch (const Channel::Closed&) {
    return;
  } catch (const std::bad_alloc&) {
    reply(Failure{false, "the worker ran out of host memory; free some, or raise the job's memory limit"});
  } catch (const std::exception& error) {
    reply(Failure{false, error.what()});
  }
}

}  // namespace

int serve(const Platform& platform) noexcept {
  try {
    // A worker stuck in a kernel reads no socket, and must not outlive a killed runner.
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    answer(platform, Channel(STDIN_FILENO));
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace pmecheck
