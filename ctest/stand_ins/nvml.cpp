// A stand-in for libnvidia-ml.so.1 that follows script.h. It has only calls that read.

#include <nvml.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <fstream>

#include "script.h"

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name,
// misc-use-internal-linkage)

/// What the header's handles point to.
struct nvmlDevice_st : pmecheck::test::ScriptedCard {
  int readings = 0;

  /// From its third reading on, which is past the start of a soak.
  [[nodiscard]] bool becomes(const std::string& trait) const { return readings > 2 && is(trait); }
};

struct nvmlEventSet_st {
  nvmlDevice_t card = nullptr;
  bool hasReported = false;
};

namespace {

using Count = unsigned long long;

template <class T>
nvmlReturn_t give(T* to, T value) {
  *to = value;
  return NVML_SUCCESS;
}

nvmlReturn_t giveText(char* to, unsigned size, const std::string& text) {
  to[text.copy(to, size - 1)] = '\0';
  return NVML_SUCCESS;
}

}  // namespace

nvmlReturn_t nvmlInit_v2() { return NVML_SUCCESS; }
nvmlReturn_t nvmlSystemGetDriverVersion(char* text, unsigned size) {
  return giveText(text, size, pmecheck::environmentVariable("STAND_IN_DRIVER").value_or("580.1"));
}
nvmlReturn_t nvmlDeviceGetCount_v2(unsigned* count) { return give<unsigned>(count, nvmlDevice_st::count()); }
nvmlReturn_t nvmlDeviceGetHandleByIndex_v2(unsigned index, nvmlDevice_t* handle) {
  static std::array<nvmlDevice_st, 10> cards;
  nvmlDevice_st& card = cards.at(index);
  card.index = static_cast<int>(index);
  ++card.readings;
  if (card.is("hangs-nvml")) {
    pause();
  }
  if (card.becomes("kills-reader")) {
    _exit(EXIT_FAILURE);
  }
  if (card.is("denied")) {
    return NVML_ERROR_NO_PERMISSION;
  }
  return card.is("lost") || card.becomes("goes-silent") ? NVML_ERROR_GPU_IS_LOST : give(handle, &card);
}
nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t card, char* text, unsigned size) {
  return giveText(text, size, card->name());
}
nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t card, char* text, unsigned size) {
  return giveText(text, size, card->uuid());
}
nvmlReturn_t nvmlDeviceGetPciInfo_v3(nvmlDevice_t card, nvmlPciInfo_t* pci) {
  return give<unsigned>(&pci->bus, 0x10 + card->index);
}
nvmlReturn_t nvmlDeviceGetComputeMode(nvmlDevice_t card, nvmlComputeMode_t* mode) {
  return give(mode, static_cast<nvmlComputeMode_t>(card->computeMode()));
}
nvmlReturn_t nvmlDeviceGetMigMode(nvmlDevice_t card, unsigned* current, unsigned* /*pending*/) {
  return give(current, card->is("mig-empty") || card->is("mig-split") ? 1U : 0U);
}
nvmlReturn_t nvmlDeviceGetMaxMigDeviceCount(nvmlDevice_t /*card*/, unsigned* count) {
  return give(count, 7U);
}
nvmlReturn_t nvmlDeviceGetMigDeviceHandleByIndex(nvmlDevice_t card, unsigned slot, nvmlDevice_t* instance) {
  return card->is("mig-split") && slot % 3 == 1 ? give(instance, card) : NVML_ERROR_NOT_FOUND;
}
nvmlReturn_t nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t card, nvmlMemory_v2_t* memory) {
  return memory->version != nvmlMemory_v2 ? NVML_ERROR_ARGUMENT_VERSION_MISMATCH
                                          : give(memory, {.total = card->memoryBytes(),
                                                          .free = card->freeBytes(),
                                                          .used = card->memoryBytes() - card->freeBytes()});
}
nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t card, nvmlTemperatureSensors_t /*sensor*/,
                                      unsigned* celsius) {
  return give(celsius, card->is("hot") ? 93U : 60U);
}
nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t card, nvmlClockType_t /*clock*/, unsigned* mhz) {
  return give(mhz, card->is("hot") ? 900U : 1800U);
}
nvmlReturn_t nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t card, Count* bits) {
  return give<Count>(bits, card->is("hot") ? 0x20 : 0);
}
nvmlReturn_t nvmlDeviceGetTotalEccErrors(nvmlDevice_t card, nvmlMemoryErrorType_t /*kind*/,
                                         nvmlEccCounterType_t /*counter*/, Count* count) {
  static Count rising = 7;
  return give<Count>(count, card->is("failing-memory") ? ++rising : 7);
}
nvmlReturn_t nvmlDeviceGetSerial(nvmlDevice_t card, char* text, unsigned size) {
  return giveText(text, size, "165482300000" + std::to_string(card->index));
}
nvmlReturn_t nvmlDeviceGetRemappedRows(nvmlDevice_t card, unsigned* corrected, unsigned* uncorrected,
                                       unsigned* isPending, unsigned* hasFailed) {
  *corrected = *uncorrected = 1;
  *isPending = 0;
  return give(hasFailed, card->is("remap-failed") ? 1U : 0U);
}
nvmlReturn_t nvmlDeviceGetPcieReplayCounter(nvmlDevice_t card, unsigned* count) {
  return give(count, card->becomes("narrow-link") ? 25U : 20U);
}
nvmlReturn_t nvmlDeviceGetCurrPcieLinkWidth(nvmlDevice_t card, unsigned* lanes) {
  return give(lanes, card->is("narrow-link") ? 4U : 16U);
}
nvmlReturn_t nvmlDeviceGetMaxPcieLinkWidth(nvmlDevice_t /*card*/, unsigned* lanes) {
  return give(lanes, 16U);
}
/// It is idle at first.
nvmlReturn_t nvmlDeviceGetCurrPcieLinkGeneration(nvmlDevice_t card, unsigned* generation) {
  return give(generation, card->readings > 1 ? 4U : 1U);
}
nvmlReturn_t nvmlDeviceGetMaxPcieLinkGeneration(nvmlDevice_t /*card*/, unsigned* generation) {
  return give(generation, 4U);
}
nvmlReturn_t nvmlEventSetCreate(nvmlEventSet_t* events) {
  static std::array<nvmlEventSet_st, 10> all;
  static std::size_t used = 0;
  return give(events, &all.at(used++));
}
nvmlReturn_t nvmlDeviceRegisterEvents(nvmlDevice_t card, Count types, nvmlEventSet_t events) {
  return types == nvmlEventTypeXidCriticalError ? give(&events->card, card) : NVML_ERROR_NOT_SUPPORTED;
}
nvmlReturn_t nvmlEventSetWait_v2(nvmlEventSet_t events, nvmlEventData_t* event, unsigned /*milliseconds*/) {
  for (const Count xid : {31, 79}) {
    if (events->card->readings > 1 && events->card->is("xid-" + std::to_string(xid)) &&
        !events->hasReported) {
      events->hasReported = true;
      return give(&event->eventData, xid);
    }
  }
  return NVML_ERROR_TIMEOUT;
}
nvmlReturn_t nvmlDeviceGetComputeRunningProcesses_v3(nvmlDevice_t /*card*/, unsigned* count,
                                                     nvmlProcessInfo_t* processes) {
  std::ifstream file(pmecheck::environmentVariable("STAND_IN_PROCESS").value_or(""));
  return give(count, file >> processes->pid ? 1U : 0U);
}
// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name,
// misc-use-internal-linkage)
