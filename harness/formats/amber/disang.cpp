#include "formats/amber/disang.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <numbers>

#include "base/errors.h"
#include "base/line_reader.h"

namespace pmecheck::formats {
namespace {

/// The work of a restraint grows as the square of this.
constexpr int kLargestGroup = 1024;

/// What one unit of a bound in the file is. Angles are in degrees there, though their stiffness is per
/// radian.
double unitOfBounds(const FlatWell& well) { return well.groups.size() == 2 ? 1 : std::numbers::pi / 180; }

/// Takes an array of atoms out of the list. Counts from 1, and ends before the first 0.
std::vector<int> takeAtoms(Namelist& list, const std::string& array, Refusals& refusals) {
  std::vector<int> atoms;
  std::erase_if(list.settings, [&](Setting setting) {
    const std::string_view name = setting.name;
    const int first =
        name.starts_with(array + '(') && name.ends_with(')')
            ? parseInteger(name.substr(array.size() + 1, name.size() - array.size() - 2)).value_or(0)
            : static_cast<int>(name == array);
    if (first < 1 || first > kLargestGroup) {
      return false;
    }
    setting.more.insert(setting.more.begin(), setting.value);
    atoms.resize(std::max(atoms.size(), first - 1 + setting.more.size()));
    std::ranges::transform(setting.more, atoms.begin() + first - 1, [&](const std::string& text) {
      if (!parseInteger(text)) {
        refusals.add(setting.line, array + " takes the numbers of atoms");
      }
      return parseInteger(text).value_or(1);
    });
    return true;
  });
  atoms.erase(std::ranges::find(atoms, 0), atoms.end());
  return atoms;
}

/// The atoms of iat, from 0. In place of a negative one stand those of igr1 to igr4.
std::vector<std::vector<int>> takeGroups(Namelist& list, Refusals& refusals) {
  std::vector<std::vector<int>> groups;
  std::ranges::for_each(takeAtoms(list, "iat", refusals), [&](int atom) { groups.push_back({atom}); });
  for (std::size_t k = 0; k < 4; ++k) {
    const std::string array = fmt::format("igr{}", k + 1);
    const std::vector<int> members = takeAtoms(list, array, refusals);
    if (k < groups.size() && groups[k].front() < 0) {
      groups[k] = members;
      if (members.empty() || std::ranges::min(members) < 0 || members.size() > kLargestGroup) {
        refusals.add(list.line, fmt::format("a negative iat({}) needs 1 to {} atoms in {}", k + 1,
                                            kLargestGroup, array));
      }
    } else if (!members.empty()) {
      refusals.add(list.line,
                   fmt::format("sander would skip {}, since iat({}) is not negative", array, k + 1));
    }
  }
  for (std::vector<int>& group : groups) {
    std::ranges::for_each(group, [](int& atom) { atom = std::max(atom, 1) - 1; });
  }
  return groups;
}

}  // namespace

std::vector<FlatWell> wellsIn(const std::vector<Namelist>& lists, Refusals& refusals) {
  // Each takes over the numbers of the one before it.
  FlatWell written;
  Options options{{"rk2", within(written.lowerStiffness, 0, 1e9)},
                  {"rk3", within(written.upperStiffness, 0, 1e9)}};
  for (std::size_t k = 0; k < written.bounds.size(); ++k) {
    options.emplace(fmt::format("r{}", k + 1), within(written.bounds[k], -1e9, 1e9));
  }
  for (const char* feature :
       {"nstep1", "nstep2", "irstyp", "iresid", "ifvari", "ifntyp", "ialtd", "iconstr"}) {
    options.emplace(feature, only({0}));
  }
  for (const char* idle : {"ixpk", "nxpk", "ninc", "imult"}) {
    options.emplace(idle, inert);
  }
  int ir6 = 0;
  options.emplace("ir6", only({0, 1}, &ir6));
  std::vector<FlatWell> wells;
  bool hasEnded = false;
  for (Namelist list : lists) {
    if (list.name != "rst") {
      continue;
    }
    written.groups = takeGroups(list, refusals);
    refusals.apply(list, options);
    const std::size_t count = written.groups.size();
    if (count == 0) {
      hasEnded = true;
    } else if (hasEnded) {
      refusals.add(list.line, "sander would skip this &rst, since an earlier one has no atoms");
    } else if (count < 2 || count > 4 || !std::ranges::is_sorted(written.bounds)) {
      refusals.add(list.line, "&rst needs two to four atoms in iat, and r1 to r4 in rising order");
    } else if (ir6 != 0 &&
               std::ranges::any_of(written.groups, [](const auto& group) { return group.size() > 1; })) {
      refusals.add(list.line, "ir6=1 is not implemented for groups; ir6=0 restrains their centres of mass");
    } else {
      FlatWell& well = wells.emplace_back(written);
      std::ranges::for_each(well.bounds, [&](double& bound) { bound *= unitOfBounds(well); });
    }
  }
  return wells;
}

std::optional<std::string> takeDisang(Mdin& mdin, const Path& folder) {
  if (mdin.disang.empty()) {
    return {};
  }
  const Path path = boost::filesystem::absolute(mdin.disang, boost::filesystem::absolute(folder));
  mdin.disang =
      (boost::filesystem::exists(path) ? path : Path(mdin.fileName).parent_path() / mdin.disang).string();
  const TextFile file = TextFile::read(mdin.disang);
  Refusals refusals(file);
  mdin.wells = wellsIn(readNamelists(file, Strictness::lenient), refusals);
  refusals.addIf(mdin.wells.empty() && !contains(lowerCase(file.text()), "&rst"),
                 "has no &rst, so it is not a file of restraints");
  refusals.throwIfAny();
  return file.hash();
}

std::string formatDisang(const std::vector<FlatWell>& wells) {
  std::string text;
  for (FlatWell well : wells) {
    std::vector<int> iat;
    std::string members;
    for (const std::vector<int>& group : well.groups) {
      iat.push_back(group.size() == 1 ? group.front() + 1 : -1);
      for (std::size_t k = 0; group.size() > 1 && k < group.size(); ++k) {
        members += fmt::format("{}{},", k % 8 != 0 ? "" : fmt::format("\n  igr{}({})=", iat.size(), k + 1),
                               group[k] + 1);
      }
    }
    std::ranges::for_each(well.bounds, [&](double& bound) { bound /= unitOfBounds(well); });
    const auto [r1, r2, r3, r4] = well.bounds;
    text += fmt::format(
        " &rst iat={},{}\n  r1={:.15g}, r2={:.15g},\n  r3={:.15g}, r4={:.15g},\n  rk2={}, rk3={} /\n",
        fmt::join(iat, ","), members, r1, r2, r3, r4, well.lowerStiffness, well.upperStiffness);
  }
  return text;
}

}  // namespace pmecheck::formats
