#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cases/inputs.h"
#include "devices/worker.h"
#include "support/files.h"

namespace pmecheck::test {

/// A system of cases/systems with the settings in this mdin text.
audit::Subject shippedSystem(const std::string& name, std::string_view mdin);

audit::Subject makeSubject(System topology, const formats::Restart& restart, std::string_view mdin);

/// Lone atoms of one type, without Lennard-Jones terms. Charges are in elementary charges.
System pointCharges(const std::vector<double>& charges);

/// A test that runs once on the CPU and once, where there is one, on the first GPU, through a worker.
class OnEachDevice : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override;

  /// As --device takes it.
  [[nodiscard]] static std::string device() { return lowerCase(GetParam()); }
  worker::Observations run(worker::Job job);
  /// The forces and energies where the atoms stand.
  md::Capture probe(const audit::Subject& subject, Precision precision = Precision::dpdp);
  double potential(const audit::Subject& subject, Precision precision = Precision::dpdp);

 private:
  std::unique_ptr<devices::Worker> worker_;
};

double largestDifference(const std::vector<Vec3d>& a, const std::vector<Vec3d>& b);

}  // namespace pmecheck::test

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): GoogleTest's own are macros
#define RUN_ON_EACH_DEVICE(Suite)                                  \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values("Cpu", "Gpu"), \
                           [](const auto& name) { return name.param; })
