#include "support/systems.h"

#include "formats/prmtop.h"
#include "md/printed.h"
#include "suite/devices.h"

namespace pmecheck::test {

Subject shippedSystem(const std::string& name, std::string_view mdin) {
  const Path folder = sourceDir() / "cases" / "systems" / name;
  return makeSubject(readPrmtop(TextFile::read(folder / "system.prmtop")),
                     readRestart(TextFile::read(folder / "system.rst7")), mdin);
}

Subject makeSubject(Topology topology, const Restart& restart, std::string_view mdin) {
  const Mdin settings = readMdin(TextFile("mdin", mdin));
  Subject subject{std::move(topology), {}, {}};
  subject.model = makeModel(subject.topology, settings, restart);
  subject.start = makeState(subject.model, settings, restart);
  return subject;
}

Topology pointCharges(const std::vector<double>& charges) {
  Topology topology;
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
  const DeviceSelection selection{.devices = {device()}, .builds = {}, .timeout = kUsualTimeout};
  const Lineup lineup = chooseDevices(selection);
  if (lineup.stations.empty()) {
    ASSERT_EQ(GetParam(), "Gpu") << lineup.problems.begin()->second;
    GTEST_SKIP() << lineup.problems.begin()->second;
  }
  const Station& station = lineup.stations.front();
  worker_ = std::make_unique<Worker>(station.builds.front(), station.device, kUsualTimeout);
}

Observations OnEachDevice::run(Job job) {
  Observations seen;
  worker_->run(std::move(job), [&](Reply reply) { seen.add(std::move(reply)); });
  return seen;
}

Capture OnEachDevice::probe(const Subject& subject, Precision precision) {
  return run({.model = subject.model,
              .start = subject.start,
              .precision = precision,
              .fill = Fill::poison,
              .probe = Job::Probe::forcesOnly})
      .captures.at(0);
}

double OnEachDevice::potential(const Subject& subject, Precision precision) {
  return energiesOf(subject.model.rules, probe(subject, precision).frame)[Term::potential];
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
