#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "base/errors.h"
#include "diff/readers/snapshot.h"
#include "diff/readers/terms.h"
#include "formats/cut_short.h"
#include "formats/lammps/dump_table.h"
#include "system/cell.h"

namespace pmecheck::diff {
namespace {

using formats::lammps::DumpTable;

/// Those of `names` that the table has, atom by atom; nothing unless it has all. Marks them as taken.
Vectors takeColumns(DumpTable& table, std::span<const std::string> names) {
  std::vector<std::size_t> columns;
  for (const std::string& name : names) {
    columns.push_back(
        static_cast<std::size_t>(std::ranges::find(table.columns, name) - table.columns.begin()));
    if (columns.back() == table.columns.size()) {
      return {};
    }
  }
  Vectors vectors;
  double largest = 0;
  for (std::size_t row = 0; row < table.values.size(); row += table.columns.size()) {
    for (const std::size_t column : columns) {
      vectors.values.push_back(table.values[row + column]);
      largest = std::max(largest, std::isfinite(vectors.values.back()) ? std::abs(vectors.values.back()) : 0);
    }
  }
  formats::Digits digits;
  for (const std::size_t column : columns) {
    table.columns[column].clear();
    digits.add(table.digits.empty() ? formats::Digits{} : table.digits[column]);
  }
  // %g drops trailing zeros, and gives six digits unless told otherwise.
  const int significant = table.digits.empty() ? 16 : std::max(digits.significant, 6);
  vectors.unit = digits.areFixed() && digits.mostDecimals > 2
                     ? 2 * digits.lastPlace()
                     : std::pow(10.0, std::floor(std::log10(largest)) + 1 - significant);
  return vectors;
}

Vectors takeTriple(DumpTable& table, const std::string& prefix, const std::string& suffix) {
  return takeColumns(table, std::array{prefix + "x" + suffix, prefix + "y" + suffix, prefix + "z" + suffix});
}

/// As Amber has it: three lengths and three angles.
std::vector<double> boxOf(const DumpTable& table) {
  const auto [xy, xz, yz] = table.tilts;
  const double x =
      table.bounds[1] - table.bounds[0] - std::max({0.0, xy, xz, xy + xz}) + std::min({0.0, xy, xz, xy + xz});
  const double y = table.bounds[3] - table.bounds[2] - std::abs(yz);
  const double b = std::hypot(xy, y);
  const double c = std::hypot(xz, yz, table.bounds[5] - table.bounds[4]);
  const auto degrees = [](double cosine) { return std::acos(cosine) * 180 / std::numbers::pi; };
  return {x, b, c, degrees((xy * xz + y * yz) / (b * c)), degrees(xz / c), degrees(xy / b)};
}

Snapshot snapshotOf(DumpTable table) {
  Snapshot snapshot{.step = table.step,
                    .atoms = table.columns.empty() ? 0 : table.values.size() / table.columns.size()};
  snapshot.box.values = boxOf(table);
  const double longest = *std::max_element(snapshot.box.values.begin(), snapshot.box.values.begin() + 3);
  snapshot.box.unit = 1e-10 * longest;
  for (const std::string suffix : {"", "u", "s", "su"}) {
    if (!snapshot.positions.values.empty()) {
      continue;
    }
    snapshot.positions = takeTriple(table, "", suffix);
    if (suffix.starts_with('s') && !snapshot.positions.values.empty()) {
      const std::vector<double>& box = snapshot.box.values;
      const Cell cell = Cell::from({box[0], box[1], box[2]}, {box[3], box[4], box[5]});
      std::vector<double>& values = snapshot.positions.values;
      for (std::size_t i = 0; i < values.size(); i += 3) {
        const Vec3d at = cell.edges.toCartesian({values[i], values[i + 1], values[i + 2]});
        std::ranges::copy(std::array{at.x, at.y, at.z}, values.begin() + static_cast<std::ptrdiff_t>(i));
      }
      snapshot.positions.unit *=
          longest + std::abs(table.tilts[0]) + std::abs(table.tilts[1]) + std::abs(table.tilts[2]);
    }
  }
  snapshot.velocities = takeTriple(table, "v", "");
  snapshot.forces = takeTriple(table, "f", "");
  snapshot.ids = takeColumns(table, std::array{std::string("id")}).values;
  for (const std::string& name : std::vector(table.columns)) {
    // An atom at a face may be in either image, and any rank may own it.
    if (!name.empty() && !isAmong(name, "ix iy iz proc procp1 mol")) {
      snapshot.columns.push_back(
          {name, takeColumns(table, std::array{name}), isAmong(name, "type element typelabel")});
    }
  }
  std::ranges::sort(snapshot.columns, {}, &AtomColumn::name);
  if (std::ranges::all_of(snapshot.ids, [](double id) { return std::isfinite(id); }) &&
      !std::ranges::is_sorted(snapshot.ids)) {
    std::vector<std::size_t> order(snapshot.ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t atom) { return snapshot.ids[atom]; });
    reorder(snapshot, order);
  }
  return snapshot;
}

}  // namespace

void reorder(Snapshot& snapshot, std::span<const std::size_t> order) {
  const auto apply = [&](std::vector<double>& values) {
    const std::size_t width = order.empty() ? 0 : values.size() / order.size();
    const std::vector<double> before = values;
    for (std::size_t i = 0; i < width * order.size(); ++i) {
      values[i] = before[order[i / width] * width + i % width];
    }
  };
  for (Vectors* vectors : {&snapshot.positions, &snapshot.velocities, &snapshot.forces}) {
    apply(vectors->values);
  }
  apply(snapshot.ids);
  for (AtomColumn& column : snapshot.columns) {
    apply(column.numbers.values);
  }
}

SnapshotSource readDump(const Path& path) {
  return [tables = formats::lammps::readDumpTables(path, formats::lammps::DumpUse::comparison)](
             Snapshot& snapshot) {
    try {
      std::optional<DumpTable> table = tables();
      snapshot = table ? snapshotOf(std::move(*table)) : Snapshot{};
      return table.has_value();
    } catch (const formats::CutShort&) {
      snapshot = {.isCutShort = true};
      return true;
    }
  };
}

}  // namespace pmecheck::diff
