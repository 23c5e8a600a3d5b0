#include "worker/checkpoint.h"

#include <sstream>

#include "base/errors.h"
#include "base/text_file.h"
#include "worker/job_bytes.h"

namespace pmecheck::worker {
namespace {

constexpr std::string_view kKind = "pmecheck checkpoint ";

/// The sizes stand for the layout, which the bytes depend on.
std::string firstLine() {
  return std::string(kKind) + PMECHECK_VERSION " " + std::to_string(sizeof(md::Scalars)) + " " +
         std::to_string(sizeof(md::MinimiserState)) + "\n";
}

}  // namespace

std::string encodePause(const Pause& pause) {
  std::ostringstream body;
  cereal::BinaryOutputArchive{body}(pause.system, pause.seed, pause.state);
  return firstLine() + hashOf(body.view()) + body.str();
}

Pause decodePause(const std::string& bytes, const std::string& fileName) {
  if (!bytes.starts_with(firstLine())) {
    throw InputError(fileName +
                     (bytes.starts_with(kKind)
                          ? ": is a checkpoint of another release; continue from the restart file instead"
                          : ": is not a checkpoint; an Amber restart goes after -c"));
  }
  const std::size_t start = std::min(firstLine().size() + hashOf("").size(), bytes.size());
  std::istringstream body(bytes.substr(start));
  if (!bytes.starts_with(firstLine() + hashOf(body.view()))) {
    throw InputError(fileName + ": is damaged or cut short");
  }
  Pause pause;
  cereal::BinaryInputArchive{body}(pause.system, pause.seed, pause.state);
  return pause;
}

}  // namespace pmecheck::worker
