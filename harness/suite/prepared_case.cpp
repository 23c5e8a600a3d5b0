#include "suite/prepared_case.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>

#include "audit/auditor.h"
#include "formats/errors.h"
#include "suite/reference_file.h"

namespace pmecheck {

PreparedCase::PreparedCase(const Case& entry) : name_(entry.name), inputs_(Inputs::read(entry.inputs)) {
  if (boost::filesystem::exists(entry.reference)) {
    reference_ = readReference(entry.reference);
  }
}

PreparedCase::PreparedCase(std::string name, Inputs inputs, Reference reference)
    : name_(std::move(name)), inputs_(std::move(inputs)), reference_(std::move(reference)) {}

const Reference& PreparedCase::reference() const {
  if (!reference_) {
    throw RunError("the case has no reference; make one with pmecheck bless");
  }
  for (const auto& [role, hash] : inputs_.hashes) {
    if (const auto saved = reference_->inputHashes.find(role);
        saved == reference_->inputHashes.end() || saved->second != hash) {
      throw RunError(fmt::format(
          "the reference no longer matches its inputs: the {} has changed; restore that file, or remake the "
          "reference with pmecheck bless",
          role));
    }
  }
  return *reference_;
}

const Baseline& PreparedCase::baseline() const {
  return baseline_.get([&] { return Baseline(subject()); });
}

const Checks& PreparedCase::referenceChecks() const {
  return referenceChecks_.get([&] { return baseline().compareWith(subject().topology, reference()); });
}

const Expectation& PreparedCase::expectation(Precision precision) const {
  if (precision == Precision::dpdp) {
    return baseline().expectation;
  }
  return expectations_[static_cast<std::size_t>(precision)].get(
      [&] { return Auditor(subject().model).expect(subject().start, precision); });
}

}  // namespace pmecheck
