#include "formats/amber/mdin.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/fortran.h"
#include "formats/amber/group_input.h"
#include "formats/amber/namelist.h"

namespace pmecheck::formats {
namespace {

/// Takes an option's value, and returns what is wrong with it, or nothing.
using Option = std::function<std::string(const std::string&)>;
using Options = std::map<std::string, Option>;

constexpr std::string_view kNotAnMdin = "has no line that starts with &cntrl, so it is not an mdin file";
constexpr int kAnyCount = std::numeric_limits<int>::max() / 2;
constexpr std::size_t kLongestMask = 255;

template <class Number>
Option within(Number& target, double lowest, double highest) {
  return [&target, lowest, highest](const std::string& text) -> std::string {
    const std::optional<double> value = parseReal(text);
    if (std::is_integral_v<Number> ? !parseInteger(text) : !value) {
      return std::is_integral_v<Number> ? "is not a whole number" : "is not a number";
    }
    if (!value || *value < lowest || *value > highest) {
      return fmt::format("is outside the supported range, {:g} to {:g}", lowest, highest);
    }
    target = static_cast<Number>(*value);
    return {};
  };
}

/// An option of which only these values are implemented.
Option only(const std::vector<double>& values, int* target = nullptr) {
  return [values, target](const std::string& text) -> std::string {
    const std::optional<double> value = parseReal(text);
    if (!value) {
      return "is not a number";
    }
    if (std::ranges::find(values, *value) == values.end()) {
      return fmt::format("is not implemented; use {:g}", fmt::join(values, " or "));
    }
    if (target != nullptr) {
      *target = static_cast<int>(*value);
    }
    return {};
  };
}

/// An option that changes no result of sander's either, given the values allowed for the others.
std::string inert(const std::string& /*text*/) { return {}; }

Options controlOptions(Mdin& in, RestraintGroup& restraint) {
  const auto mask = [&restraint](const std::string& text) {
    restraint.mask = trimmed(text);
    return std::string(text.size() > kLongestMask ? "is longer than the 255 characters that sander reads"
                                                  : "");
  };
  const auto restarts = [&in](const std::string& text) {
    std::string problem = within(in.ntwr, -kAnyCount, kAnyCount)(text);
    in.numbersRestarts = in.ntwr < 0;
    in.ntwr = std::abs(in.ntwr);
    return problem;
  };
  Options options{
      {"imin", only({0, 1}, &in.imin)},
      {"maxcyc", within(in.maxcyc, 0, kAnyCount)},
      {"ncyc", within(in.ncyc, 0, kAnyCount)},
      {"ntmin", only({0, 1, 2}, &in.ntmin)},
      {"nsnb", within(in.nsnb, 0, kAnyCount)},
      {"dx0", within(in.dx0, 0, 1e3)},
      {"drms", within(in.drms, 0, 1e9)},
      {"ntwx", within(in.ntwx, 0, kAnyCount)},
      {"ntwf", within(in.ntwf, 0, kAnyCount)},
      {"ntwprt", within(in.ntwprt, 0, kAnyCount)},
      {"ntxo", only({1, 2}, &in.ntxo)},
      {"ioutfm", only({0, 1}, &in.ioutfm)},
      {"iwrap", only({0, 1}, &in.iwrap)},
      {"ntr", only({0, 1}, &in.ntr)},
      {"restraint_wt", within(restraint.weight, 0, 1e6)},
      {"restraintmask", mask},
      {"gamma_ln", within(in.gammaLn, 0, 1e4)},
      {"ig", within(in.ig, -1, std::numeric_limits<int>::max())},
      {"nmropt", only({0, 1}, &in.nmropt)},
      {"barostat", only({1, 2}, &in.barostat)},
      {"mcbarint", within(in.mcbarint, 1, kAnyCount)},
      {"irest", only({0, 1}, &in.irest)},
      {"ntx", only({1, 5, 7}, &in.ntx)},
      {"nstlim", within(in.nstlim, 0, kAnyCount)},
      {"t", within(in.t, -1e12, 1e12)},
      {"dt", within(in.dt, 1e-9, 0.1)},
      {"nscm", within(in.nscm, 0, kAnyCount)},
      {"vlimit", within(in.vlimit, -1e9, 1e9)},
      {"ntpr", within(in.ntpr, 0, kAnyCount)},
      {"ntwe", within(in.ntwe, 0, kAnyCount)},
      {"ntwr", restarts},
      {"ntb", only({1, 2}, &in.ntb)},
      {"cut", within(in.cut, 1, 100)},
      {"ntc", only({1, 2}, &in.ntc)},
      {"ntf", only({1, 2}, &in.ntf)},
      {"tol", within(in.tol, 1e-13, 1e-2)},
      {"jfastw", only({0, 4}, &in.jfastw)},
      {"ntt", only({0, 1, 3}, &in.ntt)},
      {"temp0", within(in.temp0, 0, 1e6)},
      {"tempi", within(in.tempi, 0, 1e6)},
      {"tautp", within(in.tautp, 1e-6, 1e12)},
      {"ntp", only({0, 1}, &in.ntp)},
      {"pres0", within(in.pres0, -1e6, 1e6)},
      {"comp", within(in.comp, 0, 1e6)},
      {"taup", within(in.taup, 1e-6, 1e12)},
  };
  for (const char* name : {"igb", "ibelly", "ntwv", "ntave", "ipol", "ifqnt", "icfe", "idecomp", "csurften",
                           "ntwxm", "ntwvm", "ntwem"}) {
    options.emplace(name, only({0}));
  }
  for (const char* name : {"nrespa", "dielc", "ntrx"}) {
    options.emplace(name, only({1}));
  }
  for (const char* name : {"bellymask", "vrand", "pencut"}) {
    options.emplace(name, inert);
  }
  return options;
}

Options ewaldOptions(Mdin& in) {
  return {
      {"nfft1", within(in.nfft[0], 0, kLargestGrid)},
      {"nfft2", within(in.nfft[1], 0, kLargestGrid)},
      {"nfft3", within(in.nfft[2], 0, kLargestGrid)},
      {"order", only({4, 5, 6}, &in.order)},
      {"ew_coeff", within(in.ewCoeff, 0, 10)},
      {"dsum_tol", within(in.dsumTol, 1e-16, 1e-2)},
      {"opt_infl", only({0, 1}, &in.optInfl)},
      {"vdwmeth", only({0, 1}, &in.vdwmeth)},
      {"netfrc", only({0, 1}, &in.netfrc)},
      // Both ask for erfc, from a table or exact; here it is always good to rounding.
      {"eedmeth", only({1, 3})},
      {"eedtbdns", inert},
      // The list is rebuilt whenever it could miss a pair, whatever its skin.
      {"skinnb", inert},
      {"nbflag", only({1})},
      {"nbtell", only({0})},
      {"verbose", only({0})},
      {"ew_type", only({0})},
      {"use_pme", only({1})},
      {"frameon", only({1})},
      {"chngmask", only({1})},
  };
}

void apply(const TextFile& file, const Namelist& list, const Options& options) {
  for (const Setting& setting : list.settings) {
    const auto option = options.find(setting.name);
    if (option == options.end()) {
      file.fail(setting.line,
                fmt::format("{} in &{} is unknown or not implemented", setting.name, list.name));
    }
    if (const std::string problem = option->second(setting.value); !problem.empty()) {
      file.fail(setting.line, fmt::format("{}={} {}", setting.name, setting.value, problem));
    }
  }
}

/// Returns whether this one ends the list of changes.
bool readWeights(const TextFile& file, const Namelist& list, Mdin& in) {
  std::string type;
  Ramp ramp;
  const auto takeType = [&](const std::string& text) -> std::string {
    type = lowerCase(trimmed(text));
    return type == "temp0" || type == "end" ? "" : "is not implemented; use TEMP0 or END";
  };
  apply(file, list,
        {{"type", takeType},
         {"istep1", within(ramp.firstStep, 0, kAnyCount)},
         {"istep2", within(ramp.lastStep, 0, kAnyCount)},
         {"value1", within(ramp.from, 0, 1e6)},
         {"value2", within(ramp.to, 0, 1e6)},
         {"iinc", only({0})},
         {"imult", only({0})}});
  if (type.empty() || (ramp.lastStep != 0 && ramp.lastStep < ramp.firstStep)) {
    file.fail(list.line, "&wt needs a type, and an istep2 that is not before istep1");
  }
  if (type == "temp0") {
    in.ramps.push_back(ramp);
  }
  return type == "end";
}

Options optionsOf(const TextFile& file, const Namelist& list, Mdin& in, RestraintGroup& restraint) {
  if (list.name == "cntrl") {
    return controlOptions(in, restraint);
  }
  if (list.name == "ewald") {
    return ewaldOptions(in);
  }
  if (list.name == "debugf") {
    return {{"do_debugf", only({0, 1}, &in.doDebugf)}, {"dumpfrc", only({0, 1}, &in.dumpfrc)}};
  }
  if (list.name == "rst") {
    return {{"iat", only({0})}};
  }
  file.fail(list.line, fmt::format("the namelist &{} is not implemented", list.name));
}

/// The defaults that depend on other settings, and what sander overrules.
void complete(Mdin& in) {
  in.ntb = in.ntb < 0 ? in.ntp + 1 : in.ntb;
  in.netfrc = in.netfrc < 0 ? static_cast<int>(in.imin == 0 && in.ntr == 0) : in.netfrc;
  in.nscm = in.ntr == 1 ? 0 : in.nscm;
  in.nsnb = in.nsnb == 0 ? 25 : in.nsnb;
  in.ntpr = in.ntpr == 0 ? 50 : in.ntpr;
}

void checkCombinations(const TextFile& file, const Mdin& in) {
  const auto forbid = [&](bool isSo, std::string_view cause) {
    if (isSo) {
      file.fail(cause);
    }
  };
  forbid(in.ntb != in.ntp + 1,
         fmt::format("ntb={} does not go with ntp={}; use ntb={}", in.ntb, in.ntp, in.ntp + 1));
  forbid(in.imin == 0 && in.irest == 1 && in.ntx == 1, "irest=1 needs the restart's velocities; use ntx=5");
  forbid(in.ntf == 2 && in.ntc == 1,
         "ntf=2 with ntc=1 leaves hydrogens with neither a bond nor a constraint; use ntc=2");
  forbid(in.doDebugf == 1 && in.dumpfrc == 0, "do_debugf=1 is implemented only with dumpfrc=1");
  forbid(in.imin == 0 && in.gammaLn > 0 && in.ntt != 3, "gamma_ln is for Langevin dynamics; use ntt=3");
  forbid(!in.ramps.empty() && in.nmropt == 0,
         "sander reads &wt only with nmropt=1; set that, or remove the &wt");
  forbid(in.imin == 0 && in.ntp == 1 && in.barostat == 2 && in.temp0 == 0, "barostat=2 needs temp0 above 0");
}

}  // namespace

Mdin skimMdin(const TextFile& file) {
  Mdin in;
  RestraintGroup unused;
  Options options = controlOptions(in, unused);
  options["nstlim"] = within(in.nstlim, 0, std::numeric_limits<int>::max());
  const std::vector<Namelist> lists = readNamelists(file, Strictness::lenient);
  const auto control = std::ranges::find(lists, "cntrl", &Namelist::name);
  if (control == lists.end()) {
    file.fail(kNotAnMdin);
  }
  for (const Setting& setting : control->settings) {
    if (const auto option = options.find(setting.name); option != options.end()) {
      option->second(setting.value);
    }
  }
  complete(in);
  return in;
}

Mdin readMdin(const TextFile& file) {
  Mdin in;
  in.fileName = file.name();
  in.text = file.text();
  RestraintGroup restraint;
  std::set<std::string> seen;
  bool haveWeightsEnded = false;
  const std::vector<Namelist> lists = readNamelists(file);
  for (const Namelist& list : lists) {
    if (list.name == "wt") {
      const bool isEnd = readWeights(file, list, in);
      if (haveWeightsEnded && !isEnd) {
        file.fail(list.line, "sander would skip this &wt; move it before the one with type='END'");
      }
      haveWeightsEnded = isEnd;
      continue;
    }
    const Options options = optionsOf(file, list, in, restraint);
    if (!seen.insert(list.name).second) {
      file.fail(list.line, fmt::format("a second &{} namelist; join the two", list.name));
    }
    apply(file, list, options);
  }
  if (!seen.contains("cntrl")) {
    file.fail(kNotAnMdin);
  }
  if (in.ntr == 1) {
    in.restraints =
        restraint.mask.empty() ? readGroupInput(file, lists.back().lastLine + 1, in) : std::vector{restraint};
  }
  complete(in);
  checkCombinations(file, in);
  return in;
}

}  // namespace pmecheck::formats
