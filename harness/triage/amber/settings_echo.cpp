#include "triage/amber/settings_echo.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "diff/readers/series_reader.h"
#include "report/mail/pattern.h"

namespace pmecheck::triage {
namespace {

/// One of these is in each line of an mdout's "CONTROL DATA", and in nearly each of an mdin.
constexpr std::string_view kEchoedNames =
    "imin nmropt ntx irest ntrx ntxo ntpr ntave ntwr iwrap ntwx ntwv ntwe ntwf ioutfm ntwprt idecomp "
    "rbornstat ntf ntb "
    "igb nsnb ipol gbsa iesp dielc cut intdiel extdiel saltcon offset gbalpha gbbeta rdt rgbmax surften alpb "
    "scnb scee "
    "ibelly ntr restraint_wt restraintmask bellymask maxcyc ncyc ntmin dx0 drms nstlim nscm nrespa dt vlimit "
    "ig ntt "
    "temp0 tempi tautp gamma_ln vrand ntp pres0 comp taup barostat mcbarint csurften gamma_ten ninterface "
    "ntc jfastw tol "
    "verbose ew_type nbflag use_pme vdwmeth eedmeth netfrc nfft1 nfft2 nfft3 order dsum_tol ew_coeff skinnb "
    "fswitch "
    "icfe ifsc clambda klambda scalpha scbeta ifmbar timask1 timask2 scmask1 scmask2 ifqnt numexchg timlim "
    "iscale lj1264";

/// `isAmongEchoes` says that the dif has other such lines.
bool isEcho(std::string_view line, bool isAmongEchoes) {
  static const report::Pattern kBanner(R"(^\s*Amber +\d+ +(?:SANDER|PMEMD)|Setting random seed to)");
  static const report::Pattern kOfNamelist(R"(^\s*(?:/|&end|[a-z]\w* *=.*,.*)\s*$)");
  static const report::Pattern kName(R"((\w+) *=)");
  static const report::Pattern kNamelist(R"((?i)^\s*&(?:cntrl|ewald|wt|rst|qmmm|pb)\b)");
  static const report::Pattern kEwald(
      R"(^\s*(?:NFFT1 *=|Cutoff *=.* Tol *=|Ewald Coefficient *=|Interpolation order *=))");
  for (std::string_view rest = line; const auto name = kName.find(rest);) {
    const std::string_view word = (*name)[1];
    // A result may be called "offset" or "order" too, but has no comma on its line.
    const bool isPlainWord = diff::isAmong(word, "cut offset comp order tol verbose dt");
    const bool isAmberOnly = word.size() > 2 && (word.starts_with("NT") || word.starts_with("NS"));
    if (diff::isAmong(isAmberOnly ? lowerCase(word) : std::string(word), kEchoedNames) &&
        (!isPlainWord || isAmongEchoes || contains(line, ",") || word == "tol")) {
      return true;
    }
    rest.remove_prefix(static_cast<std::size_t>(name->front().end() - rest.begin()));
  }
  return kNamelist.find(line) || kEwald.find(line) || kBanner.find(line) ||
         (isAmongEchoes && kOfNamelist.find(line));
}

/// Each setting's values: as typed, and as the engine took it.
struct EchoedSetting {
  std::set<std::string> saved;
  std::set<std::string> fresh;
  diff::SettingKind kind = diff::SettingKind::physics;
};

void takeSide(std::vector<DifLine>& side, std::set<std::string> EchoedSetting::* values,
              std::map<std::string, EchoedSetting>& settings) {
  std::string text = "|\n";
  std::erase_if(side, [&](const DifLine& line) {
    const bool echoes = isEcho(line.text, /*isAmongEchoes=*/true);
    const std::string_view words = trimmed(line.text);
    if (echoes) {
      text.append(words.substr(words.starts_with('&') ? std::min(words.find(' '), words.size()) : 0))
          .push_back('\n');
    }
    return echoes;
  });
  diff::Terms terms;
  LineReader lines("the dif", text);
  const std::unique_ptr<diff::SeriesReader> reader = diff::readMdoutExcerpt(lines, terms);
  for (diff::PrintedStep frame; reader->next(frame);) {
  }
  for (const auto& [name, setting] : reader->info().settings) {
    // The reader numbers a name that comes again: "ntxo (2)".
    EchoedSetting& known = settings[name.substr(0, name.find(" ("))];
    const std::optional<diff::Number> number = diff::wholeNumber(setting.text);
    (known.*values).insert(number ? fmt::format("{}", number->value) : setting.text);
    known.kind = setting.kind;
  }
}

}  // namespace

std::vector<diff::SettingChange> takeEchoedSettings(Dif& dif) {
  const auto echoes = [](const DifLine& line) { return isEcho(line.text, /*isAmongEchoes=*/false); };
  if (std::ranges::none_of(dif.saved, echoes) && std::ranges::none_of(dif.fresh, echoes)) {
    return {};
  }
  std::map<std::string, EchoedSetting> settings;
  takeSide(dif.saved, &EchoedSetting::saved, settings);
  takeSide(dif.fresh, &EchoedSetting::fresh, settings);
  std::vector<diff::SettingChange> changes;
  for (const auto& [name, setting] : settings) {
    const auto text = [](const std::set<std::string>& values) {
      return values.empty() ? "not shown" : fmt::format("{}", fmt::join(values, " and "));
    };
    if (setting.saved != setting.fresh) {
      changes.push_back({name, text(setting.saved), text(setting.fresh), setting.kind});
    }
  }
  return changes;
}

}  // namespace pmecheck::triage
