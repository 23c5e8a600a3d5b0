#include "triage/print.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "diff/print.h"
#include "triage/judge/common_words.h"

namespace pmecheck::triage {
namespace {

/// Of one cause, so many different accounts are printed, each with so many names.
constexpr std::size_t kMostAccounts = 20;
constexpr std::size_t kMostNames = 10;
/// So many of the results that are rounding show their numbers.
constexpr std::size_t kMostDrifts = 3;

/// The lines under a result's name.
std::string accountOf(const TriageResult& result) {
  const Finding& finding = result.comparison.decisive();
  std::string text;
  const auto addLine = [&](std::string_view line) {
    text += line.empty() ? "" : fmt::format("      {}\n", line);
  };
  const std::string reason = finding.reason();
  addLine(reason.substr(std::min(finding.cause.size() + 2, reason.size())));
  for (const Finding& other : std::span(result.comparison.findings).subspan(1)) {
    addLine(other.verdict == Verdict::fail || other.verdict == Verdict::error ? "Also, " + other.reason()
                                                                              : "");
  }
  if (!result.comparison.settings.empty()) {
    addLine("Settings changed: " + diff::formatSettings(result.comparison));
  }
  addLine(diff::formatRemedy(finding));
  return text;
}

/// Results with one cause. Those of which the same is to be said stand together.
std::string formatGroup(std::span<const TriageResult> group, const Triage& triage) {
  struct Account {
    std::string text;
    std::string names;
    std::size_t count = 0;
  };
  std::vector<Account> accounts;
  std::size_t others = 0;
  for (const TriageResult& result : group) {
    std::string text = accountOf(result);
    auto account = std::ranges::find(accounts, text, &Account::text);
    if (account == accounts.end() && accounts.size() == kMostAccounts) {
      ++others;
      continue;
    }
    account = account == accounts.end() ? accounts.insert(account, {std::move(text)}) : account;
    if (++account->count <= kMostNames) {
      account->names +=
          fmt::format("  {}{}\n", result.name, result.isIgnored ? " (ignored by its script)" : "");
    }
  }
  const auto more = [](std::size_t count) {
    return count == 0 ? "" : fmt::format("  and {} more; --json lists them\n", count);
  };
  const Finding& finding = group.front().comparison.decisive();
  std::string text = fmt::format("{}  {} ({})\n", nameOf(finding.verdict), finding.cause, group.size());
  if (const std::vector<std::string> words = commonWords(group, triage); !words.empty()) {
    text += fmt::format("  Each has '{}' in its name, and no test that the log shows to pass has.\n",
                        fmt::join(words, "' and '"));
  }
  for (const Account& account : accounts) {
    text += account.names + more(account.count - std::min(account.count, kMostNames)) + account.text;
  }
  return text + more(others) + "\n";
}

/// A test's own numbers are few, and show how near a thing it was.
std::string formatDrifts(const Triage& triage) {
  std::vector<const TriageResult*> drifts;
  std::set<std::string> notes;
  for (const TriageResult& result : triage.results) {
    if (result.comparison.verdict() == Verdict::drift &&
        (result.basis == kByNumbers || result.comparison.decisive().cause != diff::kRounding)) {
      drifts.push_back(&result);
      notes.insert(result.comparison.notes.begin(), result.comparison.notes.end());
    }
  }
  std::string text = fmt::format("DRIFT  {} ({}; --json lists them). {}\n", diff::kRounding,
                                 triage.count(Verdict::drift), diff::kNoAudit);
  for (std::size_t i = 0; i < kMostDrifts && !drifts.empty(); ++i) {
    const auto largest = std::ranges::max_element(
        drifts, {}, [](const TriageResult* result) { return result->comparison.budgetUsed; });
    text += fmt::format("  {}\n{}", (*largest)->name, accountOf(**largest));
    drifts.erase(largest);
  }
  for (const std::string& note : notes) {
    text += fmt::format("  {}\n", note);
  }
  return text + "\n";
}

}  // namespace

std::string formatText(const Triage& triage) {
  std::string text;
  for (auto first = triage.results.begin(); first != triage.results.end();) {
    const Finding& finding = first->comparison.decisive();
    if (finding.verdict == Verdict::drift || finding.verdict == Verdict::pass) {
      break;
    }
    const auto end = std::find_if(first, triage.results.end(), [&](const TriageResult& result) {
      return result.comparison.verdict() != finding.verdict ||
             result.comparison.decisive().cause != finding.cause;
    });
    text += formatGroup({first, end}, triage);
    first = end;
  }
  if (triage.count(Verdict::drift) > 0) {
    text += formatDrifts(triage);
  }
  for (const std::string& note : triage.notes) {
    text += note + "\n";
  }
  if (!triage.otherFiles.empty()) {
    text += fmt::format(
        "Not judged: {} other files, which are no logs and have no saved form; --json lists them.\n",
        triage.otherFiles.size());
  }
  text += fmt::format("{} failed, {} errors, {} unsure, {} skipped, {} drift, {} passed\n",
                      triage.count(Verdict::fail), triage.count(Verdict::error),
                      triage.count(Verdict::unsure), triage.count(Verdict::skip),
                      triage.count(Verdict::drift), triage.count(Verdict::pass) + triage.passed);
  return printable(text);
}

std::string formatJson(const Triage& triage) {
  using Json = nlohmann::ordered_json;
  Json results = Json::array();
  for (const TriageResult& result : triage.results) {
    Json json = {{"name", result.name}, {"judged_by", result.basis}, {"ignored", result.isIgnored}};
    json.update(diff::jsonOf(result.comparison));
    results.push_back(std::move(json));
  }
  return diff::jsonText({{"results", std::move(results)},
                         {"passed", triage.passed},
                         {"other_files", triage.otherFiles},
                         {"notes", std::vector(triage.notes.begin(), triage.notes.end())}});
}

}  // namespace pmecheck::triage
