#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "backends/cuda/devices.h"

namespace pmecheck::cuda {

/// What ended jobs leave to later ones, up to a number of bytes. Making or freeing a block or an FFT plan
/// takes longer than many steps, and stalls the other jobs on the card.
template <class Key, class Handle>
class HandleCache {
 public:
  /// Never destroyed, since CUDA may have shut down by then.
  static HandleCache& all() {
    static HandleCache& cache = *new HandleCache;  // NOLINT(cppcoreguidelines-*)
    return cache;
  }

  std::optional<Handle> take(const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto cached = kept_.extract(key);
    if (!cached) {
      return {};
    }
    bytes_ -= cached.mapped().second;
    return cached.mapped().first;
  }

  std::vector<Handle> takeAll() {
    const std::scoped_lock lock(mutex_);
    std::vector<Handle> handles;
    for (const auto& [key, kept] : std::exchange(kept_, {})) {
      handles.push_back(kept.first);
    }
    bytes_ = 0;
    return handles;
  }

  /// False if there is no room. The device must be done with it.
  bool keep(const Key& key, Handle handle, std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    if (bytes_ + bytes > mostBytes_) {
      return false;
    }
    kept_.emplace(key, std::pair(handle, bytes));
    bytes_ += bytes;
    return true;
  }

 private:
  std::size_t mostBytes_ = std::min<std::size_t>(std::size_t{300} << 20U, freeBytes() / 16);
  std::mutex mutex_;
  std::multimap<Key, std::pair<Handle, std::size_t>> kept_;
  std::size_t bytes_ = 0;
};

}  // namespace pmecheck::cuda
