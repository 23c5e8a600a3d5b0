#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "triage/judge/commands.h"
#include "triage/judge/gmx_differences.h"
#include "triage/logs/readers.h"

// What `gmx check` prints when it compares two energy files, trajectories or run inputs.

namespace pmecheck::triage {
namespace {

/// One call of the program.
struct GmxCheck {
  std::string saved;
  std::string fresh;
  std::vector<EnergyDifference> energies;
  std::vector<VectorDifference> vectors;
  Comparison remarks;
  std::size_t doubles = 0;  ///< how many of the files are
  std::size_t frame = 0;
  /// Each frame of a trajectory starts with a blank line.
  std::size_t blanks = 0;
  bool hasHeading = false;
  bool isOver = false;

  [[nodiscard]] bool hasDifferences() const { return !energies.empty() || !vectors.empty(); }
};

class GmxCheckReader {
 public:
  explicit GmxCheckReader(const TestOutput& output) : output_(output) {}

  SuiteLog read() {
    for (; next_ < output_.lines.size(); ++next_) {
      const std::string_view line = output_.lines[next_];
      // Pasted from a terminal, a frame's blank line holds the progress message.
      if (line.empty() || line.starts_with("Reading frame")) {
        check_.blanks += !line.empty() && !contains(line, " 0 time") ? 2 : 1;
      } else if (!takeEnergies(line) && !takeVector(line) && !takeFrame(line) && !takeRemark(line) &&
                 check_.vectors.empty()) {
        check_.blanks = 0;
      }
    }
    endCheck();
    return std::move(log_);
  }

 private:
  static diff::Number withSixDigits(diff::Number number) {
    number.unit = sixthDigitOf(number.value);
    number.form = number.isFinite() ? diff::Number::Form::real : number.form;
    return number;
  }

  void doubt(std::string cause, std::string_view line) {
    check_.remarks.add(
        {Verdict::unsure, std::move(cause), fmt::format("gmx check says '{}'", line.substr(0, 120))});
  }

  /// "LJ (SR)  step  10:  2688.22,  step  10:  2692.73", or "step 0: block[1][ 2] (-38.5 - -39.3)".
  bool takeEnergies(std::string_view line) {
    static const Pattern kEnergy(
        R"(\G *(?:(?:Reading|Last) energy frame (?:read)? *\d+ +time +\S+ +)*(\S.{0,39}?) +step +(\d+): +(\S+), +step +(\d+): +(\S+))");
    static const Pattern kBlock(R"(step (\d+): +((?:block|disre)[^(]{0,30}?) +\( *(\S+) +- +(\S+)\))");
    if (!contains(line, "step ") || !contains(line, ":")) {
      return false;
    }
    const std::string text =
        unwrapped(output_.lines, next_, line.ends_with(':') || line.ends_with(',') ? 2 : 1);
    bool hasAny = false;
    for (std::string_view rest = text; const auto match = kEnergy.find(rest);) {
      rest = after(match->front(), rest);
      hasAny = true;
      if ((*match)[2] == (*match)[4]) {
        addEnergy((*match)[1], (*match)[2], (*match)[3], (*match)[5], match->front());
      } else {
        doubt("the files hold different steps", trimmed(match->front()));
      }
    }
    for (std::string_view rest = text; const auto match = kBlock.find(rest);) {
      rest = after(match->front(), rest);
      hasAny = true;
      addEnergy((*match)[2], (*match)[1], (*match)[3], (*match)[4], match->front());
    }
    if (!hasAny && (check_.hasHeading || check_.hasDifferences()) && !check_.isOver &&
        contains(line, "  step ")) {
      doubt("a line is not understood", line);
    }
    return hasAny;
  }

  void addEnergy(std::string_view term, std::string_view stepText, std::string_view savedText,
                 std::string_view freshText, std::string_view line) {
    const auto step = static_cast<std::int64_t>(countIn(stepText));
    const auto saved = printedNumber(savedText);
    const auto fresh = printedNumber(freshText);
    if (check_.isOver || !check_.vectors.empty() ||
        (!check_.energies.empty() && step < check_.energies.back().step)) {
      endCheck();
    }
    const bool isInBlock = line.starts_with("step");
    if (!saved || !fresh || (step == 0 && stepText.size() > 1)) {
      doubt("a line is not understood", line);
    } else if (isInBlock && saved->form == diff::Number::Form::integer) {
      // 1 and 2 are the types float and double.
      if (saved->value + fresh->value != 3) {
        doubt("the files hold different terms", line);
      }
    } else {
      check_.energies.push_back(
          {std::string(term), step, withSixDigits(*saved), withSixDigits(*fresh), isInBlock});
    }
  }

