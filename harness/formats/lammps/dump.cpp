#include "formats/lammps/dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/errors.h"
#include "formats/lammps/dump_table.h"
#include "formats/lammps/units.h"

namespace pmecheck::formats {
namespace {

using lammps::DumpTable;
using Triple = std::array<std::size_t, 3>;

/// What a table's numbers mean.
class Layout {
 public:
  Layout(const DumpTable& table, const Path& path) : table_(&table), name_(path.string()) {
    if (table.units == "metal") {
      constexpr double kcalPerMolPerEv = 23.060549;
      forceUnit = kcalPerMolPerEv;
      velocityUnit /= lammps::kFsPerPs;
    } else if (!table.units.empty() && table.units != "real") {
      fail(fmt::format("is in {} units; real and metal are supported", printable(table.units)));
    }
    findColumns();
    findBox();
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}, step {}: {}", name_, table_->step, cause));
  }

  std::size_t id = 0;
  Triple positions{};
  bool areScaled = false;
  std::optional<Triple> velocities;
  std::optional<Triple> forces;
  double velocityUnit = lammps::kFsPerTimeUnit;
  double forceUnit = 1;
  Vec3d corner;
  Edges<double> box;

 private:
  [[nodiscard]] std::size_t indexOf(const std::string& name) const {
    return std::ranges::find(table_->columns, name) - table_->columns.begin();
  }

  [[nodiscard]] std::optional<Triple> find(const std::string& before, std::string_view axes,
                                           const std::string& after) const {
    const auto along = [&](int axis) { return indexOf(before + axes[axis] + after); };
    const Triple found{along(0), along(1), along(2)};
    return std::ranges::max(found) < table_->columns.size() ? std::optional(found) : std::nullopt;
  }

  void findColumns() {
    id = indexOf("id");
    std::optional<Triple> found;
    for (const std::string suffix : {"su", "s", "u", ""}) {
      if (const std::optional<Triple> these = find("", "xyz", suffix)) {
        found = these;
        areScaled = suffix.starts_with('s');
      }
    }
    if (!found || id == table_->columns.size()) {
      fail("lacks the column id, or positions; write `dump custom` with `id x y z fx fy fz`");
    }
    positions = *found;
    velocities = find("v", "xyz", "");
    forces = find("f", "xyz", "");
    const auto isFirstOfFix = [](const std::string& name) {
      return name.starts_with("f_") && name.ends_with("[1]");
    };
    if (!forces && std::ranges::count_if(table_->columns, isFirstOfFix) == 1) {
      const std::string& first = *std::ranges::find_if(table_->columns, isFirstOfFix);
      forces = find(first.substr(0, first.size() - 2), "123", "]");
    }
  }

  void findBox() {
    const auto& [xy, xz, yz] = table_->tilts;
    const auto& [xLow, xHigh, yLow, yHigh, zLow, zHigh] = table_->bounds;
    const auto [left, right] = std::minmax({0.0, xy, xz, xy + xz});
    corner = {xLow - left, yLow - std::min(0.0, yz), zLow};
    box = {xHigh - right - corner.x, xy, yHigh - std::max(0.0, yz) - corner.y, xz, yz, zHigh - zLow};
    if (!(box.ax > 0 && box.by > 0 && box.cz > 0 && std::isfinite(sum(box.toCartesian({1, 1, 1}))))) {
      fail("the box has no volume");
    }
  }

