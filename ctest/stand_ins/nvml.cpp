// A stand-in for libnvidia-ml.so.1 that follows script.h. It has only calls that read.

#include <array>

#include "script.h"
#include "worker/nvml_types.h"

using pmecheck::test::ScriptedCard;
namespace nvml = pmecheck::nvml;

namespace {

template <class T>
int give(T* to, T value) {
  *to = value;
  return 0;
}

int giveText(char* to, unsigned size, const std::string& text) {
  to[text.copy(to, size - 1)] = '\0';
  return 0;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
extern "C" {

int nvmlInit_v2() { return 0; }
int nvmlSystemGetDriverVersion(char* text, unsigned size) {
  return giveText(text, size, pmecheck::environmentVariable("STAND_IN_DRIVER").value_or("580.1"));
}
int nvmlDeviceGetCount_v2(unsigned* count) { return give<unsigned>(count, ScriptedCard::count()); }
int nvmlDeviceGetHandleByIndex_v2(unsigned index, ScriptedCard** card) {
  static std::array<ScriptedCard, 10> cards;
  cards.at(index).index = static_cast<int>(index);
  return cards[index].is("lost") ? 15 : give(card, &cards[index]);
}
int nvmlDeviceGetName(ScriptedCard* card, char* text, unsigned size) {
  return giveText(text, size, card->name());
}
int nvmlDeviceGetUUID(ScriptedCard* card, char* text, unsigned size) {
  return giveText(text, size, card->uuid());
}
int nvmlDeviceGetPciInfo_v3(ScriptedCard* card, nvml::Pci* pci) {
  return give<unsigned>(&pci->bus, 0x10 + card->index);
}
int nvmlDeviceGetComputeMode(ScriptedCard* card, int* mode) { return give(mode, card->computeMode()); }
int nvmlDeviceGetMemoryInfo_v2(ScriptedCard* card, nvml::Memory* memory) {
  return give(memory, {.total = card->memoryBytes(),
                       .free = card->freeBytes(),
                       .used = card->memoryBytes() - card->freeBytes()});
}
int nvmlDeviceGetTemperature(ScriptedCard* card, int /*sensor*/, unsigned* celsius) {
  return give(celsius, card->is("hot") ? 93U : 60U);
}
int nvmlDeviceGetClockInfo(ScriptedCard* card, int /*clock*/, unsigned* mhz) {
  return give(mhz, card->is("hot") ? 900U : 1800U);
}
int nvmlDeviceGetCurrentClocksThrottleReasons(ScriptedCard* card, std::uint64_t* bits) {
  return give<std::uint64_t>(bits, card->is("hot") ? 0x20 : 0);
}
int nvmlDeviceGetTotalEccErrors(ScriptedCard* card, int /*kind*/, int /*counter*/, std::uint64_t* count) {
  static std::uint64_t rising = 7;
  return give<std::uint64_t>(count, card->is("failing-memory") ? ++rising : 7);
}
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
