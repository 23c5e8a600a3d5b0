#include "report/text.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/text_file.h"

namespace pmecheck {

std::string formatDevice(const DeviceInfo& device) {
  if (device.isCpu()) {
    return fmt::format("{}  {}, {}\n", device.label, device.name, device.capability);
  }
  return fmt::format("{}  {}, capability {}, {} MB, PCI {}, driver for CUDA {}, {}\n", device.label,
                     device.name, device.capability, device.memoryBytes >> 20U, device.pciAddress,
                     device.driver, device.uuid);
}

std::string formatOpening(const RunRecord& run) {
  std::string text = run.notice.empty() ? "" : run.notice + "\n";
  text += fmt::format("pmecheck " PMECHECK_VERSION ", {}, {}\n", run.started, run.system);
  for (const DeviceInfo& device : run.devices) {
    text += "device " + formatDevice(device);
  }
  for (const auto& [name, build] : run.builds) {
    text += fmt::format("build  {}  {}, {}\n", name, build.compiler, build.fft);
  }
  return printable(text + "\n");
}

std::string formatResult(const Result& result) {
  const Verdict verdict = result.judgement.verdict;
  std::string text = fmt::format("{:<6} {:<22} {} {} {}  {}\n", nameOf(verdict), result.caseName,
                                 result.device, result.build, result.precision, result.judgement.reason);
  // Amber's drivers count these words.
  if (verdict == Verdict::fail) {
    text += fmt::format("       possible FAILURE:  check {}.dif\n", result.stem());
  } else if (verdict == Verdict::error) {
    text += "       Program error\n";
  }
  return printable(text);
}

std::string formatSummary(const RunRecord& run, const std::string& folder) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count_if(run.results,
                                 [&](const Result& result) { return result.judgement.verdict == verdict; });
  };
  std::string text = "\n";
  for (const Result& result : run.results) {
    if (result.blame) {
      text += fmt::format("Blame for {} on {} in {}: {}\n", result.caseName, result.device, result.precision,
                          result.blame->conclusion);
    }
  }
  text += fmt::format(
      "{} file comparisons passed\n{} file comparisons failed\n{} tests experienced errors\n"
      "{} of the passes were rounding drift; {} skipped, {} unsure\nThe log, outputs and difs are in {}\n",
      count(Verdict::pass) + count(Verdict::drift), count(Verdict::fail), count(Verdict::error),
      count(Verdict::drift), count(Verdict::skip), count(Verdict::unsure), folder);
  return printable(run.notice.empty() ? text : text + run.notice + "\n");
}

}  // namespace pmecheck
