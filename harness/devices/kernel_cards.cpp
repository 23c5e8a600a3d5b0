#include "devices/kernel_cards.h"

#include <unistd.h>

#include <algorithm>
#include <boost/filesystem/directory.hpp>
#include <cctype>
#include <fstream>

#include "base/environment.h"
#include "base/text_file.h"

namespace pmecheck::devices {
namespace {

Path root() { return environmentVariable("PMECHECK_TEST_ROOT").value_or("/"); }

/// The names of those entries that pass the test, sorted; none if the folder is missing.
std::vector<std::string> namesIn(const Path& folder, const std::function<bool(const Path&)>& test) {
  std::vector<std::string> names;
  boost::system::error_code missing;
  for (const auto& entry : boost::filesystem::directory_iterator(root() / folder, missing)) {
    if (test(entry.path())) {
      names.push_back(entry.path().filename().string());
    }
  }
  std::ranges::sort(names);
  return names;
}

/// The rest of the first line that starts so; empty if there is none.
std::string valueIn(const Path& file, std::string_view start) {
  std::ifstream lines(file.string());
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(start)) {
      return std::string(trimmed(std::string_view(line).substr(start.size())));
    }
  }
  return {};
}

}  // namespace

std::vector<std::string> cardsInMachine() {
  const std::vector<std::string> onBus = namesIn("sys/bus/pci/devices", [](const Path& function) {
    // Class 03 is a display controller. NVIDIA's audio, USB, NVSwitch and bridge functions have others.
    return valueIn(function / "vendor", "0x") == "10de" &&
           valueIn(function / "class", "0x").starts_with("03");
  });
  return !onBus.empty() ? onBus : namesIn("dev", [](const Path& file) {
    const std::string name = file.filename().string();
    return name.starts_with("nvidia") && std::isdigit(static_cast<unsigned char>(name[6])) != 0;
  });
}

std::vector<std::string> cardsOpenToProcess() {
  return namesIn("proc/driver/nvidia/gpus", [](const Path& card) {
    const Path file = root() / "dev" / ("nvidia" + valueIn(card / "information", "Device Minor:"));
    // access() asks the device cgroup too.
    return valueIn(card / "information", "GPU Excluded:") != "Yes" && access(file.c_str(), R_OK | W_OK) == 0;
  });
}

}  // namespace pmecheck::devices
