#pragma once

#include "audit/budgets.h"
#include "audit/expectation.h"

namespace pmecheck::audit {

/// Follows the rounding errors of the spread through the FFTs to the forces, as the reciprocal sum is
/// computed in double.
class MeshBudgets {
 public:
  /// Whether a stage is to allow for the rounding of those before it.
  enum class Errors : std::uint8_t { inherited, own };

  MeshBudgets(const md::Model& model, const Box& box, const Resolution& resolution,
              std::span<const double> influence, Errors errors);

  /// Each stage's exact result, in their order.
  void take(md::MeshStage stage, std::span<const double> values);
  /// A copy of those that were taken last, with their budgets.
  [[nodiscard]] verdict::Field fieldOf(md::MeshStage stage, std::span<const double> values) const;
  /// After the last stage.
  [[nodiscard]] ExpectedMesh finish(std::span<const Vec3d> forces, const md::Totals& totals) const;

 private:
  void takeConvolved(std::span<const double> values);

  const md::Model* model_;
  Box box_;
  std::span<const double> influence_;
  double spacing_;
  double rounding_;
  double weight_;  ///< the error of a spline's
  double bias_;
  double carry_;

  // The noise of one point or amplitude.
  double charge_ = 0;
  double amplitude_ = 0;
  double rough_ = 0;
  double convolvedNorm_ = 0;
  // What the convolution makes of one unit of noise in every amplitude.
  double filteredPotential_ = 0;
  double filteredSlope_ = 0;
  /// The relative error that this gives all forces together: a few long waves carry most of them.
  double filteredFactor_ = 0;
};

}  // namespace pmecheck::audit
