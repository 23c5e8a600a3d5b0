#include "results/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace pmecheck::results {
namespace {

/// Of a cluster's devices, the summary names those that matter.
constexpr std::size_t kMostDevicesListed = 16;

constexpr std::string_view kErrorMark = "\n       Program error";

std::string joinKnown(std::vector<std::string> facts) {
  std::erase(facts, "");
  return oneLine(fmt::format("{}", fmt::join(facts, ", ")));
}

std::string fact(std::string_view name, const std::string& value) {
  return value.empty() ? "" : fmt::format("{} {}", name, value);
}

std::string fact(std::string_view name, std::optional<int> value) {
  return value ? fact(name, std::to_string(*value)) : "";
}

std::string fact(std::string_view name, std::optional<bool> isOn) {
  return isOn ? fact(name, std::string(*isOn ? "on" : "off")) : "";
}

std::string listCounts(const std::vector<verdict::Verdict>& verdicts) {
  using enum verdict::Verdict;
  std::vector<std::string> counts;
  for (const verdict::Verdict verdict : {fail, error, unsure, pass, drift, skip}) {
    const auto count = std::ranges::count(verdicts, verdict);
    counts.push_back(count == 0 ? "" : fmt::format("{} {}", count, verdict::nameOf(verdict)));
  }
  return joinKnown(counts);
}

}  // namespace

std::string oneLine(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', '?');
  // U+0080 to U+009F are control characters too, and terminals obey them.
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    if (line[i] == '\xC2' && (static_cast<unsigned char>(line[i + 1]) & 0xE0U) == 0x80U) {
      line.replace(i, 2, "?");
    }
  }
  return line;
}

std::string shellWord(const std::string& word) {
  constexpr std::string_view plain = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+./";
  return !word.empty() && word.find_first_not_of(plain) == std::string::npos
             ? word
             : "'" + boost::algorithm::replace_all_copy(word, "'", R"('\'')") + "'";
}

std::string listSome(std::span<const std::string> items, std::size_t most) {
  const std::string text = fmt::format("{}", fmt::join(items.first(std::min(most, items.size())), ", "));
  return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

std::string titleOf(const Result& result) {
  return oneLine(fmt::format("{} {} on {} with {} in {}", verdict::nameOf(result.judgement.verdict),
                             result.caseName, result.device, result.build, result.precision));
}

std::string titleOf(const RunProblem& problem) {
  return oneLine(fmt::format("ERROR {} on {}{}{}", problem.kindName(), problem.device,
                             problem.build.empty() ? "" : " with ", problem.build));
}

std::string countVerdicts(std::span<const Result* const> results) {
  std::vector<verdict::Verdict> verdicts(results.size());
  std::ranges::transform(results, verdicts.begin(), [](const Result* r) { return r->judgement.verdict; });
  return listCounts(verdicts);
}

std::string countVerdicts(const RunRecord& run) { return listCounts(verdictsOf(run)); }

std::string identify(const DeviceInfo& device) {
  return device.isCpu()
             ? device.label
             : fmt::format("{} ({})", device.label, joinKnown({fact("PCI", device.pciAddress), device.uuid}));
}

std::string formatDevice(const DeviceInfo& device) {
  const std::string label = fmt::format("{:<7} ", oneLine(device.label));
  if (device.isCpu() && !device.smiIndex) {
    return label + joinKnown({device.name, device.capability}) + "\n";
  }
  const std::string memory = device.freeBytes ? fmt::format("{} of {} MB free", megabytes(*device.freeBytes),
                                                            megabytes(device.memoryBytes))
                                              : fmt::format("{} MB", megabytes(device.memoryBytes));
  return fmt::format(
      "{}{}\n        {}\n        {}\n", label,
      joinKnown({device.name, fact("capability", device.capability), memory}),
      joinKnown({fact("CUDA index", device.cudaIndex), fact("nvidia-smi index", device.smiIndex),
                 fact("PCI", device.pciAddress), device.uuid}),
      joinKnown({fact("compute mode", device.computeMode), fact("ECC", device.hasEcc),
                 fact("watchdog", device.hasWatchdog), fact("driver", device.driverVersion),
                 fact("for CUDA up to", device.driver)}));
}

std::string formatOpening(const RunRecord& run) {
  std::string text = run.notice.empty() ? "" : oneLine(run.notice) + "\n";
  text += joinKnown({"pmecheck " + run.version, run.started, run.system}) + "\n";
  if (run.devices.size() <= kMostDevicesListed) {
    for (const DeviceInfo& device : run.devices) {
      text += formatDevice(device);
    }
  }
  for (const auto& [name, build] : run.builds) {
    text += "build   " + joinKnown({name, build.compiler, build.fft}) + "\n";
  }
  return text + "\n";
}

std::string formatResult(const Result& result) {
  const verdict::Verdict verdict = result.judgement.verdict;
  std::string text =
      oneLine(fmt::format("{:<6} {:<22} {} {} {}  {}", verdict::nameOf(verdict), result.caseName,
                          result.device, result.build, result.precision, result.judgement.reason));
  // Amber's drivers count these words.
  if (verdict == verdict::Verdict::fail) {
    text += fmt::format("\n       possible FAILURE:  check {}.dif", oneLine(result.file));
  } else if (verdict == verdict::Verdict::error) {
    text += kErrorMark;
  }
  return text + "\n";
}

std::string formatProblem(const RunProblem& problem) {
  const std::string line = fmt::format("ERROR  {:<22} {}{}{}  {}", problem.kindName(), problem.device,
                                       problem.build.empty() ? "" : " ", problem.build, problem.reason);
  return fmt::format("{}{}\n", oneLine(line), kErrorMark);
}

std::string formatSection(const Section& section) {
  if (section.table.empty() && section.lines.empty()) {
    return {};
  }
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : section.table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      widths[i] = std::max(widths[i], row[i].size());
    }
  }
  std::string text = "\n" + oneLine(section.title) + "\n";
  for (const std::vector<std::string>& row : section.table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += fmt::format("  {:<{}}", oneLine(row[i]), i + 1 < row.size() ? widths[i] : 0);
    }
    text += "\n";
  }
  for (const std::string& line : section.lines) {
    text += "  " + oneLine(line) + "\n";
  }
  return text;
}

std::string formatCounts(const RunRecord& run) {
  const std::vector<verdict::Verdict> verdicts = verdictsOf(run);
  const auto count = [&](verdict::Verdict verdict) { return std::ranges::count(verdicts, verdict); };
  return fmt::format(
      "\n{} file comparisons passed\n{} file comparisons failed\n{} tests experienced errors\n"
      "{} of the passes were rounding drift; {} skipped, {} unsure\n",
      count(verdict::Verdict::pass) + count(verdict::Verdict::drift), count(verdict::Verdict::fail),
      count(verdict::Verdict::error), count(verdict::Verdict::drift), count(verdict::Verdict::skip),
      count(verdict::Verdict::unsure));
}

}  // namespace pmecheck::results
