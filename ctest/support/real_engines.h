#pragma once

#include <fmt/format.h>

#include "results/run_folder.h"
#include "support/shell.h"

namespace pmecheck::test {

/// Has the programs of tools/install-engines on PATH: sander, gmx, gmx_d, lmp and python-openmm.
class RealEngines : public testing::Test {
 protected:
  void SetUp() override {
    if (!boost::filesystem::exists(buildDir() / "engines/bin/sander")) {
      GTEST_SKIP() << "needs the engines that tools/install-engines brings";
    }
  }

  /// In the script, $SOURCE is the project's folder.
  [[nodiscard]] Outcome sh(const std::string& script) const {
    return shell(folder, fmt::format("PATH='{}':$PATH SOURCE='{}'\n{}", (buildDir() / "engines/bin").string(),
                                     sourceDir().string(), script));
  }

  /// Expects this exit status, and returns the results.
  [[nodiscard]] std::vector<results::Result> run(const std::string& arguments, int status = 0) const {
    const Outcome outcome = sh("rm -rf out; pmecheck run --device cpu --out out " + arguments);
    EXPECT_EQ(outcome.status, status) << outcome.output;
    return results::readRun(folder.path() / "out").results;
  }

  Scratch folder;
};

}  // namespace pmecheck::test
