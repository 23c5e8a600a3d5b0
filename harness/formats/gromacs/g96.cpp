#include "formats/gromacs/g96.h"

#include <fmt/format.h>

#include <initializer_list>

#include "formats/gromacs/gromacs_units.h"

namespace pmecheck::formats {
namespace {

/// GROMACS skips blanks and then reads 15 characters at most.
void appendNumbers(std::string& text, std::initializer_list<double> values, double unit) {
  for (const double value : values) {
    const double own = value / unit;
    const int wholeDigits = static_cast<int>(fmt::formatted_size("{:.0f}", own));
    fmt::format_to(std::back_inserter(text), " {:.{}f}", own, std::max(14 - wholeDigits, 0));
  }
  text += '\n';
}

void appendBlock(std::string& text, std::string_view name, const std::vector<Vec3d>& vectors, double unit) {
  text.append(name) += '\n';
  for (const Vec3d& v : vectors) {
    text += "    1 MOL   X          1";
    appendNumbers(text, {v.x, v.y, v.z}, unit);
  }
  text += "END\n";
}

}  // namespace

std::string formatG96(const Frame& frame) {
  std::string text = "TITLE\npmecheck\nEND\n";
  appendBlock(text, "POSITION", frame.positions, gromacs::kLength);
  if (!frame.velocities.empty()) {
    appendBlock(text, "VELOCITY", frame.velocities, gromacs::kVelocity);
  }
  text += "BOX\n";
  const Edges<double>& box = frame.box;
  appendNumbers(text, {box.ax, box.by, box.cz, 0, 0, box.bx, 0, box.cx, box.cy}, gromacs::kLength);
  return text + "END\n";
}

}  // namespace pmecheck::formats
