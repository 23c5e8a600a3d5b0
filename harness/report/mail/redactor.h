#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace pmecheck::report {

/// Replaces what names a person, a machine or a place with an alias such as HOST2. One name has one alias
/// and two names have two, so what was equal or different still is. JSON stays JSON.
///
/// A name is found by its form (an address, a path) or by its place ("account=NAME"). From then on it is also
/// replaced where it stands alone, unless it could be evidence there: a user may be called nan or bond.
class Redactor {
 public:
  enum class Kind : std::uint8_t { user, host, account, address, folder, serial };

  /// `testNames` are the folders and files that tell one test from another, and stay in paths.
  explicit Redactor(std::set<std::string> testNames = {}) : testNames_(std::move(testNames)) {}

  /// Returns its alias.
  std::string learn(Kind kind, const std::string& name);
  /// This process's user and host.
  void learnThisMachine();
  /// From now on, this name stays where it stands alone.
  void spare(const std::string& name) { names_.erase(name); }
  /// Those that are replaced where they stand alone.
  [[nodiscard]] std::vector<std::string> names() const;

  /// Learns as it goes, so give it every text once before the results are used.
  std::string operator()(std::string text);

 private:
  [[nodiscard]] std::string hideFolders(const std::string& path);
  [[nodiscard]] std::string hideNames(const std::string& text) const;

  std::set<std::string> testNames_;
  std::map<Kind, std::map<std::string, std::string>> aliases_;
  std::map<std::string, std::string> names_;  ///< in lower case
};

}  // namespace pmecheck::report
