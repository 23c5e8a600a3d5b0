#include "support/files.h"
#include "support/readers.h"
#include "triage/print.h"

namespace pmecheck::test {

std::map<std::string, FileReader> withTriageReaders(std::map<std::string, FileReader> readers) {
  const auto read = [](const std::string& bytes) {
    static const Scratch kFolder;
    const triage::Triage found = triage::triage({kFolder.write("test.log", bytes)});
    triage::formatText(found);
    triage::formatJson(found);
  };
  for (const auto& [name, samples] :
       std::map<std::string, std::vector<std::string>>{{"ctest", {"LastTest.log", "ctest.log"}},
                                                       {"gtest", {"gtest.log"}},
                                                       {"gmxtest", {"gmxtest.log"}},
                                                       {"gmx_check", {"checkforce.out", "checkpot.out"}},
                                                       {"installation", {"installation.log"}}}) {
    readers[name].read = read;
    for (const std::string& sample : samples) {
      readers[name].samples.push_back(readFile(sourceDir() / "ctest/triage/logs" / sample));
    }
  }
  return readers;
}

}  // namespace pmecheck::test
