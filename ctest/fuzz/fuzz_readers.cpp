// libFuzzer's entry for the reader that READER names. It puts that reader's samples in the folder CORPUS.

#include <cstdint>
#include <cstdlib>

#include "base/errors.h"
#include "support/readers.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): one thread
  static const pmecheck::test::FileReader& reader = pmecheck::test::fileReaders().at(std::getenv("READER"));
  try {
    reader.read(std::string(data, data + size));
  } catch (const pmecheck::InputError&) {
    return 0;
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  // NOLINTBEGIN(concurrency-mt-unsafe): one thread
  for (const std::string& sample : pmecheck::test::fileReaders().at(std::getenv("READER")).samples) {
    pmecheck::writeFile(pmecheck::Path(std::getenv("CORPUS")) / pmecheck::hashOf(sample), sample);
  }
  // NOLINTEND(concurrency-mt-unsafe)
  return 0;
}
