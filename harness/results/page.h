#pragma once

#include <string>
#include <vector>

#include "results/result.h"

namespace pmecheck::results {

/// A run laid out as the grid that report/html/page.html draws.
struct Page {
  struct Share {
    std::string stage;
    double used = 0;
  };

  struct Cell {
    std::string caseName;
    verdict::Verdict verdict = verdict::Verdict::error;
    std::string dif;
    std::vector<Share> budgets;
    Detail detail;
    std::optional<Coverage> coverage;
    std::optional<verdict::Blame> blame;
  };

  struct Column {
    std::string model;
    std::string cards;
    std::string build;
    std::string precision;
    std::vector<Cell> cells;
  };

  std::string title;
  std::string notice;
  std::string counts;
  std::vector<Column> columns;
  std::vector<Section> findings;  ///< shown above the grid
  std::vector<Section> machine;   ///< shown last
};

}  // namespace pmecheck::results
