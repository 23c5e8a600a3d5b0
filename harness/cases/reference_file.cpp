#include "cases/reference_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "base/errors.h"
#include "base/fortran.h"

namespace pmecheck::cases {
namespace {

std::uint64_t readCount(const XmlFile& file, pugi::xml_node node, const char* name) {
  const std::string text = file.attribute(node, name);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), std::to_address(text.end()), value);
  if (error != std::errc{} || end != std::to_address(text.end())) {
    file.fail(node, fmt::format("{}=\"{}\" is not a whole number", name, text));
  }
  return value;
}

/// Rows of <step> with a column for each term that the element names. Other terms are zero.
std::vector<Energies> readTable(const XmlFile& file, pugi::xml_node table) {
  std::vector<std::size_t> columns;
  std::istringstream names(file.attribute(table, "terms"));
  for (std::string name; std::getline(names, name, ',');) {
    columns.push_back(static_cast<std::size_t>(std::ranges::find(kTermNames, name) - kTermNames.begin()));
    if (columns.back() == kTermCount) {
      file.fail(table, fmt::format("'{}' is not an energy term", name));
    }
  }
  std::vector<Energies> rows;
  for (const pugi::xml_node node : table.children("step")) {
    Energies& row = rows.emplace_back();
    row.step = static_cast<int>(readCount(file, node, "n"));
    for (std::size_t k = 0; const double value : file.numbers(node, columns.size())) {
      row.terms[columns[k++]] = value;
    }
  }
  if (rows.empty()) {
    file.fail(table, fmt::format("<{}> has no <step>", table.name()));
  }
  return rows;
}

void writeTable(pugi::xml_node table, const verdict::Reference& reference, const verdict::Envelope& rows,
                std::string_view format) {
  std::vector<std::size_t> columns;
  std::vector<std::string_view> names;
  for (std::size_t k = 0; k < kTermCount; ++k) {
    if (std::ranges::any_of(rows, [&](const auto& row) { return row[k] != 0; })) {
      columns.push_back(k);
      names.push_back(kTermNames[k]);
    }
  }
  table.append_attribute("terms") = fmt::format("{}", fmt::join(names, ",")).c_str();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::vector<double> values(columns.size());
    std::ranges::transform(columns, values.begin(), [&](std::size_t k) { return rows[i][k]; });
    pugi::xml_node step = table.append_child("step");
    step.append_attribute("n") = reference.trajectory[i].step;
    step.text() = fmt::format(fmt::runtime(format), fmt::join(values, " ")).c_str();
  }
}

verdict::Envelope termsOf(const std::vector<Energies>& rows) {
  verdict::Envelope terms(rows.size());
  std::ranges::transform(rows, terms.begin(), &Energies::terms);
  return terms;
}

}  // namespace

InputHashes readInputHashes(const XmlFile& file) {
  InputHashes hashes;
  for (const pugi::xml_node input : file.root().children("input")) {
    hashes[file.attribute(input, "role")] = file.attribute(input, "xxh3-128");
  }
  return hashes;
}

void checkInputs(const InputHashes& own, const InputHashes& saved) {
  if (const auto [mine, theirs] = std::ranges::mismatch(own, saved); own != saved) {
    throw RunError(fmt::format(
        "the reference no longer matches its inputs: the {} has changed; restore that file, or remake the "
        "reference with pmecheck bless",
        mine != own.end() ? mine->first : theirs->first));
  }
}

pugi::xml_node startReference(pugi::xml_document& document, const verdict::Reference::Provenance& provenance,
                              const InputHashes& hashes) {
  pugi::xml_node root = document.append_child("reference");
  root.append_attribute("format") = kReferenceFormat;
  pugi::xml_node origin = root.append_child("provenance");
  origin.append_attribute("date") = provenance.date.c_str();
  origin.append_attribute("program") = provenance.program.c_str();
  origin.text() = markupText(provenance.reason).c_str();
  for (const auto& [role, hash] : hashes) {
    pugi::xml_node input = root.append_child("input");
    input.append_attribute("role") = role.c_str();
    input.append_attribute("xxh3-128") = hash.c_str();
  }
  return root;
}

verdict::Reference readReference(const Path& path) {
  const XmlFile file(path, "reference", kReferenceFormat);
  const pugi::xml_node root = file.root();
  verdict::Reference reference;
  const pugi::xml_node provenance = file.child(root, "provenance");
  reference.provenance = {file.attribute(provenance, "date"), file.attribute(provenance, "program"),
                          provenance.child_value()};
  reference.inputHashes = readInputHashes(file);
  const pugi::xml_node pairs = file.child(root, "pairs");
  reference.pairs = {readCount(file, pairs, "count"), readCount(file, pairs, "checksum")};
  for (const pugi::xml_node stage : root.children("stage")) {
    reference.digests.push_back(
        {file.attribute(stage, "name"), file.attribute(stage, "quantity"), file.numbers(stage)});
  }
  reference.trajectory = readTable(file, file.child(root, "trajectory"));
  for (const Precision precision : kRoundings) {
    const pugi::xml_node envelope =
        root.find_child_by_attribute("envelope", "precision", std::string(nameOf(precision)).c_str());
    if (envelope.empty()) {
      file.fail(root, fmt::format("has no <envelope> for {}", nameOf(precision)));
    }
    const std::vector<Energies> rows = readTable(file, envelope);
    if (!std::ranges::equal(rows, reference.trajectory, {}, &Energies::step, &Energies::step)) {
      file.fail(envelope, "<envelope> does not have the steps of <trajectory>");
    }
    reference.envelopes[precision] = termsOf(rows);
  }
  if (const pugi::xml_node conservation = root.child("conservation"); !conservation.empty()) {
    reference.conservation = file.numbers(conservation, 1).front();
  }
  return reference;
}

std::string formatReference(const verdict::Reference& reference) {
  pugi::xml_document document;
  pugi::xml_node root = startReference(document, reference.provenance, reference.inputHashes);
  pugi::xml_node pairs = root.append_child("pairs");
  pairs.append_attribute("count") = reference.pairs.count;
  pairs.append_attribute("checksum") = reference.pairs.checksum;
  for (const verdict::Digest& digest : reference.digests) {
    pugi::xml_node stage = root.append_child("stage");
    stage.append_attribute("name") = digest.stage.c_str();
    stage.append_attribute("quantity") = digest.quantity.c_str();
    stage.text() = fmt::format("{}", fmt::join(digest.values, " ")).c_str();
  }
  writeTable(root.append_child("trajectory"), reference, termsOf(reference.trajectory), "{}");
  for (const auto& [precision, rows] : reference.envelopes) {
    pugi::xml_node envelope = root.append_child("envelope");
    envelope.append_attribute("precision") = std::string(nameOf(precision)).c_str();
    writeTable(envelope, reference, rows, "{:.3g}");
  }
  if (reference.conservation) {
    root.append_child("conservation").text() = fmt::format("{:.3g}", *reference.conservation).c_str();
  }
  return textOf(document);
}

}  // namespace pmecheck::cases
