#include "report/mail/vendor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "results/conditions.h"
#include "results/text.h"

namespace pmecheck::report {
namespace {

constexpr std::size_t kMostParagraphs = 8;

std::string paragraphOn(const results::RunRecord& run, const DeviceInfo& card, const results::Result& result,
                        const verdict::Blame& blame) {
  std::vector<std::string> facts;
  for (const auto& [name, value] : {std::pair{"serial number: ", &card.serial},
                                    {"", &card.uuid},
                                    {"PCI ", &card.pciAddress},
                                    {"VBIOS ", &card.vbios},
                                    {"driver ", &card.driverVersion}}) {
    if (!value->empty()) {
      facts.push_back(name + *value);
    }
  }
  std::string text = fmt::format("{} ({}) failed a test that started at {}. At fault is {}.", card.name,
                                 fmt::join(facts, ", "), run.started, blame.conclusion);
  const std::string conditions = results::describeConditions(blame);
  text += conditions.empty() ? "" : " The card was at " + conditions + ".";
  text += blame.multiprocessor ? " Multiprocessors are numbered as by %smid." : "";
  text += blame.address ? " Addresses count from the start of the tested memory, and are not physical." : "";
  text += " The test changed no setting of the card.";
  text += result.command.empty() ? "" : " To see it again: " + result.command;
  return "\n" + results::oneLine(text) + "\n";
}

}  // namespace

std::string formatForVendor(const results::RunRecord& run) {
  const results::DeviceIndex devices(run);
  std::set<const DeviceInfo*> told;
  std::string text;
  for (const results::Result& result : run.results) {
    const DeviceInfo* const card = devices.of(result);
    const std::optional<verdict::Blame>& blame = result.blame;
    const bool isPlaced = blame && (blame->frequency || result.coverage);
    if (isPlaced && blame->culprit == verdict::Culprit::card && card != nullptr && !card->isCpu() &&
        told.size() < kMostParagraphs && told.insert(card).second) {
      text += paragraphOn(run, *card, result, *blame);
    }
  }
  return text.empty() ? "" : "\nFor the card's vendor" + text;
}

}  // namespace pmecheck::report
