#include "diff/readers/terms.h"

#include <algorithm>
#include <array>

#include "base/text_file.h"

namespace pmecheck::diff {
namespace {

struct RoleNames {
  Role role;
  std::string_view keys;
  std::string_view prefixes;
};

// Amber's mdout and mden, GROMACS, LAMMPS, NAMD and OpenMM.
constexpr auto kRoleNames = std::to_array<RoleNames>({
    {Role::bond, "bond ub restraint e_bon e_const g96bond morse u-b positionrest. e_bond e_mol", ""},
    {Role::listed,
     "angle dihed imp cmap 1-4nb 1-4eel ehbond e_angle e_dih e_14vdw e_14el e_hbon g96angle properdih. "
     "improperdih. per.imp.dih. ryckaert-bell. cmapdih. lj-14 coulomb-14 e_dihed e_impro imprp cross "
     "restr.angles cbtdih.",
     ""},
    {Role::nonbonded,
     "vdwaals eelec egb epb erism e_vdw e_el lj(sr) coulomb(sr) coul.recip. ljrecip. disper.corr. e_vdwl "
     "e_coul e_long e_pair vdw buck.ham(sr) lj(lr) coulomb(lr) rfexcl.",
     ""},
    {Role::potential, "eptot energy e_pot potential poteng potentialenergy", ""},
    {Role::kinetic, "ektot ekinetic kineticen. kineng kineticenergy kinetic", ""},
    {Role::total, "etot totalenergy toteng total", ""},
    {Role::conserved, "conserveden. econserve", ""},
    {Role::derived, "", "eamber"},
    {Role::remainder,
     "dv/dl dv/dlambda esurf ecavity edisper epolz e_pol exray ekcmt e_tail ecouple pv "
     "boundary misc compullen. dis.rest. dih.rest. anglerest. orient.rest. restraintpot.",
     "sc_ energyat ekcom dvremain dvcoul dvvdw dvbonded dvrestraint dvpot lj- coul- pm3 pm6 am1 rm1 mndo "
     "dftb extern"},
    {Role::virial, "enthalpy", "virial vir-"},
    {Role::temperature, "temp(k) temp temperature", ""},
    {Role::pressure, "press surften pxx pyy pzz pxy pxz pyz #surf*surften gpressure",
     "pressure pres_x pres_y pres_z pres- pres."},
    {Role::volume, "volume boxvolume", ""},
    {Role::extent, "density boxx boxy boxz box-x box-y box-z lx ly lz", ""},
    {Role::force, "rms gmax maximumforce normofforce", ""},
    {Role::time, "time(ps) time", ""},
    {Role::errorEstimate, "constr.rmsd", "ewalderror checkcom dipoleconvergence"},
    {Role::performance,
     "t_solute t_solv cpu s/cpu t/cpu cpuleft speed progress elapsedtime timeremaining hbpair iterations",
     "nb-update wrappingfirst ketrans"},
});

/// What other versions and Amber's minimiser call the same term.
constexpr auto kAliases = std::to_array<std::array<std::string_view, 2>>({
    {"constraint const", "restraint"},
    {"eel elect", "eelec"},
    {"restrictedangles", "restr.angles"},
    {"hbond", "ehbond"},
    {"1-4vdw", "1-4nb"},
    {"1-4elec", "1-4eel"},
});

bool anyWord(std::string_view list, const auto& matches) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(' ', start), list.size());
    if (matches(list.substr(start, end - start))) {
      return true;
    }
    start = end + 1;
  }
  return false;
}

}  // namespace

bool isAmong(std::string_view word, std::string_view list) {
  return anyWord(list, [&](std::string_view listed) { return listed == word; });
}

bool startsWithAny(std::string_view word, std::string_view prefixes) {
  return anyWord(prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

std::string keyOf(std::string_view label) {
  std::string key = lowerCase(label);
  std::erase_if(key, [](char c) { return c == ' ' || c == '\t'; });
  for (const auto& [spellings, usual] : kAliases) {
    if (isAmong(key, spellings)) {
      return std::string(usual);
    }
  }
  return key;
}

Role roleOf(std::string_view key) {
  for (const RoleNames& names : kRoleNames) {
    if (isAmong(key, names.keys) || startsWithAny(key, names.prefixes)) {
      return names.role;
    }
  }
  return Role::other;
}

Term Terms::named(std::string_view label) { return keyed(keyOf(label), label); }

Term Terms::keyed(const std::string& key, std::string_view label) {
  if (const auto known = byKey_.find(key); known != byKey_.end()) {
    return known->second;
  }
  return byKey_[key] = add(std::string(trimmed(label).substr(0, 60)), roleOf(lowerCase(key)));
}

Term Terms::defined(std::string_view label, const std::string& definition) {
  if (const auto same = byKey_.find(definition); same != byKey_.end()) {
    return byKey_.try_emplace(keyOf(label), same->second).first->second;
  }
  const Term term = named(label);
  if (!definition.empty()) {
    byKey_[definition] = term;
  }
  return term;
}

Term Terms::variant(Term term, Term Entry::* link) {
  if (entries_[term].*link == 0) {
    const Term added = add(entries_[term].name, roles_[term]);
    entries_[term].*link = added;
  }
  return entries_[term].*link;
}

Term Terms::add(std::string name, Role role) {
  entries_.push_back({std::move(name)});
  roles_.push_back(role);
  return static_cast<Term>(entries_.size() - 1);
}

}  // namespace pmecheck::diff
