#pragma once

#include <array>
#include <vector>

namespace pmecheck::test {

/// The textbook Ewald sum, over images and wave vectors one by one. It shares no code with the engine.
struct PlainEwald {
  using Point = std::array<double, 3>;

  std::array<Point, 3> edges{};
  std::vector<Point> positions;
  std::vector<double> charges;
  double alpha = 0;
  double cutoff = 0;
  int highestWave = 0;

  double energy = 0;
  std::vector<Point> forces;
  long pairsWithinCutoff = 0;

  void setCell(const Point& lengths, const Point& degrees);
  void compute();

 private:
  void addRealSpace();
  void addWave(const Point& k, double volume);
};

}  // namespace pmecheck::test
