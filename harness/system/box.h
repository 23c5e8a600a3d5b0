#pragma once

#include <array>

#include "system/cell.h"

// Only this file and the barostat know that a cell is scaled by one factor. All else works with the vectors
// below, so scaling each axis of a rectangular cell by itself would change these two alone.

namespace pmecheck::inline system {

/// What a barostat has done to the input's cell, or does to it in one step.
class Scaling {
 public:
  Scaling() = default;
  PMECHECK_SHARED static Scaling uniform(double factor) { return Scaling(factor); }

  PMECHECK_SHARED Scaling operator*(const Scaling& other) const { return Scaling(factor_ * other.factor_); }
  PMECHECK_SHARED Scaling operator/(const Scaling& other) const { return Scaling(factor_ / other.factor_); }
  bool operator==(const Scaling&) const = default;

  [[nodiscard]] PMECHECK_SHARED bool isIdentity() const { return factor_ == 1; }
  /// How far it moves a point.
  [[nodiscard]] PMECHECK_SHARED Vec3d displacement(const Vec3d& point) const { return point * (factor_ - 1); }
  /// The shortest that a vector of unit length becomes.
  [[nodiscard]] PMECHECK_SHARED double least() const { return factor_; }
  /// All the numbers that it consists of, to compare or to save.
  [[nodiscard]] std::array<double, 1> factors() const { return {factor_}; }

 private:
  friend class Box;

  PMECHECK_SHARED explicit Scaling(double factor) : factor_(factor) {}

  double factor_ = 1;
};

/// The periodic cell as it is in one step: three vectors, and what follows from them. A run's state holds
/// the Scaling alone, so a GPU reads the rest from its constant memory.
class Box {
 public:
  PMECHECK_SHARED explicit Box(const Cell& input, const Scaling& scaling = {})
      : input_(input), factor_(scaling.factor_) {}

  /// These two give Å times a factor.
  template <class Real = double>
  [[nodiscard]] PMECHECK_SHARED Edges<Real> edges(double factor = 1) const {
    return input_.edges.scaled<Real>(factor_ * factor);
  }
  /// The distances between opposite faces.
  [[nodiscard]] PMECHECK_SHARED Vec3d widths(double factor = 1) const {
    return input_.widths * (factor_ * factor);
  }

  [[nodiscard]] PMECHECK_SHARED Vec3d lengths() const { return input_.lengths * factor_; }
  [[nodiscard]] PMECHECK_SHARED double narrowest() const { return input_.narrowest * factor_; }
  [[nodiscard]] PMECHECK_SHARED double volume() const { return input_.volume * factor_ * factor_ * factor_; }

  [[nodiscard]] PMECHECK_SHARED Vec3d toCartesian(const Vec3d& fraction) const {
    return input_.edges.toCartesian(fraction) * factor_;
  }
  [[nodiscard]] PMECHECK_SHARED Vec3d toFraction(const Vec3d& position) const {
    // Most runs have no barostat, and a GPU divides slowly.
    return input_.toFraction(position * (factor_ == 1 ? 1 : 1 / factor_));
  }
  /// The sum of the reciprocal vectors (without 2 pi) with these weights, times a factor.
  [[nodiscard]] PMECHECK_SHARED Vec3d toReciprocal(const Vec3d& weights, double factor = 1) const {
    return input_.toReciprocal(weights) * (factor / factor_);
  }

 private:
  Cell input_;
  double factor_;
};

}  // namespace pmecheck::inline system
