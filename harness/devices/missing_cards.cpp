#include "devices/missing_cards.h"

#include <fmt/format.h>

#include <algorithm>

#include "devices/kernel_cards.h"
#include "devices/numbering.h"

namespace pmecheck::devices {
namespace {

using Access = CardStatus::Access;

/// Why CUDA lacks this card or a part of it; empty if it does not, or is not meant to have it.
std::string explainAbsence(const CardStatus& card, std::span<const DeviceInfo> visible) {
  const auto shown = std::ranges::count(visible, card.device.smiIndex, &DeviceInfo::smiIndex);
  const std::string name = fmt::format("nvidia-smi's GPU {}", card.device.smiIndex.value_or(0));
  if (card.access == Access::lost) {
    return name + " does not answer; look for Xid lines in dmesg.";
  }
  if (card.migInstances == 0 && shown == 0) {
    return name + " is in MIG mode and has no instance, so CUDA cannot use it; make one, or turn MIG off.";
  }
  if (card.migInstances > shown) {
    return fmt::format(
        "{} has {} MIG instances, of which CUDA shows this process {}; run once for each, with its UUID from "
        "nvidia-smi -L in CUDA_VISIBLE_DEVICES.",
        name, card.migInstances.value_or(0), shown);
  }
  return card.access == Access::granted && shown == 0
             ? fmt::format("{} ({}) is not among CUDA's devices; see nvidia-smi -q and dmesg.", name,
                           card.device.uuid)
             : "";
}

std::vector<std::string> missingFromList(const std::string& variable, std::span<const DeviceInfo> visible,
                                         std::span<const CardStatus> nvml) {
  const std::vector<std::string> named = cardsNamedIn(variable);
  const bool isShort = visible.size() < named.size();
  std::vector<std::string> sentences;
  if (isShort) {
    sentences.push_back(fmt::format("CUDA_VISIBLE_DEVICES={} names {} card(s), and CUDA shows {}.", variable,
                                    named.size(), visible.size()));
  }
  // A lost card's index may pass to the next card. In a cgroup the list's indices are not nvidia-smi's.
  const bool numbersAgree = std::ranges::count(nvml, Access::denied, &CardStatus::access) == 0;
  for (const CardStatus& card : nvml) {
    const bool isLost = card.access == Access::lost;
    const bool isNamed =
        numbersAgree && std::ranges::count(named, std::to_string(card.device.smiIndex.value_or(0))) > 0;
    if (isShort ? isLost || card.migInstances : isLost && isNamed) {
      sentences.push_back(explainAbsence(card, visible));
    }
  }
  return sentences;
}

std::vector<std::string> missingFromMachine(std::span<const DeviceInfo> visible,
                                            std::span<const CardStatus> nvml) {
  std::vector<std::string> sentences;
  for (const CardStatus& card : nvml) {
    sentences.push_back(explainAbsence(card, visible));
  }
  // A card that the driver could not start is in neither library's list.
  for (const std::string& address : visible.empty() ? std::vector<std::string>{} : cardsOpenToProcess()) {
    if (std::ranges::count(visible, address, &DeviceInfo::pciAddress) == 0 &&
        std::ranges::count(nvml, address, [](const CardStatus& card) { return card.device.pciAddress; }) ==
            0) {
      sentences.push_back(fmt::format(
          "The driver has a card at PCI {} that CUDA does not show; look for NVRM lines in dmesg.", address));
    }
  }
  return sentences;
}

}  // namespace

std::vector<std::string> findMissingCards(const std::optional<std::string>& variable,
                                          std::span<const DeviceInfo> visible,
                                          std::span<const CardStatus> nvml) {
  std::vector<std::string> sentences =
      variable ? missingFromList(*variable, visible, nvml) : missingFromMachine(visible, nvml);
  std::erase(sentences, "");
  return sentences;
}

}  // namespace pmecheck::devices
