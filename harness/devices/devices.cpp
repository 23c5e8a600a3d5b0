#include "devices/devices.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>
#include <utility>

#include "base/environment.h"
#include "base/errors.h"
#include "devices/kernel_cards.h"
#include "devices/machine.h"
#include "devices/missing_cards.h"
#include "devices/numbering.h"
#include "devices/sensors.h"
#include "results/text.h"

namespace pmecheck::devices {
namespace {

enum class Kind : std::uint8_t { cpu, gpu };

/// Adds every device that the builds of this kind see.
void addDevices(ChosenDevices& chosen, Kind kind, const std::vector<Build>& builds, double timeout) {
  bool hasBuild = false;
  for (const Build& build : builds) {
    if (build.isCuda() != (kind == Kind::gpu)) {
      continue;
    }
    hasBuild = true;
    try {
      worker::Inventory inventory = Worker(build, {}, timeout).inventory();
      inventory.build.checksum = checksumOf(build);
      chosen.builds[build.name] = inventory.build;
      for (DeviceInfo& device : inventory.devices) {
        device.host = describeHost();
        const auto known = std::ranges::find(chosen.devices, device.uuid,
                                             [](const ChosenDevice& s) { return s.device.uuid; });
        (known == chosen.devices.end() ? chosen.devices.emplace_back(ChosenDevice{device, {}}) : *known)
            .builds.push_back(build);
      }
      if (inventory.devices.empty()) {
        throw RunError("the driver shows no card; check nvidia-smi and CUDA_VISIBLE_DEVICES");
      }
    } catch (const RunError& error) {
      chosen.problems[build.name] = error.what();
    }
  }
  for (const ChosenDevice& target : chosen.devices) {
    for (const Build& build : builds) {
      if (build.isCuda() == (kind == Kind::gpu) && build.isCuda() != target.device.isCpu() &&
          std::ranges::count(target.builds, build.name, &Build::name) == 0) {
        chosen.problems.try_emplace(
            build.name,
            fmt::format("it does not see {}, which another build sees; look for Xid lines in dmesg",
                        results::identify(target.device)));
      }
    }
  }
  if (!hasBuild && kind == Kind::gpu) {
    chosen.problems["cuda"] =
        "there is no CUDA worker among the builds; install the CUDA Toolkit 12 or later, put nvcc on PATH "
        "and build again";
  } else if (!hasBuild) {
    chosen.problems["cpu"] = "there is no CPU worker among the builds; add cpu to --build, or build again";
  }
}

/// Adds what only NVML knows, and accounts for the cards that CUDA does not show.
void addStatus(ChosenDevices& chosen, const std::vector<CardStatus>& cards, const std::string& nvmlFault) {
  std::vector<DeviceInfo> visible;
  for (ChosenDevice& target : chosen.devices) {
    if (const auto status = statusOf(target.device, cards)) {
      target.device.smiIndex = status->device.smiIndex;
      target.device.freeBytes = status->device.freeBytes;
      target.device.driverVersion = status->device.driverVersion;
      target.device.serial = status->device.serial;
      target.device.vbios = status->device.vbios;
    }
    visible.push_back(target.device);
  }
  const auto variable = environmentVariable("CUDA_VISIBLE_DEVICES");
  std::vector<std::string> missing = findMissingCards(variable, visible, cards);
  if (!nvmlFault.empty()) {
    missing.push_back(fmt::format("NVML, which tells what cards there are, did not answer: {}.", nvmlFault));
  }
  std::vector<int> denied;
  for (const CardStatus& card : cards) {
    if (card.access == CardStatus::Access::denied) {
      denied.push_back(card.device.smiIndex.value_or(0));
    } else if (std::ranges::count(visible, card.device.smiIndex, &DeviceInfo::smiIndex) == 0) {
      chosen.hidden.emplace_back(card.device).label = variable ? "hidden" : "unseen";
    }
  }
  chosen.notes = explainNumbering(variable, visible, chosen.hidden);
  if (!denied.empty()) {
    chosen.notes.push_back(fmt::format(
        "NVML has no permission for GPU {}, as is usual in a job or container that was given other cards.",
        fmt::join(denied, ", ")));
  }
  if (!visible.empty()) {
    chosen.missing = fmt::to_string(fmt::join(missing, " "));
    return;
  }
  missing.insert(missing.begin(), chosen.notes.begin(), chosen.notes.end());
  for (auto& [build, problem] : chosen.problems) {
    problem += missing.empty() ? "" : fmt::format(" {}", fmt::join(missing, " "));
  }
}

/// Why the CPU may not take the place of a card; empty if it may.
std::string whyCardIsExpected(bool isAskedFor, const ChosenDevices& chosen) {
  if (isAskedFor) {
    return "A card was asked for";
  }
  const std::vector<std::string> cards = cardsInMachine();
  if (!cards.empty()) {
    return fmt::format("This machine has an NVIDIA card ({})", results::listSome(cards, 4));
  }
  return chosen.hidden.empty() ? "" : "nvidia-smi shows a card";
}

bool isNamedBy(const DeviceInfo& device, const std::string& word) {
  return word == device.label || "gpu" + word == device.label ||
         (word.size() > 4 && word[3] == '-' && lowerCase(device.uuid).starts_with(word));
}

void keepNamedCards(ChosenDevices& chosen, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const auto count = std::ranges::count_if(
        chosen.devices, [&](const ChosenDevice& s) { return isNamedBy(s.device, word); });
    if (word != "cpu" && word != "gpu" && count != 1 && !chosen.devices.empty()) {
      throw InputError(fmt::format(
          "--device {} names {} of the {} visible cards; pmecheck devices lists them. {}", word,
          count == 0 ? "none" : "more than one", chosen.devices.size(), fmt::join(chosen.notes, " ")));
    }
  }
  std::erase_if(chosen.devices, [&](const ChosenDevice& target) {
    return std::ranges::none_of(
        words, [&](const std::string& word) { return word == "gpu" || isNamedBy(target.device, word); });
  });
}

void checkWords(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const std::string_view index = std::string_view(word).substr(word.starts_with("gpu") ? 3 : 0);
    const bool isCard = !word.empty() && index.find_first_not_of("0123456789") == std::string_view::npos;
    if (!isCard && !word.starts_with("gpu-") && !word.starts_with("mig-") && word != "cpu" &&
        !(word == "auto" && words.size() == 1)) {
      throw InputError(
          fmt::format("--device takes auto alone, or a list of gpu, cpu, indices and UUIDs, not '{}'", word));
    }
  }
}

}  // namespace

