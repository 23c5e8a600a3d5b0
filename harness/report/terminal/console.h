#pragma once

#include <map>
#include <mutex>
#include <string>

namespace pmecheck::report {

/// Standard output, with colour and a line of live progress where that is a terminal and NO_COLOR is
/// not set. Any thread may call it.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console(Console&&) = delete;
  Console& operator=(const Console&) = delete;
  Console& operator=(Console&&) = delete;
  ~Console();

  void print(const std::string& text);
  /// Sets what one party is doing; an empty text takes it off the line.
  void show(const std::string& party, const std::string& activity);
  /// From 0 to 1, which takes the bar off the line.
  void setProgress(double share);

 private:
  void redraw(const std::string& text);

  std::mutex mutex_;
  bool isTerminal_;
  std::string bar_;
  std::map<std::string, std::string> activities_;
};

}  // namespace pmecheck::report
