#include <gmock/gmock.h>

#include <random>

#include "base/errors.h"
#include "support/readers.h"

namespace pmecheck::test {
namespace {

std::string damaged(std::string text, std::mt19937& random) {
  constexpr auto intruders = std::to_array<std::string_view>(
      {"2147483647", "-1", "0", "99999999", "1e308", "NaN", "\n", "&", "<", "\"", "*****", "\xFF"});
  const std::size_t place = random() % text.size();
  const std::string_view intruder = intruders.at(random() % intruders.size());
  switch (random() % 4) {
    case 0:
      return text.substr(0, place);
    case 1:
      return text.erase(place, random() % 200);
    case 2:
      return text.insert(place, intruder);
    default:
      return text.replace(place, intruder.size(), intruder);
  }
}

TEST(Damage, EveryReaderTakesItsSamplesAndRefusesOrSurvivesAnyDamage) {
  for (const auto& [name, reader] : fileReaders()) {
    SCOPED_TRACE(name);
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat
    EXPECT_NO_THROW(reader.read(reader.samples.back()));
    int refused = 0;
    for (int trial = 0; trial < 300; ++trial) {
      try {
        reader.read(damaged(reader.samples[trial % reader.samples.size()], random));
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(),
                    testing::ContainsRegex("prmtop|inpcrd|mdin|a.xml|saved|new|test.log|results.json"));
        ++refused;
      }
    }
    EXPECT_GT(refused, 0);
  }
}

}  // namespace
}  // namespace pmecheck::test
