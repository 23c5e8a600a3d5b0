#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cmath>
#include <fstream>
#include <limits>

#include "base/errors.h"
#include "diff/readers/snapshot.h"
#include "formats/netcdf.h"
#include "system/system.h"

namespace pmecheck::diff {
namespace {

/// Columns may run together, so they are cut by width. Returns false if the file stops inside one.
bool appendColumns(const LineReader& lines, std::string_view line, std::size_t width, Vectors& vectors) {
  for (; line.size() >= width; line.remove_prefix(width)) {
    const std::optional<Number> number = wholeNumber(line.substr(0, width));
    if (!number) {
      lines.fail(fmt::format("'{}' is not a number of {} columns", line.substr(0, width), width));
    }
    vectors.values.push_back(number->value);
    vectors.unit = std::max(vectors.unit, number->unit);
  }
  if (!line.empty() && !lines.isUnended()) {
    lines.fail(fmt::format("does not hold whole numbers of {} columns each", width));
  }
  return line.empty();
}

Snapshot restartIn(LineReader& lines) {
  std::string_view line;
  lines.next(line);
  lines.next(line);
  Fields header;
  header.split(line);
  const double atoms = header.numbers.at(0).value;
  if (!(atoms >= 1 && atoms <= kMostAtoms)) {
    lines.fail(fmt::format("gives {} atoms; 1 to {} are supported", atoms, kMostAtoms));
  }
  Snapshot snapshot;
  snapshot.time = header.numbers.size() > 1 ? std::optional(header.numbers[1]) : std::nullopt;
  const auto count = 3 * static_cast<std::size_t>(atoms);
  while (lines.next(line)) {
    Vectors& rest = snapshot.velocities.values.size() < count ? snapshot.velocities : snapshot.box;
    Vectors& target = snapshot.positions.values.size() < count ? snapshot.positions : rest;
    snapshot.isCutShort = !appendColumns(lines, line, kRestartWidth, target);
    if (target.values.size() > (&target == &snapshot.box ? 6 : std::max<std::size_t>(count, 6))) {
      lines.fail(fmt::format("does not fit a file of {} atoms", atoms));
    }
  }
  const std::size_t second = snapshot.velocities.values.size();
  if (second != count && second <= 6) {
    std::swap(snapshot.velocities, snapshot.box);
  }
  const auto isWhole = [&](const Vectors& vectors) { return vectors.values.size() % count == 0; };
  snapshot.isCutShort = snapshot.isCutShort || snapshot.positions.values.size() != count ||
                        !isWhole(snapshot.velocities) || snapshot.box.values.size() % 3 != 0;
  return snapshot;
}

/// The format does not give the number of atoms. A frame ends with a short line, and its box is another.
class AsciiTrajectory {
 public:
  explicit AsciiTrajectory(LineReader& lines) : lines_(&lines) {
    std::string_view title;
    lines.next(title);
    advance();
  }

  bool operator()(Snapshot& snapshot) {
    // Ten atoms fill three lines, so frames may follow each other with no mark. Then this is a "frame".
    constexpr std::size_t longest = 3'000'000;
    snapshot = {};
    for (bool isFull = true; !line_.empty() && isFull && snapshot.positions.values.size() < longest;
         advance()) {
      isFull = line_.size() == 10 * kTrajectoryWidth;
      snapshot.isCutShort = !appendColumns(*lines_, line_, kTrajectoryWidth, snapshot.positions);
    }
    if (line_.size() == 3 * kTrajectoryWidth || line_.size() == 6 * kTrajectoryWidth) {
      appendColumns(*lines_, line_, kTrajectoryWidth, snapshot.box);
      advance();
    }
    const std::size_t count = snapshot.positions.values.size();
    snapshot.isCutShort = snapshot.isCutShort || count % 3 != 0 || (count < count_ && count_ != longest);
    count_ = count;
    return count > 0;
  }

 private:
  void advance() {
    while (lines_->next(line_)) {
      if (!line_.empty()) {
        return;
      }
    }
    line_ = {};
  }

  LineReader* lines_;
  std::string_view line_;
  std::size_t count_ = 0;
};

Vectors vectorsIn(const formats::NetcdfFile& file, const std::string& variable, std::size_t frame) {
  Vectors vectors;
  if (file.has(variable)) {
    vectors.values = file.read(variable, frame);
    const double epsilon = file.typeOf(variable) == formats::NetcdfFile::Type::float32
                               ? std::numeric_limits<float>::epsilon()
                               : std::numeric_limits<double>::epsilon();
    for (const double value : vectors.values) {
      vectors.unit = std::max(vectors.unit, std::isfinite(value) ? epsilon * std::abs(value) : 0);
    }
  }
  return vectors;
}

}  // namespace

SnapshotSource readAsciiRestart(LineReader& lines) {
  return [&lines](Snapshot& snapshot) {
    const bool isFirst = lines.number() == 0;
    snapshot = isFirst ? restartIn(lines) : Snapshot{};
    return isFirst;
  };
}

SnapshotSource readAsciiTrajectory(LineReader& lines) { return AsciiTrajectory(lines); }

Kind kindOfNetcdf(const Path& path) {
  const formats::NetcdfFile file(path, formats::NetcdfFile::Mode::read);
  if (file.dimension("atom") == 0 ||
      !(file.has("coordinates") || file.has("velocities") || file.has("forces"))) {
    throw InputError(path.string() +
                     ": is NetCDF, but not an Amber restart or trajectory; compare its ncdump text");
  }
  return contains(file.attribute("Conventions"), "RESTART") ? Kind::restart : Kind::trajectory;
}

SnapshotSource readNetcdf(const Path& path) {
  const bool isRestart = kindOfNetcdf(path) == Kind::restart;
  const auto file = std::make_shared<const formats::NetcdfFile>(path, formats::NetcdfFile::Mode::read);
  const std::size_t frames = isRestart ? 1 : file->dimension("frame");
  return [file, frames, isShort = file->isCutShort(), frame = std::size_t{0}](Snapshot& snapshot) mutable {
    snapshot = {.isCutShort = isShort};
    if (frame == frames) {
      return false;
    }
    if (!isShort) {
      snapshot.positions = vectorsIn(*file, "coordinates", frame);
      snapshot.velocities = vectorsIn(*file, "velocities", frame);
      snapshot.forces = vectorsIn(*file, "forces", frame);
      snapshot.box = vectorsIn(*file, "cell_lengths", frame);
      const std::vector<double> angles = vectorsIn(*file, "cell_angles", frame).values;
      snapshot.box.values.insert(snapshot.box.values.end(), angles.begin(), angles.end());
      if (const Vectors time = vectorsIn(*file, "time", frame); !time.values.empty()) {
        snapshot.time = {time.values.front(), time.unit};
      }
    }
    ++frame;
    return true;
  };
}

}  // namespace pmecheck::diff
