#include <algorithm>
#include <cmath>
#include <limits>

#include "diff/readers/series_reader.h"
#include "formats/cut_short.h"
#include "formats/gromacs/edr.h"

namespace pmecheck::diff {
namespace {

/// The state of a coupling or a function of the pressure tensor, which other terms imply; or a dipole, which
/// jumps when an ion crosses a face of the box.
bool isLeftOutOfEdr(std::string_view name) { return startsWithAny(name, "#Surf Box-Vel Xi- vXi- Lamb- Mu-"); }

class EdrSteps : public StepSource {
 public:
  EdrSteps(const Path& path, Terms& terms) : path_(path), file_(path), time_(terms.named("Time")) {
    if (file_.names().size() >= Terms::kMost / 2) {
      throw InputError(path.string() + ": has more terms than can be compared");
    }
    for (const std::string& name : file_.names()) {
      Term term = terms.named(name);
      for (isUsed_.resize(terms.size()); isUsed_[term]; isUsed_.resize(terms.size())) {
        term = terms.repeatOf(term);
      }
      isUsed_[term] = true;
      columns_.push_back(isLeftOutOfEdr(name) ? std::nullopt : std::optional(term));
    }
    run_.energyUnit = kKilojoule;
    run_.otherForces = kLossyList;
  }

  bool next(PrintedStep& frame) override {
    if (!readEnergies()) {
      return false;
    }
    if (!(2 * std::abs(static_cast<double>(read_.step)) < static_cast<double>(PrintedStep::kUnknownStep)) ||
        !std::isfinite(read_.time)) {
      throw InputError(path_.string() + ": a step or time is not a usable number");
    }
    const bool isFirst = !run_.precision;
    if (isFirst) {
      run_.precision = read_.isDouble ? StatedPrecision::doubles : StatedPrecision::floats;
      // A minimiser has no velocities, and counts its steps as time.
      isMinimising_ = std::ranges::count(file_.names(), "Kinetic En.") == 0 &&
                      read_.time == static_cast<double>(read_.step) && read_.timeStep <= 0;
      // The file does not say whether there are constraints.
      run_.constrainedTimeStep = read_.timeStep > 0 ? read_.timeStep : 0;
    } else {
      segment_ += read_.step <= step_ ? 1 : 0;
      elapsed_ += std::max(read_.time - lastTime_, 0.0);
    }
    step_ = read_.step;
    lastTime_ = read_.time;
    std::vector<Value> values = std::move(frame.values);
    values.clear();
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (const std::optional<Term>& term = columns_[i]) {
        values.push_back({*term, numberOf(read_.values[i])});
      }
    }
    if (!isMinimising_ && !isUsed_[time_]) {
      values.push_back({time_, numberOf(read_.time)});
    }
    frame = {segment_, step_, Block::step, 0, elapsed_, isMinimising_, isFirst, std::move(values)};
    return true;
  }

  [[nodiscard]] const RunInfo& info() const override { return run_; }

 private:
  /// Past the frames that hold only free-energy differences or restraints.
  bool readEnergies() {
    try {
      while (run_.ending != RunInfo::Ending::open && file_.next(read_)) {
        if (!read_.values.empty()) {
          return true;
        }
      }
    } catch (const formats::CutShort&) {
      run_.ending = RunInfo::Ending::open;
    }
    return false;
  }

  [[nodiscard]] Number numberOf(double value) const {
    const double epsilon =
        read_.isDouble ? std::numeric_limits<double>::epsilon() : std::numeric_limits<float>::epsilon();
    return std::isfinite(value) ? Number{value, epsilon * std::abs(value)}
                                : Number{value, 0, Number::Form::notFinite};
  }

  Path path_;
  formats::EdrFile file_;
  formats::EdrFrame read_;
  Term time_;
  std::vector<std::optional<Term>> columns_;
  std::vector<bool> isUsed_ = std::vector<bool>(time_ + 1);  ///< by term
  RunInfo run_;
  int segment_ = 0;
  std::int64_t step_ = 0;
  double lastTime_ = 0;
  double elapsed_ = 0;
  bool isMinimising_ = false;
};

}  // namespace

std::unique_ptr<StepSource> readEdrSteps(const Path& path, Terms& terms) {
  return std::make_unique<EdrSteps>(path, terms);
}

}  // namespace pmecheck::diff
