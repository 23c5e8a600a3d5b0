#include "triage/dacdif.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <set>

#include "base/errors.h"
#include "diff/judge/compare.h"
#include "diff/readers/kind.h"
#include "diff/readers/number.h"
#include "formats/netcdf.h"
#include "process/run_program.h"
#include "triage/amber/test_log.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

/// A file as the script's rules see it, in the working folder, for as long as this lives.
// NOLINTNEXTLINE(cppcoreguidelines-special-member-functions): the base deletes them
class NormalisedCopy : boost::noncopyable {
 public:
  NormalisedCopy(const Path& source, const DacdifOptions& options) : isKept_(options.keepsFiles) {
    std::string name = "ddtmp." + source.string();
    std::ranges::replace(name, '/', '_');
    path_ = name.substr(name.size() > 200 ? name.size() - 200 : 0);
    std::ifstream in(source.string(), std::ios::binary);
    std::ofstream out(path_.string(), std::ios::binary);
    diff::Fields fields;
    for (std::string line; std::getline(in, line);) {
      if (const std::string text = normalised(line, options.rules); !text.empty()) {
        out << text << '\n';
        ++lines_;
        fields.split(text);
        if (!diff::isMinimiserRow(text) && wordings_.size() < kMostWordings) {
          wordings_.insert(std::hash<std::string>{}(fields.shape));
        }
      }
    }
    if (!in.eof() || !out.flush()) {
      throw RunError(
          fmt::format("{} cannot be read, or {} cannot be written", source.string(), path_.string()));
    }
  }
  ~NormalisedCopy() {
    if (boost::system::error_code ignored; !isKept_) {
      fs::remove(path_, ignored);
    }
  }

  [[nodiscard]] std::string name() const { return path_.string(); }
  [[nodiscard]] std::size_t lines() const { return lines_; }
  /// Whether the two have the same kinds of line, whatever the numbers in them.
  [[nodiscard]] bool isWordedAs(const NormalisedCopy& other) const { return wordings_ == other.wordings_; }

 private:
  static constexpr std::size_t kMostWordings = 1'000'000;

  Path path_;
  std::set<std::size_t> wordings_;
  std::size_t lines_ = 0;
  bool isKept_;
};

/// The system's diff, whose hunks are the ones that Amber's users know. Returns whether it found none.
bool runPlainDiff(const std::string& saved, const std::string& fresh, const ScriptRules& rules,
                  std::ostream& dif) {
  const process::ProgramEnd end =
      process::runProgram({{"diff", rules.ignoresBlanks ? "-aw" : "-a", "--", saved, fresh}},
                          {.onOutput = [&](std::string_view text) { dif << text; }});
  if (end.status > 1) {
    throw RunError("the program diff " + end.fault);
  }
  return end.status == 0;
}

struct Outcome {
  bool isWithin = false;  ///< the script's tolerance
  bool isShorter = false;
  bool hasOtherWords = false;
  std::optional<Comparison> comparison;  ///< none for files that `diff` does not take
};

