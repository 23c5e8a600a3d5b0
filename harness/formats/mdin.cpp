#include "formats/mdin.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "formats/fortran.h"
#include "formats/namelist.h"

namespace pmecheck {
namespace {

/// Takes an option's value, and returns what is wrong with it, or nothing.
using Option = std::function<std::string(const std::string&)>;
using Options = std::map<std::string, Option>;

constexpr int kAnyCount = std::numeric_limits<int>::max() / 2;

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

Options controlOptions(Mdin& in) {
  Options options{
      {"irest", only({0, 1}, &in.irest)},
      {"ntx", only({1, 5, 7}, &in.ntx)},
      {"nstlim", within(in.nstlim, 0, kAnyCount)},
      {"t", within(in.t, -1e12, 1e12)},
      {"dt", within(in.dt, 1e-9, 0.1)},
      {"nscm", within(in.nscm, 0, kAnyCount)},
      {"vlimit", within(in.vlimit, -1e9, 1e9)},
      {"ntpr", within(in.ntpr, 1, kAnyCount)},
      {"ntwe", within(in.ntwe, 0, kAnyCount)},
      {"ntwr", within(in.ntwr, 0, kAnyCount)},
      {"ntb", only({1, 2}, &in.ntb)},
      {"cut", within(in.cut, 1, 100)},
      {"ntc", only({1, 2}, &in.ntc)},
      {"ntf", only({1, 2}, &in.ntf)},
      {"tol", within(in.tol, 1e-13, 1e-2)},
      {"jfastw", only({0, 4}, &in.jfastw)},
      {"ntt", only({0, 1}, &in.ntt)},
      {"temp0", within(in.temp0, 0, 1e6)},
      {"tempi", within(in.tempi, 0, 1e6)},
      {"tautp", within(in.tautp, 1e-6, 1e12)},
      {"ntp", only({0, 1}, &in.ntp)},
      {"pres0", within(in.pres0, -1e6, 1e6)},
      {"comp", within(in.comp, 0, 1e6)},
      {"taup", within(in.taup, 1e-6, 1e12)},
  };
  for (const char* name : {"imin", "nmropt", "igb", "ntr", "ibelly", "iwrap", "ntwx", "ntwv", "ntwf", "ntave",
                           "ipol", "ifqnt", "icfe", "idecomp", "gamma_ln", "csurften"}) {
    options.emplace(name, only({0}));
  }
  for (const char* name : {"ntxo", "barostat", "nrespa", "dielc", "ntrx"}) {
    options.emplace(name, only({1}));
  }
  for (const char* name : {"ig", "nsnb", "ioutfm", "ntwprt", "maxcyc", "ncyc", "ntmin", "drms", "dx0",
                           "restraint_wt", "restraintmask", "bellymask", "vrand", "mcbarint"}) {
    options.emplace(name, inert);
  }
  return options;
}

Options ewaldOptions(Mdin& in) {
  constexpr int largestGrid = 1024;
  return {
      {"nfft1", within(in.nfft[0], 0, largestGrid)},
      {"nfft2", within(in.nfft[1], 0, largestGrid)},
      {"nfft3", within(in.nfft[2], 0, largestGrid)},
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

Options optionsOf(const TextFile& file, const Namelist& list, Mdin& in) {
  if (list.name == "cntrl") {
    return controlOptions(in);
  }
  if (list.name == "ewald") {
    return ewaldOptions(in);
  }
  if (list.name == "debugf") {
    return {{"do_debugf", only({0, 1}, &in.doDebugf)}, {"dumpfrc", only({0, 1}, &in.dumpfrc)}};
  }
  file.fail(list.line, fmt::format("the namelist &{} is not implemented", list.name));
}

bool endsWeights(const Namelist& list) {
  return list.name == "wt" && list.settings.size() == 1 && lowerCase(list.settings.front().value) == "end";
}

void checkCombinations(const TextFile& file, const Mdin& in) {
  if (in.ntb != in.ntp + 1) {
    file.fail(fmt::format("ntb={} does not go with ntp={}; use ntb={}", in.ntb, in.ntp, in.ntp + 1));
  }
  if (in.irest == 1 && in.ntx == 1) {
    file.fail("irest=1 needs the restart's velocities; use ntx=5");
  }
  if (in.ntx == 1 && in.tempi != 0) {
    file.fail("tempi above 0 (generated velocities) is not implemented; use tempi=0, or ntx=5");
  }
  if (in.ntf == 2 && in.ntc == 1) {
    file.fail("ntf=2 with ntc=1 leaves hydrogens with neither a bond nor a constraint; use ntc=2");
  }
  if (in.doDebugf == 1 && in.dumpfrc == 0) {
    file.fail("do_debugf=1 is implemented only with dumpfrc=1");
  }
}

}  // namespace

Mdin readMdin(const TextFile& file) {
  Mdin in;
  in.fileName = file.name();
  in.text = file.text();
  std::set<std::string> seen;
  for (const Namelist& list : readNamelists(file)) {
    if (endsWeights(list)) {
      continue;
    }
    const Options options = optionsOf(file, list, in);
    if (!seen.insert(list.name).second) {
      file.fail(list.line, fmt::format("a second &{} namelist; join the two", list.name));
    }
    for (const auto& [name, value, line] : list.settings) {
      const auto option = options.find(name);
      if (option == options.end()) {
        file.fail(line, fmt::format("{} in &{} is unknown or not implemented", name, list.name));
      }
      if (const std::string problem = option->second(value); !problem.empty()) {
        file.fail(line, fmt::format("{}={} {}", name, value, problem));
      }
    }
  }
  if (!seen.contains("cntrl")) {
    file.fail("has no line that starts with &cntrl, so it is not an mdin file");
  }
  if (in.ntb < 0) {
    in.ntb = in.ntp + 1;
  }
  checkCombinations(file, in);
  return in;
}

}  // namespace pmecheck
