#pragma once

#include <sys/types.h>

#include <vector>

namespace pmecheck::process {

/// Called between fork and exec. Forks once more, and returns in the new process, which becomes the program.
/// The calling process stays as its supervisor: it adopts every orphan, so that no descendant can leave by
/// changing its process group or session. When the program ends it kills them all, and ends in the same way.
///
/// SIGTERM, or the end of the runner's thread, makes it send the program `stopSignal`.
/// Returns false if it could not fork.
bool forkSupervised(pid_t runner, int stopSignal);

/// Children, their children and so on, as they are now.
std::vector<pid_t> descendantsOf(pid_t ancestor);

}  // namespace pmecheck::process
