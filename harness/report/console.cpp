#include "report/console.h"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

#include "formats/text_file.h"

namespace pmecheck {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";
constexpr std::string_view kWrapOff = "\x1b[?7l";
constexpr std::string_view kWrapOn = "\x1b[?7h";

bool isCapableTerminal() {
  const char* const kind = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return isatty(STDOUT_FILENO) == 1 && kind != nullptr && std::string_view(kind) != "dumb";
}

}  // namespace

Console::Console() : isTerminal_(isCapableTerminal()) {}

Console::~Console() {
  if (isTerminal_) {
    std::cout << kEraseLine << std::flush;
  }
}

void Console::print(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  redraw(text);
}

void Console::show(const std::string& party, const std::string& activity) {
  const std::scoped_lock lock(mutex_);
  activities_[party] = activity;
  if (isTerminal_) {
    redraw("");
  }
}

void Console::redraw(const std::string& text) {
  if (!isTerminal_) {
    std::cout << text << std::flush;
    return;
  }
  std::cout << kEraseLine << text << kWrapOff;
  for (const auto& [party, activity] : activities_) {
    if (!activity.empty()) {
      std::cout << '[' << printable(party) << ": " << printable(activity) << "] ";
    }
  }
  std::cout << kWrapOn << std::flush;
}

}  // namespace pmecheck
