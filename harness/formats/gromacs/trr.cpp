#include "formats/gromacs/trr.h"

#include <fmt/format.h>

#include <memory>

#include "formats/gromacs/gromacs_units.h"
#include "formats/gromacs/xdr_file.h"

namespace pmecheck::formats {
namespace {

using namespace gromacs;

constexpr int kMagic = 1993;

struct Header {
  int realSize = 0;
  std::int64_t tensorBytes = 0;  ///< of the virial and the pressure, which old versions wrote
  std::array<bool, 3> has{};     ///< positions, velocities, forces
  int atoms = 0;
  int step = 0;
};

Header readHeader(XdrFile& file) {
  if (file.integer() != kMagic) {
    file.fail(
        "a frame does not begin as those of a GROMACS .trr do, so the file is of another kind or damaged");
  }
  file.skip(4);
  file.text();
  file.skip(8);
  Header header;
  const int boxBytes = file.integer();
  if (boxBytes != 9 * 4 && boxBytes != 9 * 8) {
    file.fail("a frame has no periodic box");
  }
  header.realSize = boxBytes / 9;
  header.tensorBytes = file.integer();
  header.tensorBytes += file.integer();
  file.skip(8);
  const std::array sizes{file.integer(), file.integer(), file.integer()};
  header.atoms = file.integer();
  header.step = file.integer();
  for (std::size_t k = 0; k < sizes.size(); ++k) {
    header.has[k] = sizes[k] != 0;
    if (header.atoms < 1 || (header.has[k] && sizes[k] != std::int64_t{3} * header.realSize * header.atoms)) {
      file.fail(fmt::format("the frame of step {} is damaged: its sizes do not fit its {} atoms", header.step,
                            header.atoms));
    }
  }
  file.skip(4 + 2 * header.realSize);  // a count of energies, the time and lambda
  return header;
}

Frame readFrame(XdrFile& file, const Header& header) {
  const auto vectors = [&](std::int64_t count, double unit) {
    const std::vector<double> values = file.reals(3 * count, header.realSize);
    std::vector<Vec3d> result(count);
    for (std::size_t k = 0; k < result.size(); ++k) {
      result[k] = Vec3d{values[3 * k], values[3 * k + 1], values[3 * k + 2]} * unit;
    }
    return result;
  };
  const std::vector<Vec3d> box = vectors(3, kLength);
  if (!(box[0].y == 0 && box[0].z == 0 && box[1].z == 0)) {
    file.fail(fmt::format("the box of step {} is not one of GROMACS's, with a along x and b in the xy plane",
                          header.step));
  }
  file.skip(header.tensorBytes);
  return {.step = header.step,
          .box = {box[0].x, box[1].x, box[1].y, box[2].x, box[2].y, box[2].z},
          .positions = vectors(header.has[0] ? header.atoms : 0, kLength),
          .velocities = vectors(header.has[1] ? header.atoms : 0, kVelocity),
          .forces = vectors(header.has[2] ? header.atoms : 0, kForce)};
}

}  // namespace

bool isTrr(std::string_view beginning) { return beginning.starts_with(std::string_view("\0\0\x07\xC9", 4)); }

Trr readTrr(const Path& path) {
  XdrFile start(path);
  const int realSize = readHeader(start).realSize;
  return {
      realSize == 8, [realSize, file = std::make_shared<XdrFile>(path)]() -> std::optional<Frame> {
        if (file->isAtEnd()) {
          return std::nullopt;
        }
        const Header header = readHeader(*file);
        if (header.realSize != realSize) {
          file->fail(fmt::format("the frame of step {} has another precision than the first", header.step));
        }
        return readFrame(*file, header);
      }};
}

}  // namespace pmecheck::formats
