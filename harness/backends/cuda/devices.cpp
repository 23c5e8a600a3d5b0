#include "backends/cuda/devices.h"

#include <fmt/format.h>

#include <cstring>

#include "backends/cuda/check.h"
#include "base/errors.h"

namespace pmecheck::cuda {
namespace {

DeviceInfo describe(int index) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, index), "reading a card's properties");
  int driver = 0;
  check(cudaDriverGetVersion(&driver), "reading the driver's version");

  DeviceInfo device;
  device.label = fmt::format("gpu{}", index);
  device.name = static_cast<const char*>(properties.name);
  device.uuid = device.name.find(" MIG ") == std::string::npos ? "GPU" : "MIG";
  for (int i = 0; const char byte : properties.uuid.bytes) {
    const bool startsGroup = i == 0 || (i >= 4 && i <= 10 && i % 2 == 0);
    device.uuid += fmt::format("{}{:02x}", startsGroup ? "-" : "", static_cast<unsigned char>(byte));
    ++i;
  }
  device.pciAddress = fmt::format("{:04x}:{:02x}:{:02x}.0", properties.pciDomainID, properties.pciBusID,
                                  properties.pciDeviceID);
  device.capability = fmt::format("{}.{}", properties.major, properties.minor);
  device.driver = fmt::format("{}.{}", driver / 1000, driver % 1000 / 10);
  device.memoryBytes = properties.totalGlobalMem;
  device.cudaIndex = index;
  device.multiprocessors = properties.multiProcessorCount;
  device.hasEcc = properties.ECCEnabled != 0;
  device.computeMode = computeModeNamed(attributeOfCard(cudaDevAttrComputeMode, index));
  device.hasWatchdog = attributeOfCard(cudaDevAttrKernelExecTimeout, index) != 0;
  return device;
}

}  // namespace

std::vector<DeviceInfo> listDevices() {
  int count = 0;
  check(cudaGetDeviceCount(&count), "looking for cards");
  std::vector<DeviceInfo> devices;
  devices.reserve(count);
  for (int index = 0; index < count; ++index) {
    devices.push_back(describe(index));
  }
  return devices;
}

void confirmDevice(const std::string& uuid) {
  static const std::string found = describe(0).uuid;
  if (found != uuid) {
    throw RunError(
        fmt::format("the worker for {} was given {} instead, and did nothing; check what "
                    "changes CUDA_VISIBLE_DEVICES on this machine",
                    uuid, found));
  }
}

std::uint64_t freeBytes() {
  std::size_t free = 0;
  std::size_t total = 0;
  check(cudaMemGetInfo(&free, &total), "opening the card");
  return free;
}

BuildInfo describeBuild() {
  int version = 0;
  check(cufftGetVersion(&version), "reading cuFFT's version");
  return {PMECHECK_COMPILER, PMECHECK_FLAGS,
          fmt::format("cuFFT {}.{}.{}", version / 1000, version % 1000 / 100, version % 100), CUDART_VERSION,
          PMECHECK_FLAG_SET};
}

}  // namespace pmecheck::cuda
