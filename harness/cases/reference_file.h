#pragma once

#include <string>

#include "base/text_file.h"
#include "base/xml.h"
#include "verdict/reference.h"

namespace pmecheck::cases {

inline constexpr int kReferenceFormat = 1;

/// The format is in docs/formats.md. Throws InputError.
using InputHashes = std::map<std::string, std::string>;

InputHashes readInputHashes(const XmlFile& file);
/// Throws RunError that names an input which is not what the reference was made from.
void checkInputs(const InputHashes& own, const InputHashes& saved);
/// The root of a new reference, with what every kind has.
pugi::xml_node startReference(pugi::xml_document& document, const verdict::Reference::Provenance& provenance,
                              const InputHashes& hashes);

verdict::Reference readReference(const Path& path);

std::string formatReference(const verdict::Reference& reference);

}  // namespace pmecheck::cases
