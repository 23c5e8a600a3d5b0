#include "engines/printed/engine_reference.h"

#include <fmt/format.h>

#include <boost/filesystem/directory.hpp>
#include <set>

#include "base/errors.h"
#include "cases/reference_file.h"
#include "diff/judge/compare.h"
#include "formats/netcdf.h"

namespace pmecheck::engines {
namespace {

namespace fs = boost::filesystem;

Path folderOf(const cases::Case& entry) { return entry.reference.parent_path() / entry.name; }

/// Text is hashed as TextFile has it, so that a copy saved with CRLF still counts.
std::string hashOfFile(const Path& path) {
  const std::string bytes = readFile(path);
  return trimmed(bytes).empty() || bytes.find('\0') != std::string::npos
             ? hashOf(bytes)
             : TextFile(path.string(), bytes).hash();
}

std::string describeChange(const cases::Case& entry, const cases::EngineSpec& spec,
                           const std::string& precision, const EngineRun& run) {
  try {
    const std::string& name = spec.outputs.front();
    return diff::compareOutputs(savedOutputs(entry, spec, precision).at(name), run.file(name))
        .decisive()
        .reason();
  } catch (const std::runtime_error&) {
    return fs::exists(entry.reference) ? "replaces one that was made from other inputs" : "new";
  }
}

}  // namespace

std::map<std::string, std::string> hashInputs(const cases::EngineSpec& spec) {
  std::map<std::string, std::string> hashes;
  for (const auto& [name, path] : spec.inputs) {
    hashes[name] = hashOfFile(path);
  }
  return hashes;
}

std::map<std::string, Path> savedOutputs(const cases::Case& entry, const cases::EngineSpec& spec,
                                         const std::string& precision) {
  if (!fs::exists(entry.reference)) {
    throw RunError("the case has no reference; make one with pmecheck bless");
  }
  const XmlFile file(entry.reference, "reference", cases::kReferenceFormat);
  cases::checkInputs(hashInputs(spec), cases::readInputHashes(file));
  const pugi::xml_node engine = file.root().find_child_by_attribute("engine", "precision", precision.c_str());
  std::map<std::string, Path> saved;
  for (const std::string& name : spec.outputs) {
    const pugi::xml_node output = engine.find_child_by_attribute("output", "name", name.c_str());
    const Path& path = saved[name] =
        folderOf(entry) / Path(std::string(trimmed(output.child_value()))).filename();
    if (!fs::is_regular_file(path) || hashOfFile(path) != output.attribute("xxh3-128").value()) {
      throw RunError(fmt::format(
          "the reference's {} in {} is missing or has changed; restore it, or remake it with pmecheck bless",
          name, precision));
    }
  }
  return saved;
}

verdict::Judgement blessEngine(const cases::Case& entry, const cases::EngineSpec& spec,
                               const verdict::Reference::Provenance& provenance) {
  pugi::xml_document document;
  pugi::xml_node root =
      cases::startReference(document, {provenance.date, spec.name(), provenance.reason}, hashInputs(spec));
  std::map<std::string, std::string> files;
  std::string changes;
  for (const std::string& precision : spec.precisions) {
    const EngineIdentity identity = EngineIdentity::of(spec, precision);
    pugi::xml_node engine = root.append_child("engine");
    for (const auto& [name, value] : {std::pair{"precision", precision},
                                      {"path", identity.path},
                                      {"xxh3-128", identity.hash},
                                      {"version", identity.version}}) {
      engine.append_attribute(name) = value.c_str();
    }
    if (spec.outputs.empty()) {
      continue;
    }
    const EngineRun first(spec, precision, nullptr);
    std::map<std::string, Path> own;
    for (const std::string& name : spec.outputs) {
      const std::string hash = hashOfFile(own[name] = first.file(name));
      const std::string stored = fmt::format("{}.{:.8}.{}", precision, hash, name);
      files[stored] = readFile(own[name]);
      pugi::xml_node output = engine.append_child("output");
      output.append_attribute("name") = name.c_str();
      output.append_attribute("xxh3-128") = hash.c_str();
      output.text() = stored.c_str();
    }
    results::Result result;
    judgeEngineRuns(spec, own, first, EngineRun(spec, precision, nullptr), {}, result);
    if (!verdict::hasPassed(result.judgement.verdict)) {
      return {result.judgement.verdict, fmt::format("in {}: {}", precision, result.judgement.reason), {}};
    }
    changes += fmt::format("{}{}: {}", changes.empty() ? "" : "; ", precision,
                           describeChange(entry, spec, precision, first));
  }

  // The new files have other names than the old ones, which stay until the list has been replaced.
  std::set<Path> outdated;
  pugi::xml_document old;
  old.load_file(entry.reference.c_str());
  for (const pugi::xpath_node& output : old.select_nodes("/reference/engine/output")) {
    outdated.insert(Path(output.node().child_value()).filename());
  }
  fs::create_directories(folderOf(entry));
  for (const auto& [name, content] : files) {
    writeFile(folderOf(entry) / name, content);
    outdated.erase(name);
  }
  writeFile(entry.reference, textOf(document));
  for (const Path& name : outdated) {
    boost::system::error_code ignored;
    fs::remove(folderOf(entry) / name, ignored);
  }
  return {verdict::Verdict::pass, changes, {}};
}

}  // namespace pmecheck::engines
