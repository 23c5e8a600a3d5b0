#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "verdict/verdict.h"

namespace pmecheck::verdict {

/// One run of a case, as far as blame needs it.
struct CaseRun {
  std::string device;
  std::string build;
  std::string precision;
  Verdict verdict = Verdict::error;
  bool repeats = true;
  bool matchesReference = true;  ///< the host's own recomputation does
  std::string model;             ///< of the device
  bool isExternal = false;       ///< of another program than the built-in engine
  std::string otherCase;  ///< that fails alike, if this run of it stands in for one of the case in hand
};

enum class Culprit : std::uint8_t { card, unstable, build, cardOrBuild, code, reference };

struct Blame {
  Culprit culprit = Culprit::code;
  std::string conclusion;
  std::vector<std::string> evidence;

  // The part of a card, where one was found.
  std::optional<int> multiprocessor;  ///< the first of these
  std::optional<std::vector<int>> multiprocessors;
  std::optional<std::uint64_t> address;  ///< of the first and the last wrong word, as in WrongWord
  std::optional<std::uint64_t> lastAddress;
  std::optional<std::vector<int>> bits;  ///< of a 64-bit word, from 0
  std::optional<std::string> arithmetic;
  std::optional<std::string> frequency;

  // When it first went wrong.
  std::optional<unsigned> celsius;
  std::optional<unsigned> coreMhz;
  std::optional<unsigned> memoryMhz;
};

std::string_view nameOf(Culprit culprit);

/// Why `failed` failed, given the other runs of the same case.
Blame assignBlame(const CaseRun& failed, std::span<const CaseRun> others);

}  // namespace pmecheck::verdict