  const DumpTable* table_;
  std::string name_;
};

Frame frameOf(const DumpTable& table, const Path& path) {
  const Layout layout(table, path);
  if (table.step < 0 || table.step > std::numeric_limits<int>::max()) {
    layout.fail("steps from 0 to 2,147,483,647 are supported; use reset_timestep");
  }
  const std::size_t width = table.columns.size();
  const std::size_t atoms = table.values.size() / width;
  Frame frame{.step = static_cast<int>(table.step), .box = layout.box};
  frame.positions.resize(atoms);
  frame.velocities.resize(layout.velocities ? atoms : 0);
  frame.forces.resize(layout.forces ? atoms : 0);
  std::vector<bool> isSeen(atoms);
  for (std::size_t row = 0; row < table.values.size(); row += width) {
    const double id = table.values[row + layout.id];
    if (!(id >= 1 && id <= static_cast<double>(atoms) && id == std::floor(id))) {
      layout.fail(fmt::format("has the id {} among {} atoms; dump all atoms, numbered from 1", id, atoms));
    }
    const std::size_t atom = static_cast<std::size_t>(id) - 1;
    if (isSeen[atom]) {
      layout.fail(fmt::format("has the id {} twice", id));
    }
    isSeen[atom] = true;
    const auto vectorAt = [&](const Triple& columns) {
      return Vec3d{table.values[row + columns[0]], table.values[row + columns[1]],
                   table.values[row + columns[2]]};
    };
    const Vec3d place = vectorAt(layout.positions);
    frame.positions[atom] = layout.areScaled ? layout.box.toCartesian(place) : place - layout.corner;
    if (layout.velocities) {
      frame.velocities[atom] = vectorAt(*layout.velocities) * layout.velocityUnit;
    }
    if (layout.forces) {
      frame.forces[atom] = vectorAt(*layout.forces) * layout.forceUnit;
    }
  }
  return frame;
}

/// What printing loses: a share of each number, or half a last place.
struct Loss {
  double share = 0;
  double lastPlace = 0;
};

Loss lossOf(const std::vector<DumpTable>& tables, const std::optional<Triple>& columns) {
  Digits digits;
  for (const DumpTable& table : tables) {
    if (columns && table.columns == tables[0].columns && !table.digits.empty()) {
      for (const std::size_t column : *columns) {
        digits.add(table.digits[column]);
      }
    }
  }
  return {digits.share(), digits.lastPlace()};
}

}  // namespace

bool isLammpsDump(const Path& path) { return lammps::encodingOfDump(path) != lammps::DumpEncoding::none; }

FrameSource readLammpsDump(const Path& path) {
  return [path, tables = lammps::readDumpTables(path)] {
    const std::optional<DumpTable> table = tables();
    return table ? std::optional(frameOf(*table, path)) : std::nullopt;
  };
}

Arithmetic withDumpRounding(Arithmetic arithmetic, const Path& path) {
  // %g drops trailing zeros, and the first frame may be a lattice of round numbers.
  const lammps::TableSource source = lammps::readDumpTables(path);
  std::vector<DumpTable> tables;
  for (std::optional<DumpTable> table; tables.size() < 2 && (table = source());) {
    tables.push_back(std::move(*table));
  }
  const Layout layout(tables.at(0), path);
  const Loss positions = lossOf(tables, layout.positions);
  const Loss velocities = lossOf(tables, layout.velocities);
  const Loss forces = lossOf(tables, layout.forces);
  const Edges<double>& box = layout.box;
  const double span =
      std::max({box.ax + std::abs(box.bx) + std::abs(box.cx), box.by + std::abs(box.cy), box.cz});
  const double offset =
      std::max({std::abs(layout.corner.x), std::abs(layout.corner.y), std::abs(layout.corner.z)});

  // A printed coordinate counts from the origin, so it may be larger than the frame's by the corner's.
  arithmetic.lastPlaceOfPositions =
      std::max(layout.areScaled ? (positions.lastPlace + positions.share) * span
                                : positions.lastPlace + (positions.share + kDoubleRounding) * offset,
               velocities.lastPlace * layout.velocityUnit);
  arithmetic.writtenPositions = std::max(positions.share, velocities.share);
  arithmetic.lastPlaceOfForces = forces.lastPlace * layout.forceUnit;
  arithmetic.writtenForces = forces.share;
  return arithmetic;
}

}  // namespace pmecheck::formats
