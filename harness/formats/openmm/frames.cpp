#include "formats/openmm/frames.h"

#include <fmt/format.h>

#include <bit>
#include <boost/filesystem/operations.hpp>
#include <climits>
#include <cmath>
#include <fstream>
#include <memory>

#include "base/errors.h"
#include "formats/openmm/units.h"

namespace pmecheck::formats {
namespace {

using namespace openmm;

static_assert(std::endian::native == std::endian::little);

/// In the order of a frame.
std::vector<ReportedEnergy> energyNames() {
  return {{"kinetic energy", {Term::kinetic}},
          {"potential energy", {Term::potential}},
          {"NonbondedForce", {Term::vdw, Term::elec, Term::vdw14, Term::elec14}},
          {"HarmonicBondForce", {Term::bond}},
          {"HarmonicAngleForce", {Term::angle}},
          {"PeriodicTorsionForce", {Term::dihedral}},
          {"CMAPTorsionForce", {Term::cmap}},
          {"CustomExternalForce", {Term::restraint}}};
}

class FrameFile {
 public:
  explicit FrameFile(const Path& path)
      : name_(path.filename().string()), in_(path.string(), std::ios::binary) {
    if (!is_regular_file(path) || !in_) {
      throw InputError(name_ + " is missing");
    }
    bytesLeft_ = file_size(path);
  }

  std::optional<Frame> next() {
    if (bytesLeft_ == 0) {
      return std::nullopt;
    }
    ++count_;
    const std::vector<double> header = read<double>(3);
    Frame frame{.step = whole(header[0], INT_MAX)};
    const int atoms = whole(header[1], kMostAtoms);
    const std::vector<Vec3d> box = vectors(3, kLength);
    if (box[0].y != 0 || box[0].z != 0 || box[1].z != 0) {
      fail("has a box that is not in OpenMM's orientation");
    }
    frame.box = {box[0].x, box[1].x, box[1].y, box[2].x, box[2].y, box[2].z};
    frame.positions = vectors(atoms, kLength);
    frame.velocities = vectors(atoms, kVelocity);
    frame.forces = vectors(atoms, kForce);
    if (header[2] != 0) {
      frame.energies = energyNames();
      if (header[2] != static_cast<double>(frame.energies.size())) {
        fail("has a damaged header");
      }
      for (ReportedEnergy& energy : frame.energies) {
        energy.value = read<double>(1)[0] / kEnergy;
      }
    }
    return frame;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: frame {} {}", name_, count_, cause));
  }

  [[nodiscard]] int whole(double value, int most) const {
    if (!(value >= 0 && value <= most) || value != std::floor(value)) {
      fail("has a damaged header");
    }
    return static_cast<int>(value);
  }

  template <class T>
  std::vector<T> read(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    if (bytes > bytesLeft_) {
      fail("is cut short");
    }
    bytesLeft_ -= bytes;
    std::vector<T> values(count);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    if (!in_.read(reinterpret_cast<char*>(values.data()), static_cast<std::streamsize>(bytes))) {
      fail("cannot be read");
    }
    return values;
  }

  std::vector<Vec3d> vectors(int count, double unit) {
    std::vector<Vec3d> values = read<Vec3d>(count);
    for (Vec3d& v : values) {
      v = {v.x / unit, v.y / unit, v.z / unit};
    }
    return values;
  }

  std::string name_;
  std::ifstream in_;
  std::uintmax_t bytesLeft_ = 0;
  int count_ = 0;
};

}  // namespace

std::string openmmFrameBytes(const Frame& frame) {
  std::vector<double> numbers{static_cast<double>(frame.step), static_cast<double>(frame.positions.size()),
                              0};
  const auto append = [&](const std::vector<Vec3d>& vectors, double unit) {
    for (const Vec3d& v : vectors) {
      numbers.insert(numbers.end(), {v.x * unit, v.y * unit, v.z * unit});
    }
  };
  const Edges<double>& box = frame.box;
  append({{box.ax, 0, 0}, {box.bx, box.by, 0}, {box.cx, box.cy, box.cz}}, kLength);
  append(frame.positions, kLength);
  append(frame.velocities, kVelocity);
  append(std::vector<Vec3d>(frame.positions.size()), kForce);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

FrameSource readOpenmmFrames(const Path& path) {
  return [file = std::make_shared<FrameFile>(path)] { return file->next(); };
}

}  // namespace pmecheck::formats
