#pragma once

#include <cstdint>
#include <string_view>

// What a program, a shell, a launcher or a run-time library prints when the program dies.

namespace pmecheck::diff {

inline constexpr std::string_view kStopped = "a program stopped with an error";
inline constexpr std::string_view kCrashed = "a program crashed";

/// Outside a test's own output, such words in the middle of a line are somebody's prose.
enum class Voice : std::uint8_t { program, anyone };

/// From the most telling: a CUDA error ends in an exception, which ends in a signal, which MPI reports.
enum class Clue : std::uint8_t { cuda, known, ownWords, signal, launcher };

struct CrashSign {
  Clue clue;
  /// With '|' between them. One may start with '^', for the start of a line, and have a '*' for any text.
  std::string_view phrases;
  std::string_view cause;
  std::string_view advice;
  int code = 0;  ///< a cudaError_t or a signal
};

/// The most telling sign in the line, if it is more so than `known`; otherwise `known`.
const CrashSign* crashSignIn(std::string_view line, Voice voice, const CrashSign* known = nullptr);

}  // namespace pmecheck::diff
