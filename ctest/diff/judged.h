#pragma once

#include <fmt/format.h>

#include "base/errors.h"
#include "diff/judge/compare.h"
#include "support/files.h"

namespace pmecheck::test {

inline std::string output(const std::string& name) { return contentOf(sourceDir() / "ctest/outputs" / name); }

/// "FAIL cause: where and why", or "refused: why".
inline std::string judged(const std::string& saved, const std::string& fresh,
                          const diff::DiffOptions& options = {}) {
  const Scratch folder;
  try {
    const diff::Comparison comparison =
        diff::compareOutputs(folder.write("saved", saved), folder.write("new", fresh), options);
    return fmt::format("{} {}", nameOf(comparison.verdict()), comparison.decisive().reason());
  } catch (const InputError& error) {
    return fmt::format("refused: {}", error.what());
  }
}

inline void expectJudged(const std::string& saved, const std::string& fresh, const std::string& start,
                         const std::string& part = "", const diff::DiffOptions& options = {}) {
  const std::string verdict = judged(saved, fresh, options);
  EXPECT_TRUE(verdict.starts_with(start) && verdict.find(part) != std::string::npos)
      << "expected " << start << " ... " << part << "\n     got " << verdict;
}

}  // namespace pmecheck::test
