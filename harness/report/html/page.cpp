#include "report/html/page.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "base/xml.h"
#include "report/html/page_html.h"
#include "results/build_table.h"
#include "results/card_groups.h"
#include "results/dif.h"
#include "results/json.h"
#include "results/page.h"
#include "results/run_folder.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

using results::Page;

/// Keeps the page of a large cluster to some megabytes. Cells beyond these show their verdict alone.
constexpr int kMostPlots = 1500;
constexpr std::size_t kMostPoints = 600;

template <class T>
void thin(std::vector<T>& values) {
  const std::size_t stride = values.size() / kMostPoints + 1;
  std::vector<T> kept;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i % stride == 0 || i + 1 == values.size()) {
      kept.push_back(values[i]);
    }
  }
  values = std::move(kept);
}

Page::Cell cellOf(const results::Result& result, results::Detail detail) {
  Page::Cell cell{result.caseName, result.judgement.verdict, results::formatDif(result, detail)};
  for (const verdict::Check& check : detail.checks) {
    const auto known = std::ranges::find(cell.budgets, check.stage, &Page::Share::stage);
    if (known == cell.budgets.end()) {
      cell.budgets.push_back({check.stage, check.used()});
    } else if (known->used <= 1 && !(check.used() <= known->used)) {
      known->used = check.used();
    }
  }
  cell.detail = {.difference = std::move(detail.difference),
                 .envelope = std::move(detail.envelope),
                 .audits = std::move(detail.audits),
                 .readings = std::move(detail.readings)};
  cell.coverage = result.coverage;
  cell.blame = result.blame;
  thin(cell.detail.difference);
  thin(cell.detail.envelope);
  thin(cell.detail.readings);
  return cell;
}

std::vector<Page::Column> columnsOf(const std::vector<results::ModelGroup>& groups) {
  std::vector<Page::Column> columns;
  std::array<int, 2> plots{};  // of passes and of troubles, so that neither crowds out the other
  for (const results::ModelGroup& group : groups) {
    for (const results::CardSet& set : group.sets) {
      for (const auto& [precision, results] : set.byPrecision()) {
        Page::Column& column =
            columns.emplace_back(Page::Column{group.model, set.cardNames(), set.build, precision});
        for (const results::Result* const result : results) {
          const bool isDrawn = ++plots[verdict::isTrouble(result->judgement.verdict) ? 1 : 0] <= kMostPlots;
          column.cells.push_back(cellOf(*result, isDrawn ? results::detailOf(*result) : results::Detail{}));
          if (Page::Cell& cell = column.cells.back();
              !cell.coverage && cell.blame && cell.blame->multiprocessor) {
            cell.coverage = {.multiprocessors = set.cards.front()->multiprocessors.value_or(0)};
          }
        }
      }
    }
  }
  return columns;
}

std::vector<results::Section> machineOf(const results::RunRecord& run) {
  results::Section devices{"Devices", {{"device", "name", "capability", "driver", "PCI address", "UUID"}}};
  for (const DeviceInfo& d : run.devices) {
    devices.table.push_back({d.label, d.name, d.capability, d.driverVersion, d.pciAddress, d.uuid});
  }
  results::Section builds{"Builds", {{"build", "compiler", "flags", "FFT"}}, {run.system}};
  for (const auto& [name, build] : run.builds) {
    builds.table.push_back({name, build.compiler, build.flags, build.fft});
  }
  for (const auto& [name, value] : run.environment) {
    builds.lines.push_back(fmt::format("{}={}", name, value));
  }
  return {builds, devices};
}

}  // namespace

std::string formatPage(const results::RunRecord& run, std::vector<results::Section> extra) {
  Page page{fmt::format("pmecheck {}, {}", run.version, run.started),
            run.notice,
            results::countVerdicts(run),
            columnsOf(results::groupCards(run, results::kCardsShownApart)),
            std::move(extra),
            machineOf(run)};
  page.findings.push_back(results::describeEqualCards(run));
  page.findings.push_back(results::describeProblems(run));
  page.findings.push_back(results::describeBlame(run));
  if (results::hasSeveralBuilds(run)) {
    page.findings.push_back(results::compareBuilds(run));
  }
  // With no "<" in it, no text can end the script element that holds it.
  return boost::algorithm::replace_first_copy(
      std::string(kPageHtml), "/*DATA*/",
      boost::algorithm::replace_all_copy(markupText(results::formatJson(page)), "<", "\\u003c"));
}

}  // namespace pmecheck::report
