#include "report/terminal/console.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <string_view>

#include "base/environment.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";
constexpr std::string_view kWrapOff = "\x1b[?7l";
constexpr std::string_view kWrapOn = "\x1b[?7h";

bool isCapableTerminal() {
  return isatty(STDOUT_FILENO) == 1 && environmentVariable("TERM").value_or("dumb") != "dumb" &&
         environmentVariable("NO_COLOR").value_or("").empty();
}

/// Colours the verdict that a line starts with.
std::string coloured(std::string_view text) {
  constexpr std::array kColours{32, 36, 31, 35, 33, 90};  // in the order of the verdicts
  std::string painted;
  while (!text.empty()) {
    for (std::size_t i = 0; i < kColours.size(); ++i) {
      if (const std::string word(verdict::nameOf(static_cast<verdict::Verdict>(i)));
          text.starts_with(word + " ")) {
        painted += fmt::format("\x1b[1;{}m{}\x1b[0m", kColours[i], word);
        text.remove_prefix(word.size());
      }
    }
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    painted += text.substr(0, end);
    text.remove_prefix(end);
  }
  return painted;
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

void Console::setProgress(double share) {
  constexpr int width = 20;
  const std::scoped_lock lock(mutex_);
  const std::string done(static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width), '#');
  bar_ = share >= 1 ? "" : fmt::format("|{:-<{}}| ", done, width);
  redraw("");
}

void Console::redraw(const std::string& text) {
  if (!isTerminal_) {
    std::cout << text << std::flush;
    return;
  }
  std::cout << kEraseLine << coloured(text) << kWrapOff << bar_;
  for (const auto& [party, activity] : activities_) {
    if (!activity.empty()) {
      std::cout << '[' << results::oneLine(party) << ": " << results::oneLine(activity) << "] ";
    }
  }
  std::cout << kWrapOn << std::flush;
}

}  // namespace pmecheck::report
