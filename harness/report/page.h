#pragma once

#include <string>
#include <vector>

#include "report/result.h"

namespace pmecheck {

/// What page.html draws.
struct Page {
  struct Share {
    std::string stage;
    double used = 0;
  };

  struct Cell {
    std::string caseName;
    Verdict verdict = Verdict::error;
    std::string dif;
    std::vector<Share> budgets;
    Detail detail;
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

/// One HTML file that loads nothing. The extra sections come first.
std::string formatPage(const RunRecord& run, std::vector<Section> extra = {});

}  // namespace pmecheck