/// Nothing for a file of which `diff` can make nothing.
std::optional<Comparison> judgeAlone(const Path& file) {
  try {
    return diff::compareOutputs(file, file);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Outcome compare(const Path& fresh, const Path& dif, const DacdifOptions& options) {
  Outcome outcome;
  try {
    outcome.comparison = diff::compareOutputs(options.saved, fresh);
  } catch (const InputError& error) {
    if (formats::NetcdfFile::recognises(options.saved)) {
      throw;
    }
    if (judgeAlone(options.saved)) {
      outcome.comparison = {.findings = {{Verdict::error, "the new file cannot be compared", error.what()}}};
    }
  }
  if (outcome.comparison && formats::NetcdfFile::recognises(options.saved)) {
    writeFile(dif, "");
    outcome.isWithin = outcome.comparison->verdict() == Verdict::pass;
    return outcome;
  }
  const NormalisedCopy savedCopy(options.saved, options);
  const NormalisedCopy freshCopy(fresh, options);
  if (savedCopy.name() == freshCopy.name() && !fs::equivalent(options.saved, fresh)) {
    throw RunError("the two names are too alike for their temporary files; rename one");
  }
  outcome.hasOtherWords = !freshCopy.isWordedAs(savedCopy);
  outcome.isShorter = freshCopy.lines() < savedCopy.lines();
  std::ofstream out(dif.string());
  if (options.rules.hasTolerance()) {
    std::ifstream savedText(savedCopy.name());
    std::ifstream freshText(freshCopy.name());
    outcome.isWithin = compareWithTolerance(savedText, freshText, options.rules, out);
    if (savedCopy.lines() != freshCopy.lines()) {
      out << fmt::format("### The saved file has {} lines that count, and the new file {}\n",
                         savedCopy.lines(), freshCopy.lines());
    }
  } else {
    outcome.isWithin = runPlainDiff(savedCopy.name(), freshCopy.name(), options.rules, out);
  }
  return outcome;
}

/// Only if nothing but numbers' last digits can be what the script's rules found.
bool isRounding(const Outcome& outcome) {
  if (!outcome.comparison || outcome.hasOtherWords || outcome.comparison->hasOmissions) {
    return false;
  }
  const Comparison& comparison = *outcome.comparison;
  // Rounding may let a minimiser end in fewer steps.
  return std::ranges::none_of(comparison.settings, &diff::SettingChange::mayChangeResults) &&
         (comparison.verdict() == Verdict::drift ||
          (comparison.verdict() == Verdict::pass && !outcome.isShorter));
}

/// Whether `diff` objects to a pair that may be within the script's tolerance.
bool isObjected(const Outcome& outcome, const Path& saved) {
  if (!outcome.comparison || verdict::hasPassed(outcome.comparison->verdict())) {
    return false;
  }
  if (outcome.comparison->verdict() != Verdict::unsure || outcome.comparison->hasGrossDifference) {
    return true;
  }
  // The test's tolerance settles a doubt about coordinates or numbers of unknown meaning. A doubt about a run
  // stands, unless the saved file raises it by itself.
  const std::vector<Finding> known = judgeAlone(saved).value_or(Comparison{}).findings;
  return outcome.comparison->isOfSteps &&
         std::ranges::any_of(outcome.comparison->findings, [&](const Finding& finding) {
           return std::ranges::count(known, finding.cause, &Finding::cause) == 0;
         });
}

/// Drivers count lines by these words, so text from a file must not bring them in.
std::string uncounted(std::string_view reason) {
  std::string text = printable(reason);
  for (const std::string_view word : {"PASS", "FAILURE", "Program error"}) {
    boost::replace_all(text, word, lowerCase(word));
  }
  return text;
}

std::string verdictLine(const Outcome& outcome) {
  if (!outcome.comparison) {
    return "";
  }
  const Comparison& comparison = *outcome.comparison;
  if (comparison.verdict() != Verdict::pass && comparison.verdict() != Verdict::drift) {
    return fmt::format("{}{}: {}\n", kVerdictMark, nameOf(comparison.verdict()),
                       uncounted(comparison.decisive().reason()));
  }
  if (!isRounding(outcome)) {
    return fmt::format("{}UNSURE: the numbers agree, but other lines differ\n", kVerdictMark);
  }
  return fmt::format("{}DRIFT: {}\n", kVerdictMark,
                     comparison.verdict() == Verdict::pass ? "the results agree to the last printed digit"
                                                           : uncounted(comparison.decisive().reason()));
}

void reportFailure(const Path& dif, std::string_view closing, bool isIgnored, const DacdifOptions& options) {
  std::ofstream(dif.string(), std::ios::app) << closing;
  const std::string line =
      printable(fmt::format("possible FAILURE: {} check {}\n", isIgnored ? "(ignored) " : "", dif.string()));
  fmt::print("{}", line);
  const std::string entry =
      fmt::format("{}{}\n{}{:-<39}\n", line, fs::current_path().string(), readFile(dif), "");
  // In one write, so that tests run side by side do not mix their entries.
  std::ofstream all((options.program.parent_path() / "TEST_FAILURES.diff").string(), std::ios::app);
  all.write(entry.data(), static_cast<std::streamsize>(entry.size()));
}

void judgePair(const Path& fresh, const Path& dif, const DacdifOptions& options) {
  const Outcome outcome = compare(fresh, dif, options);
  if (!outcome.isWithin || isObjected(outcome, options.saved)) {
    reportFailure(dif, verdictLine(outcome), options.ignoresFailure || isRounding(outcome), options);
    return;
  }
  fs::remove(dif);
  if (!options.isQuiet) {
    fmt::print("PASSED\n");
  }
  if (!options.keepsFiles && !fs::equivalent(options.saved, fresh)) {
    fs::remove(fresh);
  }
}

}  // namespace

void runDacdif(const DacdifOptions& options) {
  for (const std::string& fresh : options.fresh) {
    const Path dif = fresh + ".dif";
    boost::system::error_code ignored;
    const Path first = fs::is_regular_file(options.saved, ignored) ? Path(fresh) : options.saved;
    if (!fs::is_regular_file(first, ignored)) {
      fmt::print("possible FAILURE: {} file {} does not exist.\n", options.ignoresFailure ? "(ignored) " : "",
                 printable(first.string()));
    } else {
      if (!options.isQuiet) {
        fmt::print("{}", printable(fmt::format("diffing {} with {}\n", options.saved.string(), fresh)));
      }
      try {
        judgePair(fresh, dif, options);
      } catch (const std::exception& error) {
        fs::remove(dif, ignored);
        reportFailure(dif, fmt::format("{}ERROR: {}\n", kVerdictMark, uncounted(error.what())),
                      options.ignoresFailure, options);
      }
    }
    fmt::print("{:=<62}\n", "");
  }
}

}  // namespace pmecheck::triage
