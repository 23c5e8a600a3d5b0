#pragma once

#include <cstddef>
#include <future>

namespace pmecheck::audit {

/// What waits for an audit or is in one may hold so much, or a fast device would run far ahead of the host.
inline constexpr std::size_t kMostScheduledBytes = std::size_t{384} << 20U;

/// Atoms or grid points. The threads are busy with other steps, and help with one only if it is large.
inline constexpr int kFewestItemsPerThread = 32'768;

/// Queues work for the threads that all audits share, one to a core. First waits until the bytes that it
/// holds have room; two pieces of work always have. The work must not wait for other such work.
void schedule(std::size_t bytes, std::packaged_task<void()> work);

}  // namespace pmecheck::audit
