#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "diff/judge/allowance.h"
#include "triage/judge/crash.h"
#include "triage/logs/readers.h"

// python -m openmm.testInstallation computes one set of forces on each platform, and compares each pair.

namespace pmecheck::triage {
namespace {

/// The test's own limit on the median relative difference. Sound platforms give 2e-7 to 2e-5.
constexpr double kMedianLimit = 1e-4;
/// More names than this are not of platforms.
constexpr std::size_t kMostPlatforms = 16;
constexpr std::string_view kReference = "Reference";
constexpr std::string_view kInstallationAgain =
    "a whole run of the test: `python -m openmm.testInstallation > test.log 2>&1; pmecheck triage test.log`";

struct Installation {
  std::size_t announced = 0;
  std::set<std::string> computed;
  /// Each platform's message, which is empty until it is read.
  std::map<std::string, std::string> errors;
  std::map<std::string, std::map<std::string, double>> differences;
  std::string lastWords;
  bool hasMedians = false;
  std::size_t firstLine = 0;

  [[nodiscard]] bool isEmpty() const {
    return announced == 0 && computed.empty() && errors.empty() && differences.empty() && lastWords.empty();
  }
};

/// Reference works in double, so it is trusted unless two others agree against it and none with it.
bool isReferenceAlone(const Installation& test) {
  const auto reference = test.differences.find(std::string(kReference));
  if (reference == test.differences.end() || test.differences.size() < 3) {
    return false;
  }
  return std::ranges::all_of(test.differences, [&](const auto& platform) {
    return platform.first == kReference ||
           (platform.second.size() > 1 && std::ranges::all_of(platform.second, [](const auto& other) {
              return (other.first == kReference) != (other.second < kMedianLimit);
            }));
  });
}

TestRun judgePlatform(const std::string& name, const Installation& test) {
  const std::map<std::string, double>& others = test.differences.at(name);
  const auto agrees = [](const auto& other) { return other.second < kMedianLimit; };
  std::vector<std::string> against;
  double least = std::numeric_limits<double>::infinity();
  for (const auto& other : others) {
    // A platform that agrees with none is itself to blame for its differences.
    if (!agrees(other) &&
        (other.first == kReference || std::ranges::any_of(test.differences.at(other.first), agrees) ||
         std::ranges::none_of(others, agrees))) {
      against.push_back(fmt::format("{:.3g} from {}", other.second, other.first));
      least = std::isnan(other.second) ? least : std::min(least, other.second);
    }
  }
  const auto reference = others.find(std::string(kReference));
  const bool isSound = isReferenceAlone(test) ? name != kReference
                                              : name == kReference || (reference != others.end() &&
                                                                       agrees(*reference) && against.empty());
  if (isSound || against.empty()) {
    return {.status = TestRun::Status::passed, .name = name + " platform"};
  }
  const std::string detail =
      fmt::format("the median relative difference of its forces is {}; the test allows {:g}",
                  fmt::join(against, ", "), kMedianLimit);
  if (least > diff::kFailFactor * kMedianLimit) {
    return TestRun::settled(
        name + " platform",
        {Verdict::fail,
         std::isinf(least) ? std::string(diff::kNotFinite) : "a platform's forces differ from the others'",
         detail});
  }
  return TestRun::settled(name + " platform",
                          {Verdict::unsure, "a platform's forces differ by a little more than rounding",
                           detail, "an audit of its forces: `pmecheck run --engine openmm:python`"});
}

/// What keeps the test from being whole.
std::optional<Finding> findGap(const Installation& test, Lines lines) {
  // A compiler's warnings may have broken a platform's own line.
  std::set<std::string> computed = test.computed;
  std::size_t pairs = 0;
  for (const auto& platform : test.differences) {
    computed.insert(platform.first);
    pairs += platform.second.size();
  }
  const std::size_t count = computed.size();
  const bool lacksPlatforms = count + test.errors.size() < test.announced;
  if (!test.lastWords.empty()) {
    return explainError(test.lastWords);
  }
  if (lacksPlatforms || pairs < count * (count - std::min<std::size_t>(count, 1))) {
    // What follows the end of its block is the output of other commands.
    const Lines own(lines.begin(), std::ranges::find(lines, kFence));
    return findCrash(own, lacksPlatforms ? Voice::program : Voice::anyone)
        .value_or(Finding{lacksPlatforms ? Verdict::error : Verdict::unsure,
                          std::string(lacksPlatforms ? kUnfinished : kUnshownTests),
                          lacksPlatforms ? fmt::format("it shows {} of {} platforms",
                                                       count + test.errors.size(), test.announced)
                                         : fmt::format("it compares {} of {} pairs of platforms", pairs / 2,
                                                       count * (count - 1) / 2)});
  }
  if (test.announced == 0 && test.errors.empty() && test.computed.empty() && !test.hasMedians) {
    return Finding{Verdict::unsure, std::string(kUnshownTests), "it lacks the list of platforms"};
  }
  if (pairs == 0 && test.errors.empty()) {
    return Finding{Verdict::unsure, "no forces were compared",
                   "OpenMM found only one platform; Platform.getPluginLoadFailures() says why"};
  }
  return std::nullopt;
}

void addInstallation(const Installation& test, const TestOutput& output, std::size_t end, SuiteLog& log) {
  if (test.isEmpty()) {
    return;
  }
  for (const auto& platform : test.differences) {
    log.runs.push_back(judgePlatform(platform.first, test));
  }
  for (const auto& [name, message] : test.errors) {
    Finding finding =
        message.empty() ? Finding{Verdict::error, "a platform cannot compute forces"} : explainError(message);
    finding.remedy = kInstallationAgain;
    log.runs.push_back(TestRun::settled(name + " platform", std::move(finding)));
  }
  if (std::optional<Finding> gap =
          findGap(test, output.lines.subspan(test.firstLine, end - test.firstLine))) {
    gap->remedy = kInstallationAgain;
    log.runs.push_back(TestRun::settled(output.logName, *gap));
  }
  if (test.announced == 0 && test.hasMedians) {
    log.notes.emplace_back(kExcerptNote);
  }
  if (test.errors.empty() && test.announced == 2 &&
      test.computed == std::set<std::string>{"CPU", "Reference"}) {
    log.notes.emplace_back("OpenMM found no GPU platform, so none was tested.");
  }
}

void takePlatformLine(Lines lines, std::size_t i, Installation& test) {
  static const Pattern kPlatform(
      R"((?:^|\s)\d+\.? +(\w+) +(?:.* )?- +(Successfully computed|Error computing) forces)");
  static const Pattern kError(R"(^(\w+) platform error: *(.*))");
  static const Pattern kPair(R"((?:^|\s)(\w+) vs\. (\w+): +(\S+))");
  std::string_view line = lines[i];
  if (const auto platform = contains(line, " forces") ? kPlatform.find(line) : std::nullopt) {
    if ((*platform)[2].starts_with("Error")) {
      test.errors.try_emplace(std::string((*platform)[1]));
    } else if (test.computed.size() < kMostPlatforms) {
      test.computed.emplace((*platform)[1]);
    }
  } else if (const auto error = contains(line, " platform error:") ? kError.find(line) : std::nullopt) {
    test.errors[std::string((*error)[1])] =
        trimmed(after((*error)[1], line).substr(16)).empty()
            ? unwrapped(lines, std::min(i + 1, lines.size()), 1)
            : unwrapped(lines, i, i + 1 < lines.size() && !contains(lines[i + 1], " platform") ? 2 : 1);
  } else if (line.starts_with("Median difference in forces")) {
    test.hasMedians = true;
  } else if (line.starts_with("Failed to import OpenMM") ||
             line.starts_with("Problem with OpenMM installation")) {
    const std::string words = unwrapped(lines, i, 6);
    const std::string_view message = restOfLine(words, "Error message:");
    if (!contains(message, "Large differences") && (!message.empty() || test.differences.empty())) {
      test.lastWords = message.empty() ? line : message;
    }
  }
  while (const auto pair = contains(line, " vs. ") ? kPair.find(line) : std::nullopt) {
    const std::optional<diff::Number> median = printedNumber((*pair)[3]);
    const bool isOfPlatforms = test.hasMedians || !test.computed.empty() || (*pair)[1] == kReference;
    // A log that is cut inside "6.3e-06" does not show a difference of 6.3.
    const bool isCut = median && median->value > 1 && i + 1 == lines.size() && line.ends_with((*pair)[3]);
    if (median && !isCut && isOfPlatforms && test.differences.size() < kMostPlatforms) {
      const std::string a((*pair)[1]);
      const std::string b((*pair)[2]);
      test.differences[a][b] = median->value;
      test.differences[b][a] = median->value;
    }
    line = after(pair->front(), line);
  }
}

}  // namespace

SuiteLog readOpenmmInstallation(const TestOutput& output) {
  static const Pattern kHeading(
      R"(There are',? ?(\d+),? ?'Platforms available|There are (\d+) Platforms available)");
  SuiteLog log;
  Installation test;
  for (std::size_t i = 0; i < output.lines.size(); ++i) {
    const std::string_view line = output.lines[i];
    const auto heading = contains(line, "Platforms available") ? kHeading.find(line) : std::nullopt;
    if (heading || (test.hasMedians && line.starts_with("Median difference in forces"))) {
      addInstallation(test, output, i, log);
      test = {.announced = heading ? countIn((*heading)[1]) + countIn((*heading)[2]) : 0, .firstLine = i};
    }
    takePlatformLine(output.lines, i, test);
  }
  addInstallation(test, output, output.lines.size(), log);
  return log;
}

}  // namespace pmecheck::triage
