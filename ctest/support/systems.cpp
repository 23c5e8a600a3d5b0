#include "support/systems.h"

#include "devices/devices.h"
#include "formats/amber/prmtop.h"
#include "md/runtime/printed.h"

namespace pmecheck::test {

audit::Subject shippedSystem(const std::string& name, std::string_view mdin) {
  const Path folder = sourceDir() / "cases" / "systems" / name;
  return makeSubject(formats::readPrmtop(TextFile::read(folder / "system.prmtop")),
                     formats::readRestart(TextFile::read(folder / "system.rst7")), mdin);
}

audit::Subject makeSubject(System topology, const formats::Restart& restart, std::string_view mdin) {
  cases::Inputs inputs{formats::readMdin(TextFile("mdin", mdin)), restart, {std::move(topology), {}, {}}};
  inputs.prepare(restart);
  return inputs.subject;
}

System pointCharges(const std::vector<double>& charges) {
  System topology;
  topology.typeCount = 1;
  topology.lennardJones.resize(1);
  topology.residueNames = {"ION"};
  topology.moleculeSizes.assign(charges.size(), 1);
  for (const double charge : charges) {
    topology.atoms.push_back({.name = "Q", .charge = charge * kChargeUnit, .mass = 20});
  }
  return topology;
}

void OnEachDevice::SetUp() {
  const devices::DeviceSelection selection{
      .devices = {device()}, .builds = {}, .timeout = devices::kUsualTimeout};
  const devices::ChosenDevices chosen = devices::chooseDevices(selection);
  if (chosen.devices.empty()) {
    ASSERT_EQ(GetParam(), "Gpu") << chosen.problems.begin()->second;
    GTEST_SKIP() << chosen.problems.begin()->second;
  }
  const devices::ChosenDevice& target = chosen.devices.front();
  worker_ = std::make_unique<devices::Worker>(target.builds.front(), target.device, devices::kUsualTimeout);
}

worker::Observations OnEachDevice::run(worker::Job job) {
  worker::Observations seen;
  worker_->run(std::move(job), [&](worker::Reply reply) { seen.add(std::move(reply)); });
  return seen;
}

md::Capture OnEachDevice::probe(const audit::Subject& subject, Precision precision) {
  return run({.model = subject.model,
              .start = subject.start,
              .precision = precision,
              .fill = md::Fill::poison,
              .probe = worker::Job::Probe::forcesOnly})
      .captures.at(0);
}

double OnEachDevice::potential(const audit::Subject& subject, Precision precision) {
  return md::energiesOf(subject.model.params, probe(subject, precision).record)[Term::potential];
}

double largestDifference(const std::vector<Vec3d>& a, const std::vector<Vec3d>& b) {
  EXPECT_EQ(a.size(), b.size());
  double largest = 0;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()) && !std::isnan(largest); ++i) {
    const double difference = norm(a[i] - b[i]);
    largest = difference <= largest ? largest : difference;
  }
  return largest;
}

}  // namespace pmecheck::test
