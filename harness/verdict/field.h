#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "system/system.h"
#include "system/vec3.h"
#include "verdict/verdict.h"

namespace pmecheck::verdict {

/// What a stage should give, and how far rounding may move it. An item is a number, a complex
/// amplitude or an atom's vector.
struct Field {
  enum class Items : std::uint8_t { numbers, amplitudes, atoms };

  std::string stage;
  std::string quantity;
  Items items = Items::numbers;
  std::vector<double> values;
  /// By item: rounding errors, which are independent from item to item.
  std::vector<double> noise;
  /// By item, or empty: what decisions that may fall either way can add.
  std::vector<double> slack;
  /// The relative error that all items may share, from constants that were rounded.
  double bias = 0;

  static Field number(std::string stage, std::string quantity, double value, double allowed);
  static Field axes(std::string stage, std::string quantity, const Vec3d& value, double allowed);

  /// Each vector may be off by floor + relative x its length.
  static Field atoms(std::string stage, std::string quantity, std::span<const Vec3d> vectors, double floor,
                     double relative);

  [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(items) + 1; }
  [[nodiscard]] std::size_t size() const { return noise.size(); }
  [[nodiscard]] double slackAt(std::size_t item) const { return slack.empty() ? 0 : slack[item]; }
  [[nodiscard]] double lengthAt(std::size_t item) const;
  [[nodiscard]] double allowedAt(std::size_t item) const {
    return noise[item] + slackAt(item) + bias * lengthAt(item);
  }
};

/// x, y and z of each in turn: in place, or as a copy.
std::span<const double> numbersOf(std::span<const Vec3d> vectors);
std::vector<double> flatten(std::span<const Vec3d> vectors);

/// Collects the checks of one step.
class Comparer {
 public:
  Comparer(const System& topology, Checks& checks, Evidence evidence, int step)
      : topology_(&topology), checks_(&checks), evidence_(evidence), step_(step) {}

  /// Checks the worst item and, if the field has a bias, the error's projection on the field, which
  /// finds a factor far smaller than the noise of any one item.
  void compare(const Field& expected, std::span<const double> actual) const;
  void compare(const Field& expected, double actual) const { compare(expected, std::span(&actual, 1)); }

  /// The same for a sum of fields. An error that has the shape of one of them is put down to it.
  void compareSum(const std::string& stage, std::span<const Field* const> fields,
                  std::span<const double> actual) const;

  /// Adds a check for the caller to fill in.
  [[nodiscard]] Check& add(std::string stage, std::string quantity) const;

  /// The check that was added last.
  [[nodiscard]] Check& latest() const { return checks_->back(); }
  [[nodiscard]] const System& topology() const { return *topology_; }
  [[nodiscard]] Comparer as(Evidence evidence) const { return {*topology_, *checks_, evidence, step_}; }

 private:
  const System* topology_;
  Checks* checks_;
  Evidence evidence_;
  int step_;
};

}  // namespace pmecheck::verdict