  /// "f[   12] (1.0 2.0 3.0) - (1.1 2.0 3.0)"
  bool takeVector(std::string_view line) {
    static const Pattern kStart(R"(^(?:[xvf]|box)\[ *\d+\] +\()");
    static const Pattern kVector(
        R"(^([xvf]|box)\[ *(\d+)\] +\( *(\S+) +(\S+) +(\S+)\) +- +\( *(\S+) +(\S+) +(\S+)\))");
    if (!contains(line.substr(0, 4), "[") || !kStart.find(line)) {
      return false;
    }
    const std::string text = unwrapped(output_.lines, next_, std::ranges::count(line, ')') < 2 ? 2 : 1);
    const auto match = kVector.find(text);
    if (check_.isOver || !check_.energies.empty()) {
      endCheck();
    }
    VectorDifference difference{.quantity = line.front(), .atom = match ? countIn((*match)[2]) : 0};
    for (std::size_t i = 0; i < 6; ++i) {
      const auto number = match ? printedNumber((*match)[3 + i]) : std::nullopt;
      if (!number) {
        doubt("a line is not understood", line);
        return true;
      }
      (i < 3 ? difference.saved : difference.fresh)[i % 3] = number->value;
    }
    if (check_.vectors.empty()) {
      check_.frame = check_.blanks > 1 ? 1 : 0;
    } else if (const VectorDifference& last = check_.vectors.back();
               check_.blanks > 0 || orderOf(difference) <= orderOf(last)) {
      ++check_.frame;
    }
    check_.blanks = 0;
    difference.frame = check_.frame;
    check_.vectors.push_back(difference);
    return true;
  }

  static std::pair<std::size_t, std::size_t> orderOf(const VectorDifference& line) {
    return {std::string_view("xvfb").find(line.quantity), line.atom};
  }

  /// The first and last lines.
  bool takeFrame(std::string_view line) {
    static const Pattern kHeading(
        R"((?:comparing energy file|Comparing trajectory files) +(\S+) +and +(\S+))");
    static const Pattern kEnd(R"(^End of file on (\S+) but not on)");
    const std::string text = contains(line, "omparing ") ? unwrapped(output_.lines, next_, 3) : "";
    if (line.starts_with("Opened ") && contains(line, " precision energy file")) {
      if (check_.isOver || check_.hasDifferences()) {
        // With both streams in one file, these may come last.
        if (!check_.hasHeading || !(contains(line, check_.saved) || contains(line, check_.fresh)) ||
            opened_ >= 2) {
          endCheck();
        }
      }
      ++opened_;
      check_.doubles += contains(line, "as double") ? 1 : 0;
    } else if (const auto heading = kHeading.find(text);
               heading && text.find(heading->front()) < line.size()) {
      if (check_.hasHeading || check_.isOver || check_.hasDifferences()) {
        endCheck();
      }
      check_.saved = (*heading)[1];
      check_.fresh = (*heading)[2];
      check_.hasHeading = true;
      check_.blanks = 0;
    } else if (line == "Files read successfully" || line == "Both files read correctly") {
      check_.isOver = true;
    } else if (line.starts_with("End of file on ") && kEnd.find(unwrapped(output_.lines, next_, 3))) {
      check_.isOver = true;
      check_.remarks.add({Verdict::error, std::string(diff::kCutShort),
                          fmt::format("gmx check says '{}'", line.substr(0, 160))});
    } else {
      return false;
    }
    return true;
  }

