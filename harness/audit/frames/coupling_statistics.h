#pragma once

#include "audit/frames/molecules.h"
#include "verdict/field.h"

// Random streams are the engine's own, so what follows from them is judged by its distribution. A healthy run
// fails any one of these tests less than once in a hundred million.

namespace pmecheck::audit {

/// By so many standard deviations a random number may miss its mean.
inline constexpr double kDeviations = 6;

double massProduct(std::span<const double> masses, const Vectors& a, const Vectors& b);

struct LangevinStep {
  Conventions::Coupling coupling = Conventions::Coupling::midMove;
  double friction = 0;  ///< times the time step
  double kT = 0;
};

/// The random part of a step, and what it must not depend on. Each is scaled so that the noise of every
/// degree of freedom has variance 1.
struct LangevinSample {
  double freedom = 0;
  Vectors noise;
  Vectors damping;  ///< what friction was to take from the velocities
  Vectors kick;
};

/// `change` is what the thermostat did to the velocities, and `coupled` those that it acted on.
LangevinSample sampleLangevin(const md::Model& groups, const LangevinStep& step, Vectors change,
                              Vectors coupled, Vectors kick);

class LangevinStatistics {
 public:
  void add(LangevinSample sample);
  void check(const verdict::Comparer& comparer) const;

 private:
  /// The noise's share along something that was known before it was drawn.
  struct Regression {
    double product = 0;
    double square = 0;

    void add(const Vectors& noise, const Vectors& regressor);
  };

  Regression damping_;
  Regression kick_;
  Regression repeat_;
  Vectors last_;
  double squares_ = 0;
  double freedom_ = 0;
  double largest_ = 0;
};

/// For a step of Bussi's thermostat that scaled the velocities by this factor. It keeps exp(-rate) of the
/// kinetic energy, and `ratio` is the wanted kinetic energy over the one that it found.
double deviationOfRescaling(double factor, double rate, double ratio, double freedom);

/// Checks that those deviations have the mean 0 and the variance 1.
void checkRescalings(const verdict::Comparer& comparer, std::span<const double> deviations);

struct VolumeAttempt {
  bool isAccepted = false;
  double work = 0;  ///< of an accepted one, in kT: Metropolis's rule accepts it with the chance exp(-work)
};

/// Checks that the accepted moves are not too unlikely at the pressure and temperature asked for.
void checkVolumeMoves(const verdict::Comparer& comparer, std::span<const VolumeAttempt> attempts);

}  // namespace pmecheck::audit
