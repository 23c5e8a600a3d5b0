#include "report/mail/redactor.h"

#include <pwd.h>
#include <regex.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

#include "base/environment.h"
#include "base/text_file.h"

namespace pmecheck::report {
namespace {

/// Keeps the first group of each match, and replaces the rest. std::regex would recurse once for each
/// character of a long word.
std::string replaceMatches(const std::string& text, const char* pattern, std::string_view with) {
  regex_t compiled{};
  regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE);
  const std::unique_ptr<regex_t, void (*)(regex_t*)> owner(&compiled, regfree);
  std::string out;
  std::string_view rest = text;
  std::array<regmatch_t, 2> match{};
  const auto finds = [&] {
    match[0] = {0, static_cast<regoff_t>(rest.size())};
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): REG_STARTEND passes the size
    return regexec(&compiled, rest.data(), match.size(), match.data(), REG_STARTEND) == 0;
  };
  while (finds()) {
    out.append(rest.substr(0, match[1].rm_eo)).append(with);
    rest.remove_prefix(match[0].rm_eo);
  }
  return out.append(rest);
}

/// In any case of letters, but not inside a longer word, and not as a key of JSON.
std::string replaceWords(const std::string& text,
                         const std::vector<std::pair<std::string, std::string>>& words) {
  const std::string lower = lowerCase(text);
  const auto isLetter = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  const auto followsEscape = [&](std::size_t i) { return i >= 2 && text[i - 2] == '\\'; };
  std::string out;
  for (std::size_t i = 0; i < text.size();) {
    const auto isHere = [&](const auto& word) {
      const std::size_t end = i + word.first.size();
      return lower[i] == word.first[0] && lower.compare(i, word.first.size(), word.first) == 0 &&
             !isLetter(end) && lower.compare(end, 2, "\":") != 0;
    };
    const auto found =
        isLetter(i - 1) && !followsEscape(i) ? words.end() : std::ranges::find_if(words, isHere);
    if (found == words.end()) {
      out += text[i++];
    } else {
      out += found->second;
      i += found->first.size();
    }
  }
  return out;
}

/// A report's own words name nobody, and it could not be read without them.
bool isTelling(const std::string& name) {
  constexpr auto common = std::to_array<std::string_view>(
      {"root",  "user",     "host",      "home",  "test",   "cpu",       "gpu",   "cuda", "nvidia",
       "linux", "pmecheck", "localhost", "node",  "run",    "build",     "card",  "case", "pass",
       "drift", "fail",     "error",     "skip",  "unsure", "any",       "all",   "true", "false",
       "null",  "code",     "audit",     "stage", "repeat", "reference", "water", "soak"});
  const bool isLabel =
      name.size() == 4 && name.starts_with("gpu") && std::isdigit(static_cast<unsigned char>(name[3])) != 0;
  return name.size() > 1 && name.find_first_not_of("0123456789.") != std::string::npos && !isLabel &&
         std::ranges::count(common, name) == 0;
}

}  // namespace

Redactor::Redactor(const std::vector<std::string>& homes, const std::vector<std::string>& users,
                   const std::vector<std::string>& hosts)
    : isOn_(true) {
  for (const std::string& home : homes) {
    if (const std::string bare = home.substr(0, home.find_last_not_of('/') + 1); bare.starts_with('/')) {
      homes_.emplace_back(lowerCase(bare), "/home/USER");
    }
  }
  const auto add = [&](const std::string& name, const std::string& with) {
    if (isTelling(lowerCase(name))) {
      names_.emplace_back(lowerCase(name), with);
    }
  };
  for (const std::string& user : users) {
    add(user, "USER");
  }
  for (std::size_t i = 0; i < hosts.size(); ++i) {
    add(hosts[i], "HOST" + std::to_string(i + 1));
    add(hosts[i].substr(0, hosts[i].find('.')), "HOST" + std::to_string(i + 1));
  }
  std::ranges::stable_sort(names_, std::greater{}, [](const auto& name) { return name.first.size(); });
}

Redactor Redactor::forThisMachine(std::vector<std::string> otherHosts) {
  std::vector<std::string> homes{environmentVariable("HOME").value_or("")};
  std::vector<std::string> users{environmentVariable("USER").value_or(""),
                                 environmentVariable("LOGNAME").value_or("")};
  if (const passwd* const account = getpwuid(getuid())) {  // NOLINT(concurrency-mt-unsafe): its only caller
    homes.emplace_back(account->pw_dir);
    users.emplace_back(account->pw_name);
  }
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  otherHosts.emplace_back(host.data());
  return {homes, users, otherHosts};
}

std::string Redactor::operator()(std::string text) const {
  if (!isOn_) {
    return text;
  }
  text = replaceMatches(text, "()[[:alnum:]._+-]{1,64}@[[:alnum:]-]+(\\.[[:alnum:]-]+)+", "USER@HOST");
  text = replaceMatches(text, "([[:xdigit:]]{8})(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}", "");
  text = replaceMatches(text, R"((serial([ _-]?(number|no\.?))?"? *[:=] *"?)[[:alnum:]-]+)", "SERIAL");
  text = replaceMatches(replaceWords(text, homes_), R"((/(home[[:digit:]]*|users)/)[^/[:space:]"'\:,;)]+)",
                        "USER");
  return replaceWords(text, names_);
}

}  // namespace pmecheck::report
