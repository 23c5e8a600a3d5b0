#pragma once

#include <string>
#include <utility>
#include <vector>

namespace pmecheck::report {

/// Takes what names a person or a machine out of a text. JSON stays JSON.
class Redactor {
 public:
  /// Changes nothing.
  Redactor() = default;
  /// Besides these it replaces any home folder, mail address and serial number, and shortens UUIDs.
  Redactor(const std::vector<std::string>& homes, const std::vector<std::string>& users,
           const std::vector<std::string>& hosts);
  static Redactor forThisMachine(std::vector<std::string> otherHosts);

  std::string operator()(std::string text) const;

 private:
  bool isOn_ = false;
  std::vector<std::pair<std::string, std::string>> homes_;
  std::vector<std::pair<std::string, std::string>> names_;  ///< the longest first
};

}  // namespace pmecheck::report
