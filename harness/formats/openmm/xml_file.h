#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/xml.h"
#include "system/cell.h"

namespace pmecheck::formats::openmm {

using Node = pugi::xml_node;

/// A file of OpenMM's XmlSerializer, which keeps every number in an attribute.
class SerializedFile : public XmlFile {
 public:
  explicit SerializedFile(const Path& path) : XmlFile(path) {}

  /// System, State or Integrator. Throws InputError for any other file.
  [[nodiscard]] std::string kind() const;

  [[nodiscard]] double real(Node node, const char* name) const;
  /// A whole number from 0 up to, and without, the limit.
  [[nodiscard]] int index(Node node, const char* name, std::size_t limit) const;
  [[nodiscard]] Vec3d vector(Node node, double unit) const;
  [[nodiscard]] Edges<double> box() const;

  /// The different atoms that the attributes p1, p2 and so on name.
  template <std::size_t N>
  [[nodiscard]] std::array<int, N> atoms(Node node, std::size_t atomCount, char letter = 'p') const {
    std::array<int, N> found{};
    for (std::size_t k = 0; k < N; ++k) {
      found[k] = index(node, (letter + std::to_string(k + 1)).c_str(), atomCount);
      if (std::count(found.begin(), found.begin() + k, found[k]) > 0) {
        fail(node, "names one particle twice");
      }
    }
    return found;
  }

  /// The children of the child with this name: any count of them, or exactly so many.
  [[nodiscard]] std::vector<Node> list(Node parent, const char* name) const;
  [[nodiscard]] std::vector<Node> list(Node parent, const char* name, std::size_t count) const;
};

std::string typeOf(Node node);
/// Whether the attribute is there and is not 0.
bool isSet(Node node, const char* name);
/// A custom force's energy, without blanks and a last semicolon.
std::string expressionOf(Node force);

}  // namespace pmecheck::formats::openmm
