#pragma once

#include <fmt/format.h>

#include "results/run_folder.h"
#include "support/shell.h"

namespace pmecheck::test {

/// Runs the real pmecheck on the scripted machine of stand_ins/script.h.
class OnCards : public testing::Test {
 protected:
  static constexpr const char* kSmallest = "--case water_tip3p --precision SPDP";

  void SetUp() override {
    if (!boost::filesystem::exists(buildDir() / "test-bin" / "driver")) {
      GTEST_SKIP() << "this build found no nvml.h";
    }
  }

  /// The machine's /sys, /proc and /dev are in "root".
  /// In the script, $CARDS is the option that names the stand-in worker, and `build NAME` makes ./cuda-NAME.
  [[nodiscard]] Outcome sh(const std::string& script) const {
    return shell(folder, fmt::format(R"(unset CUDA_VISIBLE_DEVICES; export LD_LIBRARY_PATH='{0}/driver'
                                        export PMECHECK_TEST_ROOT=$PWD/root
                                        ln -sf '{0}/cuda-stand-in' .; CARDS=--build=./cuda-stand-in
                                        build() {{ ln -s cuda-stand-in "cuda-$1"; }}
                                        await() {{ for i in $(seq 1200); do "$@" && return; sleep 0.05; done; exit 99; }}
                                        {1})",
                                     (buildDir() / "test-bin").string(), script));
  }

  /// Into a new folder "out".
  [[nodiscard]] Outcome run(const std::string& machine, const std::string& arguments = kSmallest) const {
    boost::filesystem::remove_all(folder.path() / "out");
    return sh(fmt::format("{} pmecheck run $CARDS --out out {}", machine, arguments));
  }

  [[nodiscard]] results::RunRecord saved(const std::string& name = "out") const {
    return results::readRun(folder.path() / name);
  }

  /// "case device verdict", sorted.
  [[nodiscard]] std::vector<std::string> verdicts(const std::string& name = "out") const {
    std::vector<std::string> all;
    const results::RunRecord record = saved(name);
    all.reserve(record.problems.size() + record.results.size());
    for (const results::RunProblem& problem : record.problems) {
      all.push_back(fmt::format("{} {} ERROR", problem.kindName(), problem.device));
    }
    for (const results::Result& result : record.results) {
      all.push_back(
          fmt::format("{} {} {}", result.caseName, result.device, verdict::nameOf(result.judgement.verdict)));
    }
    std::ranges::sort(all);
    return all;
  }

  Scratch folder;
};

inline void expectAll(const std::string& text, std::initializer_list<const char*> parts) {
  for (const char* const part : parts) {
    EXPECT_THAT(text, testing::HasSubstr(part));
  }
}

}  // namespace pmecheck::test
