#include "formats/gromacs/tpr_bytes.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cmath>
#include <cstring>
#include <span>
#include <utility>

namespace pmecheck::formats::gromacs {
namespace {

template <class Integer>
Integer loaded(std::string_view bytes, std::size_t at) {
  Integer value = 0;
  std::memcpy(&value, &bytes[at], sizeof value);
  return boost::endian::big_to_native(value);
}

template <class Integer>
std::string stored(std::initializer_list<Integer> values) {
  std::string bytes;
  for (const Integer value : values) {
    const auto own = std::bit_cast<std::array<char, sizeof value>>(boost::endian::native_to_big(value));
    bytes.append(own.begin(), own.end());
  }
  return bytes;
}

class StoredReals {
 public:
  /// The file begins with its version as text, and then the bytes in a real.
  StoredReals(std::string_view tpr, const TprDump& dump) : tpr_(tpr), dump_(dump) {
    const std::size_t at = tpr.size() < 8 ? 0 : 8 + (std::size_t{loaded<std::uint32_t>(tpr, 4)} + 3) / 4 * 4;
    size_ = at > 0 && at + 4 <= tpr.size() ? loaded<std::uint32_t>(tpr, at) : 0;
    if (size_ != 4 && size_ != 8) {
      dump.fail("this is no GROMACS .tpr");
    }
  }

  /// Goes on after these bytes.
  void moveBehind(const std::string& bytes) {
    next_ = std::min(tpr_.find(bytes), tpr_.size()) + bytes.size();
  }

  /// Looks from the last find onwards and then from the beginning, so asking in the file's order takes one
  /// pass.
  void restore(std::string_view what, std::span<double> values, double lastPlace = 0) {
    const auto fits = [&](std::size_t at) {
      return std::ranges::all_of(values, [&](double printed) {
        const double exact = realAt(std::exchange(at, at + size_));
        return std::abs(exact - printed) <= std::max(lastPlace, 5.001e-6 * std::abs(printed));
      });
    };
    const std::size_t length = values.size() * size_;
    for (std::size_t tried = 0; tried < tpr_.size(); ++tried) {
      if (std::size_t at = (next_ + tried) % tpr_.size(); at + length <= tpr_.size() && fits(at)) {
        std::ranges::generate(values, [&] { return realAt(std::exchange(at, at + size_)); });
        next_ = at;
        return;
      }
    }
    dump_.fail(fmt::format("gmx dump prints {} that the file does not hold", what));
  }

 private:
  [[nodiscard]] double realAt(std::size_t at) const {
    return size_ == 8 ? std::bit_cast<double>(loaded<std::uint64_t>(tpr_, at))
                      : std::bit_cast<float>(loaded<std::uint32_t>(tpr_, at));
  }

  std::string_view tpr_;
  const TprDump& dump_;
  std::size_t size_ = 0;
  std::size_t next_ = 0;
};

void restoreOptions(TprDump& dump, StoredReals& reals, const std::vector<std::string>& keys) {
  std::vector<double> values(keys.size());
  std::ranges::transform(keys, values.begin(), [&](const std::string& key) { return dump.number(key); });
  reals.restore("a value of " + keys.front(), values);
  for (std::size_t k = 0; k < keys.size(); ++k) {
    dump.options[keys[k]] = {fmt::to_string(values[k])};
  }
}

/// The options come last in the file, so of several places with these bytes the last is theirs.
void replaceLast(std::string& tpr, const TprDump& dump, const std::string& from, const std::string& to) {
  const std::size_t at = tpr.rfind(from);
  if (at == std::string::npos) {
    dump.fail(
        "its numbers of steps are not stored as GROMACS 2019 to 2026 store them, so it cannot give frames");
  }
  tpr.replace(at, to.size(), to);
}

}  // namespace

void restoreDigits(TprDump& dump, std::string_view tpr) {
  StoredReals reals(tpr, dump);
  reals.moveBehind(stored({std::bit_cast<std::uint64_t>(dump.number("reppow"))}));
  restoreOptions(dump, reals, {"fudgeQQ"});
  for (TprDump::Parameters& parameters : dump.parameters) {
    // The others are printed with nine digits.
    if (parameters.function == "BONDS" || parameters.function == "ANGLES") {
      reals.restore("force constants", parameters.values);
    }
  }
  for (TprDump::MoleculeType& molecule : dump.moleculeTypes) {
    for (TprDump::Atom& atom : molecule.atoms) {
      reals.restore("masses or charges", atom.values);
    }
  }
  for (TprDump::Block& block : dump.blocks) {
    reals.restore("restraints", block.targets);
  }
  for (std::vector<double>& map : dump.maps) {
    reals.restore("a CMAP grid", map, 5.001e-4);
  }
  reals.restore("positions", dump.positions);
  if (std::ranges::any_of(dump.velocities, [](double v) { return v != 0; })) {
    reals.restore("velocities", dump.velocities);
  }
  restoreOptions(dump, reals, {"ewald-rtol", "ewald-rtol-lj"});
  reals.restore("a box", dump.box);
}

std::string withOutput(std::string tpr, const TprDump& dump, int steps, int frameInterval,
                       int energyInterval) {
  const auto of = [&](const std::string& key) { return static_cast<std::int32_t>(dump.longInteger(key)); };
  replaceLast(
      tpr, dump,
      stored({dump.longInteger("nsteps"), dump.longInteger("init-step")}) + stored({of("simulation-part")}),
      stored<std::int64_t>({steps, 0}));
  const std::string before = stored({of("nstcgsteep"), of("nbfgscorr"), of("nstlog")});
  replaceLast(tpr, dump,
              before + stored({of("nstxout"), of("nstvout"), of("nstfout"), of("nstenergy"),
                               of("nstxout-compressed")}),
              before + stored({frameInterval, frameInterval, frameInterval, energyInterval}));
  return tpr;
}

}  // namespace pmecheck::formats::gromacs
