#include "formats/openmm/xml_file.h"

#include <fmt/format.h>

#include <utility>

#include "base/fortran.h"
#include "formats/openmm/units.h"

namespace pmecheck::formats::openmm {

std::string SerializedFile::kind() const {
  for (const char* name : {"System", "State", "Integrator"}) {
    if (typeOf(root()).ends_with(name)) {
      return name;
    }
  }
  fail(root(), fmt::format("holds a <{}>, and no System, State or Integrator from OpenMM's XmlSerializer",
                           root().name()));
}

double SerializedFile::real(Node node, const char* name) const {
  const std::string text = attribute(node, name);
  const std::optional<double> value = parseReal(text);
  if (!value) {
    fail(node, fmt::format("{}='{}' is not a finite number", name, text));
  }
  return *value;
}

int SerializedFile::index(Node node, const char* name, std::size_t limit) const {
  const std::string text = attribute(node, name);
  const int value = parseInteger(text).value_or(-1);
  if (value < 0 || std::cmp_greater_equal(value, limit)) {
    fail(node, fmt::format("{}='{}' is not a whole number from 0 to below {}", name, text, limit));
  }
  return value;
}

Vec3d SerializedFile::vector(Node node, double unit) const {
  return {real(node, "x") / unit, real(node, "y") / unit, real(node, "z") / unit};
}

Edges<double> SerializedFile::box() const {
  const Node vectors = child(root(), "PeriodicBoxVectors");
  const auto [a, b, c] =
      std::array{vector(child(vectors, "A"), kLength), vector(child(vectors, "B"), kLength),
                 vector(child(vectors, "C"), kLength)};
  if (a.y != 0 || a.z != 0 || b.z != 0 || !(a.x > 0 && b.y > 0 && c.z > 0)) {
    fail(vectors, "the box vectors are not in OpenMM's orientation");
  }
  return {a.x, b.x, b.y, c.x, c.y, c.z};
}

std::vector<Node> SerializedFile::list(Node parent, const char* name) const {
  const auto children = child(parent, name).children();
  return {children.begin(), children.end()};
}

std::vector<Node> SerializedFile::list(Node parent, const char* name, std::size_t count) const {
  std::vector<Node> nodes = list(parent, name);
  if (nodes.size() != count) {
    fail(parent.child(name),
         fmt::format("<{}> has {} entries where {} are expected", name, nodes.size(), count));
  }
  return nodes;
}

std::string typeOf(Node node) { return node.attribute("type").value(); }

bool isSet(Node node, const char* name) { return node.attribute(name).as_int() != 0; }

std::string expressionOf(Node force) {
  std::string text = force.attribute("energy").value();
  std::erase(text, ' ');
  return text.ends_with(';') ? text.substr(0, text.size() - 1) : text;
}

}  // namespace pmecheck::formats::openmm
