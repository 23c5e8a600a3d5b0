#pragma once

#include <concepts>
#include <optional>
#include <type_traits>

#include "results/json.h"
#include "results/page.h"

// Each value's JSON keys, once for writing and reading. fields(value, field) calls field(key, member) for
// each; a reader refuses a file that lacks one which is marked kRequired.

namespace pmecheck::results::json {

inline constexpr struct Required {
} kRequired;

template <class T, class Kind>
concept Is = std::same_as<std::remove_const_t<T>, Kind>;

template <class T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

constexpr verdict::Verdict lastOf(verdict::Verdict /*kind*/) { return verdict::Verdict::skip; }
constexpr verdict::Evidence lastOf(verdict::Evidence /*kind*/) { return verdict::Evidence::peers; }
constexpr verdict::Culprit lastOf(verdict::Culprit /*kind*/) { return verdict::Culprit::reference; }

/// In results.json a RunProblem is a result with this precision, and this build if it concerns all.
inline constexpr const char* kAny = "any";

/// The part of a record that goes under "machine".
template <class Record>
struct Machine {
  Record* run;
};

void fields(Is<DeviceInfo> auto& d, const auto& field) {
  field("device", d.label, kRequired);
  field("name", d.name);
  field("uuid", d.uuid);
  field("pci", d.pciAddress);
  field("cuda_index", d.cudaIndex);
  field("nvidia_smi_index", d.smiIndex);
  field("capability", d.capability);
  field("multiprocessors", d.multiprocessors);
  field("memory_bytes", d.memoryBytes);
  field("free_bytes", d.freeBytes);
  field("compute_mode", d.computeMode);
  field("ecc", d.hasEcc);
  field("watchdog", d.hasWatchdog);
  field("driver", d.driverVersion);
  field("driver_cuda", d.driver);
  field("host", d.host);
  field("serial", d.serial);
  field("vbios", d.vbios);
}

void fields(Is<BuildInfo> auto& b, const auto& field) {
  field("compiler", b.compiler);
  field("flags", b.flags);
  field("fft", b.fft);
  field("toolkit", b.toolkit);
  field("flag_set", b.flagSet);
  field("checksum", b.checksum);
}

void fields(Is<verdict::Check> auto& c, const auto& field) {
  field("evidence", c.evidence, kRequired);
  field("stage", c.stage, kRequired);
  field("quantity", c.quantity);
  field("step", c.step);
  field("error", c.error, kRequired);
  field("budget", c.budget, kRequired);
  field("findings", c.findings);
}

void fields(Is<verdict::Blame> auto& b, const auto& field) {
  field("culprit", b.culprit, kRequired);
  field("conclusion", b.conclusion);
  field("evidence", b.evidence);
  field("multiprocessor", b.multiprocessor);
  field("multiprocessors", b.multiprocessors);
  field("address", b.address);
  field("last_address", b.lastAddress);
  field("bits", b.bits);
  field("arithmetic", b.arithmetic);
  field("frequency", b.frequency);
  field("celsius", b.celsius);
  field("core_mhz", b.coreMhz);
  field("memory_mhz", b.memoryMhz);
}

void fields(Is<Coverage> auto& c, const auto& field) {
  field("multiprocessors", c.multiprocessors);
  field("swept", c.swept);
  field("kernels", c.kernels);
  field("heated", c.heated);
  field("free_bytes", c.freeBytes);
  field("tested_bytes", c.testedBytes);
  field("retested_bytes", c.retestedBytes);
  field("load_steps", c.loadSteps);
  field("watts", c.watts);
}

void fields(Is<Result> auto& r, const auto& field) {
  field("case", r.caseName, kRequired);
  field("device", r.device, kRequired);
  field("precision", r.precision, kRequired);
  field("build", r.build, kRequired);
  field("verdict", r.judgement.verdict, kRequired);
  field("reason", r.judgement.reason);
  field("failures", r.judgement.checks);
  field("blame", r.blame);
  field("command", r.command);
  field("coverage", r.coverage);
  field("file", r.file);
  field("seconds", r.seconds);
  field("steps", r.steps);
  field("step_seconds", r.stepSeconds);
  field("steps_run", r.stepsRun);
  field("steps_audited", r.stepsAudited);
  field("largest_relative_difference", r.largestRelativeDifference);
  field("start_error", r.startError);
  field("budget_used", r.budgetUsed);
  field("inputs", r.inputs);
  field("bits", r.bits);
}

template <class Record>
void fields(const Machine<Record>& m, const auto& field) {
  field("system", m.run->system);
  field("environment", m.run->environment);
  field("devices", m.run->devices);
  field("builds", m.run->builds);
}

template <Is<RunRecord> Record>
void fields(Record& r, const auto& field) {
  field("version", r.version);
  field("started", r.started);
  field("complete", r.isComplete, kRequired);
  field("notice", r.notice);
  field("parts", r.parts);
  const Machine<Record> machine{&r};
  field("machine", machine);
  field("results", r.results, kRequired);
}

void fields(Is<verdict::StageBits> auto& s, const auto& field) {
  field("stage", s.stage, kRequired);
  field("hash", s.hash, kRequired);
  field("norm", s.norm);
  field("projections", s.projections);
}

void fields(Is<Point> auto& p, const auto& field) {
  field("step", p.step, kRequired);
  field("value", p.value, kRequired);
}

void fields(Is<Reading> auto& r, const auto& field) {
  field("seconds", r.seconds, kRequired);
  field("used_bytes", r.usedBytes);
  field("celsius", r.celsius);
  field("core_mhz", r.coreMhz);
  field("memory_mhz", r.memoryMhz);
  field("milliwatts", r.milliwatts);
  field("percent_busy", r.percentBusy);
  field("throttle_reasons", r.throttleReasons);
  field("corrected_errors", r.correctedErrors);
  field("uncorrected_errors", r.uncorrectedErrors);
  field("limit_milliwatts", r.limitMilliwatts);
  field("remapped_rows", r.remappedRows);
  field("remap_pending", r.isRemapPending);
  field("remap_failed", r.hasRemapFailed);
  field("pcie_replays", r.pcieReplays);
  field("link_lanes", r.linkLanes);
  field("link_generation", r.linkGeneration);
  field("most_link_lanes", r.mostLinkLanes);
  field("most_link_generation", r.mostLinkGeneration);
  field("xids", r.xids);
}

void fields(Is<Detail> auto& d, const auto& field) {
  field("checks", d.checks, kRequired);
  field("stages", d.stages);
  field("difference", d.difference);
  field("envelope", d.envelope);
  field("audits", d.audits);
  field("differing_lines", d.differingLines);
  field("readings", d.readings);
}

void fields(const DeviceListing& l, const auto& field) {
  field("devices", l.devices);
  field("hidden", l.hidden);
  field("notes", l.notes);
  field("gpu_problem", l.problem);
}

void fields(const Section& s, const auto& field) {
  field("title", s.title);
  field("table", s.table);
  field("lines", s.lines);
}

void fields(const Page::Share& s, const auto& field) {
  field("stage", s.stage);
  field("used", s.used);
}

void fields(const Page::Cell& c, const auto& field) {
  field("name", c.caseName);
  field("verdict", c.verdict);
  field("dif", c.dif);
  field("budgets", c.budgets);
  field("detail", c.detail);
  field("coverage", c.coverage);
  field("blame", c.blame);
}

void fields(const Page::Column& c, const auto& field) {
  field("model", c.model);
  field("cards", c.cards);
  field("build", c.build);
  field("precision", c.precision);
  field("cells", c.cells);
}

void fields(const Page& p, const auto& field) {
  field("title", p.title);
  field("notice", p.notice);
  field("counts", p.counts);
  field("columns", p.columns);
  field("findings", p.findings);
  field("machine", p.machine);
}

}  // namespace pmecheck::results::json