bool DeviceSelection::takesEveryCard() const {
  return std::ranges::any_of(
      devices, [](const std::string& word) { return lowerCase(word) == "auto" || lowerCase(word) == "gpu"; });
}

ChosenDevices chooseDevices(const DeviceSelection& selection) {
  std::vector<std::string> words(selection.devices.size());
  std::ranges::transform(selection.devices, words.begin(), lowerCase);
  checkWords(words);
  const std::vector<Build> builds =
      selection.builds.empty() ? installedBuilds() : findBuilds(selection.builds);
  const bool isAuto = words.front() == "auto";
  const bool isAskedFor =
      selection.needsCard || !cardsNamedIn(environmentVariable("CUDA_VISIBLE_DEVICES").value_or("")).empty();
  if (isAuto) {
    const bool namesOnlyCpu = !selection.builds.empty() && std::ranges::none_of(builds, &Build::isCuda);
    words = {namesOnlyCpu && !isAskedFor ? "cpu" : "gpu"};
  }

  ChosenDevices chosen;
  if (std::ranges::any_of(words, [](const std::string& word) { return word != "cpu"; })) {
    auto asking = std::async(std::launch::async, [&] {
      SensorReader reader(selection.timeout);
      std::vector<CardStatus> cards = reader.read();
      return std::pair(std::move(cards), reader.fault());
    });
    addDevices(chosen, Kind::gpu, builds, selection.timeout);
    const auto [cards, nvmlFault] = asking.get();
    addStatus(chosen, cards, nvmlFault);
    keepNamedCards(chosen, words);
    if (!selection.takesEveryCard() && !chosen.missing.empty()) {
      chosen.notes.push_back(std::exchange(chosen.missing, {}));
    }
  }
  // A card that is there but unusable is an error, not a reason to test something else.
  if (isAuto && chosen.devices.empty() && selection.builds.empty()) {
    const std::string why = whyCardIsExpected(isAskedFor, chosen);
    for (auto& [build, problem] : chosen.problems) {
      problem += fmt::format("{} {}, so the CPU does not take its place; --device cpu runs on the CPU.",
                             problem.ends_with('.') ? "" : ".", why);
    }
    if (why.empty()) {
      chosen = {.notice = "No GPU here: this run is on the CPU, and says nothing about any card."};
      words = {"cpu"};
    }
  }
  if (std::ranges::find(words, "cpu") != words.end()) {
    addDevices(chosen, Kind::cpu, builds, selection.timeout);
  }
  return chosen;
}

std::string argumentsFor(const std::string& caseName, const results::Result& result,
                         const DeviceSelection& selection, const std::optional<Path>& suite) {
  const auto byPath = std::ranges::find_if(
      selection.builds, [&](const std::string& word) { return word.ends_with("/" + result.build); });
  return fmt::format("--case {} --device {} --precision {} --build {}{}", results::shellWord(caseName),
                     result.device, result.precision,
                     results::shellWord(byPath == selection.builds.end() ? result.build : *byPath),
                     suite ? " --suite " + results::shellWord(suite->string()) : "");
}

}  // namespace pmecheck::devices
