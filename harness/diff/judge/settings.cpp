#include "diff/judge/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text_file.h"

namespace pmecheck::diff {
namespace {

/// The engine works some settings out, such as the box, and their last digit may be rounded either way.
bool isSameNumber(const Number& a, const Number& b, SettingKind kind) {
  const double difference = std::abs(a.value - b.value);
  const double size = std::abs(a.value);
  const double unit = std::max(a.unit, b.unit);
  return difference == 0 || (unit < 5e-3 && difference <= printingGap(a, b) &&
                             (kind == SettingKind::statement || difference < 1e-4 * size));
}

bool isSame(const std::string& saved, const std::string& fresh, SettingKind kind) {
  Fields a;
  Fields b;
  a.split(saved);
  b.split(fresh);
  return saved == fresh || (lowerCase(a.shape) == lowerCase(b.shape) &&
                            std::ranges::equal(a.numbers, b.numbers, [&](const Number& x, const Number& y) {
                              return isSameNumber(x, y, kind);
                            }));
}

}  // namespace

std::vector<SettingChange> changedSettings(const RunInfo& saved, const RunInfo& fresh) {
  std::vector<SettingChange> changes;
  for (const auto& [name, setting] : saved.settings) {
    const auto other = fresh.settings.find(name);
    if (other == fresh.settings.end() || isSame(setting.text, other->second.text, setting.kind)) {
      continue;
    }
    const std::string stated = name.substr(0, name.find(kAsTyped));
    if (std::ranges::find(changes, stated, &SettingChange::name) == changes.end()) {
      changes.push_back({stated, setting.text, other->second.text, setting.kind});
    }
  }
  return changes;
}

const SettingChange* firstOfKind(const std::vector<SettingChange>& changes, SettingKind kind) {
  const auto found = std::ranges::find(changes, kind, &SettingChange::kind);
  return found == changes.end() ? nullptr : &*found;
}

std::string describe(const SettingChange& change) {
  return fmt::format("{} {} -> {}", change.name, change.saved, change.fresh);
}

}  // namespace pmecheck::diff
