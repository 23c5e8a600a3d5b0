#include "report/mail/redactor.h"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <cctype>

#include "base/environment.h"
#include "base/text_file.h"
#include "report/mail/pattern.h"

namespace pmecheck::report {
namespace {

using Kind = Redactor::Kind;

constexpr std::array kAliasStems{"USER", "HOST", "ACCOUNT", "ADDRESS", "DIR", "SERIAL"};

/// In the expressions below, <start> is the start of a word, which in JSON may follow a "\n"; <is> stands
/// between a key and its value; <name> may be a list such as n[01-04],gpu7. What is before \K stays.
Pattern patternOf(const std::string& expression) {
  static const std::map<std::string, std::string> parts{
      {"<start>", R"((?:(?<![A-Za-z0-9])(?<!\\)|(?<=\\[nt])))"},
      {"<is>", R"([ \t]*[:=][ \t]*(?:\\?["'](?=\w))?\K)"},
      {"<name>", R"((?:\w++(?:[.-]?\[[\d,-]+\])?)(?:[.,-]?\w++(?:[.-]?\[[\d,-]+\])?)*+)"},
      {"<octet>", R"((?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d))"},
      {"<folder>", R"([\w.+@%~#\x80-\xff-]++)"}};
  return Pattern(
      Pattern("<[a-z]+>").replace(expression, [](const std::string& part) { return parts.at(part); }));
}

/// In this order: an address holds a host, and a host's first label may stand alone.
const std::vector<std::pair<Kind, Pattern>>& rules() {
  static const std::vector<std::pair<Kind, Pattern>> all{
      {Kind::address, patternOf(R"(<start>[a-z]{2,10}://[^\s"'\\<>)]+)")},
      {Kind::address, patternOf(R"(<start>[\w.+-]{1,64}@(?:[A-Za-z0-9-]+\.){1,9}[A-Za-z]{2,}+(?!\w))")},
      // A prompt. Amber's masks, such as :WAT@O, have a colon or capitals.
      {Kind::user, patternOf(R"(<start>(?<![:,._-])[a-z][\w.-]{0,63}(?=@[a-z0-9][\w.-]))")},
      {Kind::host, patternOf(R"(USER\d+@\K<name>)")},
      // Not a version, nor numbers that have run together.
      {Kind::address,
       patternOf(R"((?i)<start>(?<!\.|version |version: |cufft |cuda )(?:<octet>\.){3}<octet>(?!\w|\.\d))")},
      {Kind::address,
       patternOf(R"((?i)<start>(?<!:)(?=[a-f:]{0,40}\d)(?:(?:[\da-f]{2}:){5,19}[\da-f]{2}(?![\w:])|)"
                 R"((?:[\da-f]{1,4}:){7}[\da-f]{1,4}|(?:[\da-f]{1,4}:){1,6}(?::[\da-f]{1,4}){1,6})(?!\w))")},
      // Only the last label tells a host from a file such as mdout.dhfr.save.
      {Kind::host,
       patternOf(R"((?i)<start>(?<![._-])(?!run\.|mdout\.)(?:[\w-]{1,63}\.){1,9})"
                 R"((?:com|org|net|edu|gov|mil|io|local|localdomain|internal|lan|cluster|)"
                 R"((?:ac|co|com|edu|gov|org|res)\.[a-z]{2}|[\w-]{1,63}\.(?:ar|at|au|be|br|ca|ch|cl|cn|cz|)"
                 R"(de|dk|es|eu|fi|fr|gr|hk|hu|ie|il|it|jp|kr|lu|mx|nl|no|nz|pt|ru|se|sg|si|tw|uk|us|za)))"
                 R"((?![\w-]|\.\w))")},
      {Kind::host,
       patternOf(
           R"((?i)<start>(?:host_?name|(?:batch|submit|exec|local|remote)[ _]?host|node_?(?:list|name)|)"
           R"(cluster(?:_?name)?|(?:compiled|built) on|[a-z]+_host)<is>(?![\d.]+\s)<name>)")},
      // After these words there is often prose, which has no digits.
      {Kind::host,
       patternOf(
           R"((?i)<start>(?:(?:host|nodes?|machine|server)<is>|(?:host|node|(?:running|executing|started) on) +\K))"
           R"((?!gpu\d\b)(?=[a-z][\w.-]{0,63}[\d[])<name>)")},
      // As Slurm, Open MPI, NCCL and uname name a node.
      {Kind::host,
       patternOf(
           R"((?:error: \K<name>(?=: tasks? \d)|\*\*\* (?:JOB|STEP) \S+ ON \K<name>|slurmstepd-\K<name>|)"
           R"(\[\K(?!(?:GNU)?[Mm]akefile)[A-Za-z][\w.-]*+(?=:\d{3,}[\]:])|^[A-Za-z][\w.-]*+(?=:\d+:\d+ \[\d)|)"
           R"(Linux \K[A-Za-z][\w.-]*+(?= \d+\.\d)|(?i:host): \K[\w.-]++(?= +pid:)))")},
      {Kind::host, patternOf(R"(<start>(?:node|nid|login|compute|cn)-?(?=[\d[])(?:\[[\d,-]+\]|[\w-]++))")},
      {Kind::user,
       patternOf(R"((?i)<start>(?:user(?:_?(?:name|id))?|logname|login|owner|(?:compiled|built) by)<is>)"
                 R"((?![\d.]+(?![\w(]))<name>)")},
      {Kind::user,
       patternOf(
           R"((?:/(?:home\d*|[Uu]sers)/|<start>~(?=[a-z])|(?i:[ug]id|(?:user|group)id)=\w+\((?!\d))\K[\w.-]++)")},
      {Kind::account,
       patternOf(
           R"((?i)<start>(?:account(?:_name)?|project|partition|queue|qos|reservation|job_?name)<is><name>)")},
      {Kind::account,
       patternOf(R"((?:--account|#(?:SBATCH|PBS) +-A|(?:srun|sbatch|salloc) (?:\S+ ){0,20}?-A) +\K<name>)")},
      {Kind::serial, patternOf(R"((?i)serial(?:[ _-]?(?:number|no\.?))?"?<is>(?=[a-z-]*\d)[a-z\d-]+)")}};
  return all;
}

/// Such a name says nothing of anybody, and a report could not be read without it.
bool couldBeEvidence(const std::string& name) {
  static const Pattern words(
      R"(^(?:.|[\d.]+(?:[de][+-]?\d+)?|nan|inf|infinity|gpu\d|root|user|host|home|tests?|cpu|gpu|cuda|nvidia|linux|)"
      R"(amber|sander|pmemd|gromacs|lammps|openmm|pmecheck|mdout|localhost|unknown|node|run|build|card|case|)"
      R"(pass|passed|drift|fail|failed|failure|error|skip|unsure|any|all|true|false|null|code|audit|stage|step|)"
      R"(repeat|reference|water|soak|default|normal|short|long|debug|main|time|energy|bond|angle|ewald|ci)$)");
  return words.isIn(name);
}

/// A folder that every system has, or a file or program whose name is a part of the evidence.
bool isPublic(const std::string& part, bool isLast) {
  static const Pattern folders(
      R"(^(?:\.{0,2}|~|home|[Uu]sers|scratch|tmp|usr|local|opt|bin|lib(?:64|exec)?|share|include|src|dev|null|proc|)"
      R"(sys|etc|tests?|build|logs|cases|reference|pmecheck|[\w]+-linux-gnu|(?i:cuda|amber(?:tools)?|gromacs|lammps|pmemd)[\d._-]*)$)");
  static const Pattern files(
      R"(^(?:(?:Run\.|md(?:in|out|crd)|pmemd|sander|gmx|lmp|python|nvidia|lib.*\.so).*|.+\.(?:dif|diff|save|log|out|mdout|in|)"
      R"(mdin|json|xml|nc|rst7?|prmtop|parm7|[Ff]90|cu|cpp|[ch]|py|sh))$)");
  return folders.isIn(part) || (isLast && files.isIn(part));
}

bool isAlias(const std::string& name) {
  static const Pattern alias(R"(^~?(?:USER|HOST|ACCOUNT|ADDRESS|DIR|SERIAL)\d+$)");
  return alias.isIn(name);
}

}  // namespace

std::string Redactor::learn(Kind kind, const std::string& name) {
  if (name.empty() || isAlias(name)) {
    return name;
  }
  auto& aliases = aliases_[kind];
  const auto [entry, isNew] = aliases.emplace(
      name, fmt::format("{}{}", kAliasStems.at(static_cast<std::size_t>(kind)), aliases.size() + 1));
  if (isNew && (kind == Kind::user || kind == Kind::host || kind == Kind::account)) {
    const std::string whole = lowerCase(name);
    for (const std::string& form : {whole, kind == Kind::host ? whole.substr(0, whole.find('.')) : whole}) {
      if (!form.empty() && !couldBeEvidence(form)) {
        names_.emplace(form, entry->second);
      }
    }
  }
  const auto known = names_.find(lowerCase(name));
  return known == names_.end() ? entry->second : known->second;
}

void Redactor::learnThisMachine() {
  learn(Kind::user, environmentVariable("USER").value_or(""));
  learn(Kind::user, environmentVariable("LOGNAME").value_or(""));
  if (const passwd* const account = getpwuid(getuid())) {  // NOLINT(concurrency-mt-unsafe): its only caller
    learn(Kind::user, account->pw_name);
    const std::string facts = account->pw_gecos == nullptr ? "" : account->pw_gecos;
    learn(Kind::user, facts.substr(0, facts.find(',')));  // the full name
  }
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  learn(Kind::host, host.data());
}

std::vector<std::string> Redactor::names() const {
  std::vector<std::string> all(names_.size());
  std::ranges::transform(names_, all.begin(), [](const auto& entry) { return entry.first; });
  return all;
}

std::string Redactor::hideFolders(const std::string& path) {
  const std::size_t end = path.find_last_not_of('.') + 1;  // before a sentence's full stop
  std::vector<std::string> parts;
  boost::algorithm::split(parts, path.substr(0, end), [](char c) { return c == '/'; });
  std::string out;
  for (const std::string& part : parts) {
    const bool isLast = &part == &parts.back();
    out += testNames_.contains(part) || isPublic(part, isLast) ? part : learn(Kind::folder, part);
    out += isLast ? path.substr(end) : "/";
  }
  return out;
}

/// In any case of letters, but not inside a longer word, and not as a key of JSON or the label of a number.
std::string Redactor::hideNames(const std::string& text) const {
  static const Pattern key(R"(\A(?:":| *= *(?:[-+.]*\d|\*|(?i:nan|inf))))");
  std::set<std::size_t, std::greater<>> lengths;
  for (const auto& [name, alias] : names_) {
    lengths.insert(name.size());
  }
  const std::string lower = lowerCase(text);
  const auto isLetter = [&](std::size_t i) {
    return i < text.size() && std::isalnum(static_cast<unsigned char>(text[i])) != 0;
  };
  std::string out;
  for (std::size_t i = 0; i < text.size();) {
    const auto isName = [&](std::size_t length) {
      return i + length <= text.size() && !isLetter(i + length) && names_.contains(lower.substr(i, length)) &&
             !key.isIn(text.substr(i + length, 40));
    };
    const bool startsWord = !isLetter(i - 1) || (i >= 2 && text[i - 2] == '\\');
    const auto length = startsWord ? std::ranges::find_if(lengths, isName) : lengths.end();
    out += length == lengths.end() ? text.substr(i, 1) : names_.at(lower.substr(i, *length));
    i += length == lengths.end() ? 1 : *length;
  }
  return out;
}

std::string Redactor::operator()(std::string text) {
  static const Pattern uuidTail(R"((?i)[\da-f]{8}\K(?:-[\da-f]{4}){3}-[\da-f]{12})");
  // Amber's drivers name a test by its folder below the tree's root.
  static const Pattern testFolder(
      R"((?:^cd (?![/~.])|/(?i:amber|pmemd)[\w.-]*/test/|/test/cuda/)\K[\w./+-]+)");
  // Not kcal/mol, </tag>, ./Run.dhfr or an item of a dif of XML. A folder's name may have a blank in it.
  static const Pattern path = patternOf(
      R"((?:(?:(?<![\w.)*/<\x80-\xff]|In item: )|(?<=\\[nt]|-[IL]))(?:/|\.\./|~\w*/)|--(?:suite|engine|build|out)[ =]'?(?:\w+:)?\K))"
      R"((?:<folder>(?: (?![-.\d]|kcal/|kJ/)<folder>)?/+)++(?:<folder>)?|--suite[ =]'?\K<folder>)");
  text = uuidTail.replace(text, [](const std::string&) { return ""; });
  for (const auto& [kind, pattern] : rules()) {
    text = pattern.replace(text, [this, as = kind](const std::string& name) { return learn(as, name); });
  }
  text = testFolder.replace(text, [&](const std::string& folders) {
    for (const Path& part : Path(folders)) {
      testNames_.insert(part.string());
    }
    return folders;
  });
  return hideNames(path.replace(text, [&](const std::string& found) { return hideFolders(found); }));
}

}  // namespace pmecheck::report