  /// Whatever else differs: "enm[12] (Disper. corr. - -)", "natoms (648 - 651)", "inputrec->rlist (1 - 1.1)".
  bool takeRemark(std::string_view line) {
    static const Pattern kRemark(R"(^([\w>.\[\] -]{1,60}) \((.+) - (.+)\)$)");
    const bool isOpen = (check_.hasHeading || check_.hasDifferences()) && !check_.isOver;
    if (line == "comparing inputrec") {
      doubt("gmx check compared run inputs, not results", line);
    } else if (isOpen && line.starts_with("There are 0 terms to compare")) {
      doubt("no terms were compared", line);
    } else if (isOpen && contains(line, "WARNING: Incomplete")) {
      check_.remarks.add({Verdict::error, std::string(diff::kCutShort),
                          fmt::format("gmx check says '{}'", line.substr(0, 160))});
    } else if (line.size() > 7 && contains("xvf", line.substr(0, 1)) && line.substr(1, 6) == " RMSD " &&
               printedNumber(line.substr(7))) {
      doubt("gmx check -rmsd shows no values", line);
    } else if (const auto remark = line.ends_with(')') ? kRemark.find(line) : std::nullopt) {
      const std::string_view what = (*remark)[1];
      if (what == "natoms") {
        check_.remarks.add(
            {Verdict::fail, "the systems differ", fmt::format("gmx check says '{}'", line.substr(0, 120))});
      } else if (isOpen || diff::isAmong(what, "step time bX bV bF")) {
        doubt(diff::isAmong(what, "t step time") ? "the files hold different steps"
                                                 : "the files hold different terms",
              line);
      }
    } else {
      return false;
    }
    return true;
  }

  /// As the arguments of `pmecheck diff`. gmxtest.pl runs gmx check in the folder that it writes the list to.
  [[nodiscard]] std::string energyFilesOf(const GmxCheck& check) const {
    const Path list = output_.logName;
    if (diff::isAmong(list.filename().string(), "checkpot.out checkvir.out checkforce.out") &&
        (check.saved.empty() || contains(check.saved, "reference_"))) {
      const Path folder = list.parent_path();
      return fmt::format(
          "{} {}",
          pathWord(folder / (contains(check.saved, "reference_d") ? "reference_d.edr" : "reference_s.edr")),
          pathWord(folder / "ener.edr"));
    }
    if (!check.saved.ends_with(".edr")) {
      return "SAVED.edr NEW.edr";
    }
    return fmt::format("{} {}", pathWord(check.saved), pathWord(Path(check.fresh).replace_extension(".edr")));
  }

  void endCheck() {
    GmxCheck check = std::exchange(check_, {});
    opened_ = 0;
    if (!check.hasHeading && !check.isOver && !check.hasDifferences() && check.remarks.findings.empty()) {
      return;
    }
    // An excerpt may have lost the frames before its first.
    for (VectorDifference& line : check.vectors) {
      line.frame += check.hasHeading || check.isOver ? 0 : 1;
    }
    Comparison comparison;
    if (!check.energies.empty()) {
      comparison = judgeEnergyDifferences(
          check.energies, check.doubles == 2 ? StatedPrecision::doubles : StatedPrecision::floats,
          contains(check.saved, "reference_") ? Seeds::same : Seeds::unknown);
    } else if (!check.vectors.empty()) {
      comparison = judgeVectorDifferences(check.vectors);
    }
    for (const Finding& remark : check.remarks.findings) {
      comparison.add(remark);
    }
    if (check.hasHeading && !check.isOver) {
      comparison.add({Verdict::unsure, "the output of gmx check is cut short", "it lacks its last line"});
    } else if (!check.isOver) {
      log_.notes.emplace_back(kExcerptNote);
    }
    for (Finding& finding : comparison.findings) {
      finding.remedy = fmt::format("all the energies of both runs: `pmecheck diff {}`", energyFilesOf(check));
    }
    comparison.kind = "the differences that gmx check lists";
    log_.notes.emplace_back(
        "gmx check lists only what differs by more than its -tol, 0.001 by default, and only up to its "
        "-lastener.");
    const std::string name =
        ++checks_ == 1 ? output_.logName : fmt::format("{} ({})", output_.logName, checks_);
    log_.runs.push_back(
        {.status = comparison.findings.empty() ? TestRun::Status::passed : TestRun::Status::shown,
         .name = name,
         .comparison = std::move(comparison)});
  }

  const TestOutput& output_;
  std::size_t next_ = 0;
  SuiteLog log_;
  GmxCheck check_;
  std::size_t opened_ = 0;
  std::size_t checks_ = 0;
};

}  // namespace

SuiteLog readGmxCheck(const TestOutput& output) { return GmxCheckReader(output).read(); }

}  // namespace pmecheck::triage
