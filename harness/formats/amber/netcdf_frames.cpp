#include "formats/amber/netcdf_frames.h"

#include <fmt/format.h>

#include <memory>

#include "base/errors.h"
#include "formats/netcdf.h"

namespace pmecheck::formats {

FrameSource readNetcdfFrames(const Path& path, double timeStep) {
  const auto file = std::make_shared<NetcdfFile>(path, NetcdfFile::Mode::read);
  for (const char* const variable : {"coordinates", "forces", "cell_lengths", "cell_angles"}) {
    if (!file->has(variable)) {
      throw InputError(
          fmt::format("{} has no {}; sander and pmemd write all into the trajectory with ntwx=1, ntwf=-1",
                      path.string(), variable));
    }
  }
  const std::string program = lowerCase(file->attribute("program"));
  const std::size_t lag = program.starts_with("sander") || program.starts_with("pmemd") ? 1 : 0;
  const std::size_t count = file->dimension("frame");
  if (lag > 0 &&
      (count < 2 || !(file->read("time", 1).at(0) - file->read("time", 0).at(0) < 1.5 * timeStep))) {
    throw InputError(
        fmt::format("{}: {} stores each step's forces beside the next step's coordinates, so it must write "
                    "two or more steps in a row; use ntwx=1",
                    path.string(), program));
  }
  return [file, lag, count, path, next = std::size_t{0}]() mutable -> std::optional<Frame> {
    if (next + lag >= count) {
      return {};
    }
    const auto triple = [&](const char* variable) {
      const std::vector<double> values = file->read(variable, next);
      if (values.size() != 3) {
        throw InputError(fmt::format("{}: {} must have three values", path.string(), variable));
      }
      return std::array{values[0], values[1], values[2]};
    };
    Frame frame{.step = static_cast<int>(next + lag),
                .box = Cell::from(triple("cell_lengths"), triple("cell_angles")).edges,
                .positions = vectorsOf(file->read("coordinates", next)),
                .forces = vectorsOf(file->read("forces", next + lag))};
    ++next;
    return frame;
  };
}

Arithmetic withNetcdfRounding(Arithmetic arithmetic, const Path& path) {
  const NetcdfFile file(path, NetcdfFile::Mode::read);
  const auto loss = [&](const char* variable) {
    return file.typeOf(variable) == NetcdfFile::Type::float32 ? kFloatRounding : 0;
  };
  arithmetic.writtenPositions = std::max(loss("coordinates"), loss("cell_lengths"));
  arithmetic.writtenForces = loss("forces");
  return arithmetic;
}

}  // namespace pmecheck::formats
