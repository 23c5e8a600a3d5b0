#include "worker/nvml.h"

#ifdef PMECHECK_NVML

#include <dlfcn.h>
#include <fmt/format.h>
#include <nvml.h>

#include <array>
#include <map>
#include <utility>

// CUDA 13's header deprecates two calls whose successors the drivers of CUDA 12 lack.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// The library belongs to the driver, so it is loaded at run time, and a function has its type from the
// header. NOLINTNEXTLINE(cppcoreguidelines-macro-usage)
#define NVML(name) Function<decltype(name)>(#name)

namespace pmecheck::worker {
namespace {

template <class Signature>
class Function {
 public:
  explicit Function(const char* name) {
    static void* const library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    function_ = reinterpret_cast<Signature*>(library == nullptr ? nullptr : dlsym(library, name));
  }

  nvmlReturn_t operator()(auto... arguments) const {
    return function_ == nullptr ? NVML_ERROR_FUNCTION_NOT_FOUND : function_(arguments...);
  }

 private:
  Signature* function_ = nullptr;
};

/// For a function whose last argument takes its answer.
template <class Value>
std::optional<Value> ask(const auto& function, auto... arguments) {
  Value value{};
  return function(arguments..., &value) == NVML_SUCCESS ? std::optional(value) : std::nullopt;
}

using Text = std::array<char, NVML_DEVICE_UUID_V2_BUFFER_SIZE>;

std::string askText(const auto& function, auto... arguments) {
  Text text{};
  return function(arguments..., text.data(), unsigned{text.size()}) == NVML_SUCCESS ? text.data() : "";
}

void describe(nvmlDevice_t card, DeviceInfo& device) {
  device.name = askText(NVML(nvmlDeviceGetName), card);
  device.serial = askText(NVML(nvmlDeviceGetSerial), card);
  device.vbios = askText(NVML(nvmlDeviceGetVbiosVersion), card);
  if (const auto pci = ask<nvmlPciInfo_t>(NVML(nvmlDeviceGetPciInfo_v3), card)) {
    device.pciAddress = fmt::format("{:04x}:{:02x}:{:02x}.0", pci->domain, pci->bus, pci->device);
  }
  int major = 0;
  if (const auto minor = ask<int>(NVML(nvmlDeviceGetCudaComputeCapability), card, &major)) {
    device.capability = fmt::format("{}.{}", major, *minor);
  }
  if (const auto mode = ask<nvmlComputeMode_t>(NVML(nvmlDeviceGetComputeMode), card)) {
    device.computeMode = computeModeNamed(*mode);
  }
  if (nvmlEnableState_t ecc{}; ask<nvmlEnableState_t>(NVML(nvmlDeviceGetEccMode), card, &ecc)) {
    device.hasEcc = ecc == NVML_FEATURE_ENABLED;
  }
}

void readSensors(nvmlDevice_t card, CardStatus& status) {
  using Count = unsigned long long;
  Reading& reading = status.reading;
  nvmlMemory_v2_t memory{.version = nvmlMemory_v2};
  if (NVML(nvmlDeviceGetMemoryInfo_v2)(card, &memory) == NVML_SUCCESS) {
    status.device.memoryBytes = memory.total;
    status.device.freeBytes = memory.free;
    reading.usedBytes = memory.used;
  }
  reading.celsius = ask<unsigned>(NVML(nvmlDeviceGetTemperature), card, NVML_TEMPERATURE_GPU);
  reading.coreMhz = ask<unsigned>(NVML(nvmlDeviceGetClockInfo), card, NVML_CLOCK_SM);
  reading.memoryMhz = ask<unsigned>(NVML(nvmlDeviceGetClockInfo), card, NVML_CLOCK_MEM);
  reading.milliwatts = ask<unsigned>(NVML(nvmlDeviceGetPowerUsage), card);
  if (const auto busy = ask<nvmlUtilization_t>(NVML(nvmlDeviceGetUtilizationRates), card)) {
    reading.percentBusy = busy->gpu;
  }
  reading.throttleReasons = ask<Count>(NVML(nvmlDeviceGetCurrentClocksThrottleReasons), card);
  const auto errors = [&](nvmlMemoryErrorType_t kind) {
    return ask<Count>(NVML(nvmlDeviceGetTotalEccErrors), card, kind, NVML_VOLATILE_ECC);
  };
  reading.correctedErrors = errors(NVML_MEMORY_ERROR_TYPE_CORRECTED);
  reading.uncorrectedErrors = errors(NVML_MEMORY_ERROR_TYPE_UNCORRECTED);
}

void readRecord(nvmlDevice_t card, Reading& reading) {
  reading.limitMilliwatts = ask<unsigned>(NVML(nvmlDeviceGetEnforcedPowerLimit), card);
  unsigned corrected = 0;
  unsigned uncorrected = 0;
  unsigned isPending = 0;
  if (const auto hasFailed =
          ask<unsigned>(NVML(nvmlDeviceGetRemappedRows), card, &corrected, &uncorrected, &isPending)) {
    reading.remappedRows = corrected + uncorrected;
    reading.isRemapPending = isPending != 0;
    reading.hasRemapFailed = *hasFailed != 0;
  }
  reading.pcieReplays = ask<unsigned>(NVML(nvmlDeviceGetPcieReplayCounter), card);
  reading.linkLanes = ask<unsigned>(NVML(nvmlDeviceGetCurrPcieLinkWidth), card);
  reading.linkGeneration = ask<unsigned>(NVML(nvmlDeviceGetCurrPcieLinkGeneration), card);
  reading.mostLinkLanes = ask<unsigned>(NVML(nvmlDeviceGetMaxPcieLinkWidth), card);
  reading.mostLinkGeneration = ask<unsigned>(NVML(nvmlDeviceGetMaxPcieLinkGeneration), card);
}

/// Since the last call for this card. The first starts the watch, and NVML knows of none before that.
std::optional<std::vector<unsigned>> takeXids(unsigned index, nvmlDevice_t card) {
  static std::map<unsigned, std::optional<nvmlEventSet_t>> watches;
  const auto [watch, isNew] = watches.try_emplace(index);
  std::optional<nvmlEventSet_t>& events = watch->second;
  if (isNew) {
    events = ask<nvmlEventSet_t>(NVML(nvmlEventSetCreate));
    if (events &&
        NVML(nvmlDeviceRegisterEvents)(card, nvmlEventTypeXidCriticalError, *events) != NVML_SUCCESS) {
      events.reset();
    }
  }
  if (!events) {
    return {};
  }
  constexpr std::size_t mostAtOnce = 64;
  std::vector<unsigned> xids;
  for (nvmlEventData_t event{};
       xids.size() < mostAtOnce && NVML(nvmlEventSetWait_v2)(*events, &event, 0U) == NVML_SUCCESS;) {
    xids.push_back(static_cast<unsigned>(event.eventData));
  }
  return xids;
}

std::optional<int> countMigInstances(nvmlDevice_t card) {
  if (unsigned mode = 0;
      !ask<unsigned>(NVML(nvmlDeviceGetMigMode), card, &mode) || mode != NVML_DEVICE_MIG_ENABLE) {
    return {};
  }
  const unsigned slots = ask<unsigned>(NVML(nvmlDeviceGetMaxMigDeviceCount), card).value_or(0);
  int count = 0;
  for (unsigned slot = 0; slot < slots; ++slot) {
    count += ask<nvmlDevice_t>(NVML(nvmlDeviceGetMigDeviceHandleByIndex), card, slot) ? 1 : 0;
  }
  return count;
}

/// The count includes cards that have fallen off the bus, and those that this process may not use.
CardStatus statusOf(unsigned index, ReadSensors request) {
  CardStatus status;
  status.device.smiIndex = index;
  status.device.driverVersion = askText(NVML(nvmlSystemGetDriverVersion));
  nvmlDevice_t card{};
  Text uuid{};
  nvmlReturn_t answer = NVML(nvmlDeviceGetHandleByIndex_v2)(index, &card);
  if (answer == NVML_SUCCESS) {
    answer = NVML(nvmlDeviceGetUUID)(card, uuid.data(), unsigned{uuid.size()});
  }
  if (answer != NVML_SUCCESS) {
    status.access =
        answer == NVML_ERROR_NO_PERMISSION ? CardStatus::Access::denied : CardStatus::Access::lost;
    return status;
  }
  status.device.uuid = uuid.data();
  describe(card, status.device);
  readSensors(card, status);
  if (request.withRecord) {
    readRecord(card, status.reading);
    status.reading.xids = takeXids(index, card);
  }
  std::array<nvmlProcessInfo_t, 256> processes{};
  if (unsigned count = processes.size();
      NVML(nvmlDeviceGetComputeRunningProcesses_v3)(card, &count, processes.data()) == NVML_SUCCESS) {
    for (unsigned k = 0; k < count; ++k) {
      status.processIds.push_back(static_cast<int>(processes[k].pid));
    }
  }
  status.migInstances = countMigInstances(card);
  return status;
}

}  // namespace

std::vector<CardStatus> readCards(ReadSensors request) {
  static const bool isReady = NVML(nvmlInit_v2)() == NVML_SUCCESS;
  std::vector<CardStatus> cards(isReady ? ask<unsigned>(NVML(nvmlDeviceGetCount_v2)).value_or(0) : 0);
  for (unsigned index = 0; index < cards.size(); ++index) {
    cards[index] = statusOf(index, request);
  }
  return cards;
}

}  // namespace pmecheck::worker

#else

std::vector<pmecheck::CardStatus> pmecheck::worker::readCards(ReadSensors /*request*/) { return {}; }

#endif
