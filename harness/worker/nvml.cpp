#include "worker/nvml.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include "worker/nvml_types.h"

namespace pmecheck::worker {
namespace {

/// Whether the library has this function, and it succeeded.
template <class... Arguments>
bool call(const char* name, Arguments... arguments) {
  static void* const library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  void* const function = library == nullptr ? nullptr : dlsym(library, name);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  return function != nullptr && reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) == 0;
}

/// For a function whose last argument takes its answer.
template <class Value>
std::optional<Value> ask(const char* name, auto... arguments) {
  Value value{};
  return call(name, arguments..., &value) ? std::optional(value) : std::nullopt;
}

std::string askText(const char* name, auto... arguments) {
  std::array<char, 96> text{};
  return call(name, arguments..., text.data(), unsigned{text.size()}) ? text.data() : "";
}

DeviceInfo describe(void* card) {
  DeviceInfo device;
  device.name = askText("nvmlDeviceGetName", card);
  device.uuid = askText("nvmlDeviceGetUUID", card);
  if (const auto pci = ask<nvml::Pci>("nvmlDeviceGetPciInfo_v3", card)) {
    device.pciAddress = fmt::format("{:04x}:{:02x}:{:02x}.0", pci->domain, pci->bus, pci->device);
  }
  int major = 0;
  if (const auto minor = ask<int>("nvmlDeviceGetCudaComputeCapability", card, &major)) {
    device.capability = fmt::format("{}.{}", major, *minor);
  }
  if (const auto mode = ask<int>("nvmlDeviceGetComputeMode", card)) {
    device.computeMode = computeModeNamed(*mode);
  }
  if (int ecc = 0; ask<int>("nvmlDeviceGetEccMode", card, &ecc)) {
    device.hasEcc = ecc != 0;
  }
  return device;
}

CardStatus statusOf(void* card) {
  CardStatus status{describe(card), {}};
  Reading& reading = status.reading;
  if (const auto memory = ask<nvml::Memory>("nvmlDeviceGetMemoryInfo_v2", card)) {
    status.device.memoryBytes = memory->total;
    status.device.freeBytes = memory->free;
    reading.usedBytes = memory->used;
  }
  reading.celsius = ask<unsigned>("nvmlDeviceGetTemperature", card, 0);
  reading.coreMhz = ask<unsigned>("nvmlDeviceGetClockInfo", card, int{nvml::kCoreClock});
  reading.memoryMhz = ask<unsigned>("nvmlDeviceGetClockInfo", card, int{nvml::kMemoryClock});
  reading.milliwatts = ask<unsigned>("nvmlDeviceGetPowerUsage", card);
  if (const auto busy = ask<nvml::Utilization>("nvmlDeviceGetUtilizationRates", card)) {
    reading.percentBusy = busy->cores;
  }
  reading.throttleReasons = ask<std::uint64_t>("nvmlDeviceGetCurrentClocksThrottleReasons", card);
  const auto errors = [&](int kind) {
    return ask<std::uint64_t>("nvmlDeviceGetTotalEccErrors", card, kind, 0);
  };
  reading.correctedErrors = errors(nvml::kCorrected);
  reading.uncorrectedErrors = errors(nvml::kUncorrected);
  return status;
}

}  // namespace

std::vector<CardStatus> readCards() {
  static const bool isReady = call("nvmlInit_v2");
  const unsigned count = isReady ? ask<unsigned>("nvmlDeviceGetCount_v2").value_or(0) : 0;
  std::vector<CardStatus> cards;
  for (unsigned index = 0; index < count; ++index) {
    // A card that has fallen off the bus still counts, and has no handle.
    const auto card = ask<void*>("nvmlDeviceGetHandleByIndex_v2", index);
    DeviceInfo& device = cards.emplace_back(card ? statusOf(*card) : CardStatus{}).device;
    device.smiIndex = index;
    device.driverVersion = askText("nvmlSystemGetDriverVersion");
  }
  return cards;
}

}  // namespace pmecheck::worker
