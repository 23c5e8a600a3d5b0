#include "support/on_cards.h"

namespace pmecheck::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Installation : public OnCards {
 protected:
  void SetUp() override {
    const Outcome outcome = sh(fmt::format(
        "cmake --install '{}' --component runner --prefix first && mv first moved", buildDir().string()));
    ASSERT_EQ(outcome.status, 0) << outcome.output;
  }
};

TEST_F(Installation, RunsAfterItIsMovedAndTheCTestExampleRunsIt) {
  const Outcome outcome = sh(fmt::format(R"(set -e
      moved/bin/pmecheck run --device cpu {} --out out && moved/bin/pmecheck report out --mail out.eml
      ldd moved/bin/pmecheck moved/libexec/pmecheck/cpu | grep '=>' |
          grep -v -E '/moved/|lib(c|m|dl|rt|pthread|resolv)\.so' && exit 9
      readelf -d moved/bin/pmecheck $(command -v pmecheck) | grep -E 'RPATH.*(\[:|::|:])' && exit 8
      PATH=$PWD/moved/bin:$PATH cmake -S moved/share/pmecheck/examples/ctest -B example -DDEVICE=cpu >/dev/null
      cd example && ctest -R 'water_tip3p$')",
                                         kSmallest));
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  expectAll(outcome.output, {"1 file comparisons passed", "Wrote out.eml", "100% tests passed"});
}

TEST_F(Installation, HasALibraryThatTheExampleBuildsAgainst) {
  const Outcome outcome =
      sh(R"(cmake -S moved/share/pmecheck/examples/library -B example -DCMAKE_PREFIX_PATH=$PWD/moved &&
                                cmake --build example && example/forces_test)");
  EXPECT_EQ(outcome.status, 0) << outcome.output;
  EXPECT_THAT(outcome.output, HasSubstr("[  PASSED  ] 2 tests"));
}

TEST_F(Installation, HasANoticeOfEachLibraryAndNoNetworkStack) {
  const std::string index = folder.read("moved/share/doc/pmecheck/NOTICE.txt");
  std::ptrdiff_t libraries = 0;
  for (const auto& library : boost::filesystem::directory_iterator(folder.path() / "moved/lib/pmecheck")) {
    const std::string name = library.path().filename().string();
    ++libraries;
    EXPECT_THAT(name, Not(ContainsRegex("curl|gnutls|ssl|icu|hdf5")));
    EXPECT_THAT(index, HasSubstr("\nlib/pmecheck/" + name + ": "));
    EXPECT_GT(folder.read("moved/share/doc/pmecheck/licences/" + name + ".txt").size(), 500) << name;
  }
  EXPECT_EQ(sh("grep -c ^lib/ moved/share/doc/pmecheck/NOTICE.txt").output, fmt::format("{}\n", libraries));
  expectAll(index, {"libfftw3.so.3: FFTW, GPL-2.0-or-later", "CLI11, BSD-3-Clause", "Random123"});
  EXPECT_THAT(folder.read("moved/share/doc/pmecheck/licences/libfftw3.so.3.txt"),
              HasSubstr("GNU GENERAL PUBLIC LICENSE"));
}

}  // namespace
}  // namespace pmecheck::test
