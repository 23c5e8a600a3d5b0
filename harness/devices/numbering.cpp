#include "devices/numbering.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <charconv>
#include <set>

#include "base/text_file.h"

namespace pmecheck::devices {
namespace {

/// What is wrong with one entry of the list; empty if nothing is, as far as these cards tell.
std::string faultOf(std::string_view entry, const std::vector<std::string>& uuids) {
  const auto startingWith = [&](const std::string& start) {
    return std::ranges::count_if(
        uuids, [&](const std::string& uuid) { return lowerCase(uuid).starts_with(lowerCase(start)); });
  };
  // Like the driver, this takes the number that an entry starts with.
  if (int index = 0; std::from_chars(entry.data(), entry.data() + entry.size(), index).ec == std::errc() &&
                     (entry.size() < 8 || startingWith("GPU-" + std::string(entry)) == 0)) {
    if (index < 0) {
      return "is negative";
    }
    return uuids.empty() || static_cast<std::size_t>(index) < uuids.size()
               ? ""
               : fmt::format("is beyond the last index, {}", uuids.size() - 1);
  }
  if (entry.starts_with("MIG-")) {
    return {};
  }
  if (entry.starts_with("GPU-")) {
    const auto count = startingWith(std::string(entry));
    return uuids.empty() || count == 1
               ? ""
               : fmt::format("starts the UUID of {} card", count == 0 ? "no" : "more than one");
  }
  return !entry.empty() && startingWith("GPU-" + std::string(entry)) > 0
             ? "is a UUID without its GPU- in front"
             : "is neither an index nor a UUID";
}

std::vector<std::string> entriesOf(const std::string& list) {
  std::vector<std::string> entries;
  boost::algorithm::split(entries, list, [](char c) { return c == ','; });
  if (entries.back().empty()) {
    entries.pop_back();
  }
  return entries;
}

std::string explainFault(const std::string& list, const std::vector<std::string>& uuids) {
  if (list.empty()) {
    return "CUDA_VISIBLE_DEVICES is set and empty, which hides every card; unset it to see them all.";
  }
  const std::vector<std::string> entries = entriesOf(list);
  std::set<std::string_view> seen;
  for (const std::string& entry : entries) {
    if (const std::string fault = faultOf(trimmed(entry), uuids); !fault.empty()) {
      return fmt::format("In CUDA_VISIBLE_DEVICES={}, '{}' {}; CUDA ends the list there, {}.", list, entry,
                         fault, seen.empty() ? "and so sees no card" : "and ignores the rest");
    }
    if (!seen.insert(trimmed(entry)).second) {
      return fmt::format("CUDA_VISIBLE_DEVICES={} names '{}' twice, and CUDA refuses such a list.", list,
                         entry);
    }
  }
  return {};
}

}  // namespace

std::vector<std::string> cardsNamedIn(const std::string& variable) {
  std::vector<std::string> named;
  for (const std::string& entry : entriesOf(variable)) {
    const std::string word = lowerCase(trimmed(entry));
    // The usual ways to say "no more"; the last is Slurm's for a job without cards.
    if (word.starts_with('-') || word == "none" || word == "void" || word == "nodevfiles") {
      break;
    }
    named.push_back(word);
  }
  std::erase(named, "");
  return named;
}

std::vector<std::string> explainNumbering(const std::optional<std::string>& variable,
                                          std::span<const DeviceInfo> visible,
                                          std::span<const DeviceInfo> hidden) {
  std::vector<std::string> sentences;
  std::vector<std::string> uuids;
  std::vector<std::string> moves;
  bool knowsAll = !hidden.empty();
  for (const DeviceInfo& card : visible) {
    uuids.push_back(card.uuid);
    knowsAll = knowsAll || card.smiIndex;
    if (card.smiIndex && card.cudaIndex && card.smiIndex != card.cudaIndex &&
        !card.uuid.starts_with("MIG-")) {
      moves.push_back(fmt::format("nvidia-smi's GPU {} is device {}", *card.smiIndex, *card.cudaIndex));
    }
  }
  std::ranges::transform(hidden, std::back_inserter(uuids), &DeviceInfo::uuid);
  const std::string renumbered = moves.empty() ? "" : fmt::format(": {}", fmt::join(moves, ", "));
  if (!variable) {
    if (!moves.empty()) {
      sentences.push_back(
          fmt::format("CUDA numbers the fastest card first, and nvidia-smi goes by PCI address{}; "
                      "CUDA_DEVICE_ORDER=PCI_BUS_ID "
                      "makes them agree.",
                      renumbered));
    }
    return sentences;
  }
  if (std::string fault = explainFault(*variable, knowsAll ? uuids : std::vector<std::string>{});
      !fault.empty()) {
    sentences.push_back(std::move(fault));
  }
  if (!visible.empty()) {
    sentences.push_back(fmt::format(
        "CUDA_VISIBLE_DEVICES={} leaves {}{} card(s) visible, and every CUDA program numbers those from 0 in "
        "the "
        "order listed{}.",
        *variable, visible.size(), knowsAll ? fmt::format(" of {}", uuids.size()) : "", renumbered));
  }
  return sentences;
}

}  // namespace pmecheck::devices
