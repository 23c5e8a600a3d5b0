#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::md {
struct Stages;
}
namespace pmecheck::worker {
struct Observations;
}

namespace pmecheck::verdict {

/// Enough of one stage's values to tell whether another run's are the same, and roughly how far off.
struct StageBits {
  std::string stage;
  std::string hash;
  double norm = 0;
  /// On fixed random signs. The mean square of their differences estimates the squared distance.
  std::array<double, 8> projections{};
};

/// In the order of the work.
std::vector<StageBits> bitsOf(const md::Stages& stages);
/// It follows those.
StageBits bitsOfTrajectory(const worker::Observations& run);

/// One hash for all of them.
std::string hashOf(std::span<const StageBits> stages);

struct Divergence {
  std::size_t position = 0;  ///< in the order of the work
  std::string stage;
  double relative = 0;  ///< the distance over the norm, good to a factor of about two
};

/// "first in FFT by about 3e-08".
std::string describe(const Divergence& divergence);

std::optional<Divergence> firstDivergence(std::span<const StageBits> a, std::span<const StageBits> b);

}  // namespace pmecheck::verdict
