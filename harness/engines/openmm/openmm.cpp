#include "engines/openmm/openmm.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/errors.h"
#include "engines/openmm/adapt.h"
#include "engines/openmm/platform.h"
#include "engines/openmm/scripts.h"
#include "formats/openmm/frames.h"
#include "formats/openmm/system_reader.h"
#include "formats/openmm/system_writer.h"

namespace pmecheck::engines {
namespace {

constexpr Conventions kConventions{.hasWholeTail = true,
                                   .removesComMotionAtStart = true,
                                   .langevin = Conventions::Coupling::midMove,
                                   .kinetic = Conventions::Kinetic::halfKick,
                                   .scaling = Conventions::Scaling::geometricCentres};

Engine::Precisions precisions(bool isOnGpu) {
  return isOnGpu ? Engine::Precisions{{"mixed", "double", "single"}, 2}
                 : Engine::Precisions{{"mixed", "double"}, 1};
}

/// Returns the card that the context names, after checking that it is the context that was asked for.
std::string checkedCard(const std::string& text, const openmm::Platform& platform, const Vec3<int>& grid) {
  try {
    const auto context = nlohmann::json::parse(text);
    const nlohmann::json& properties = context.at("properties");
    const std::string name = context.at("platform");
    const std::string precision = properties.value("Precision", "");
    if (name != platform.name || precision != platform.precision) {
      throw RunError(fmt::format("OpenMM ran on its {} platform, and not on {} as asked",
                                 trimmed(name + " " + precision),
                                 trimmed(platform.name + " " + platform.precision)));
    }
    if (const std::array<int, 3> used = context.at("grid"); used != std::array{grid.x, grid.y, grid.z}) {
      throw RunError(fmt::format("OpenMM took a grid of {} x {} x {}, and not {} x {} x {} as asked", used[0],
                                 used[1], used[2], grid.x, grid.y, grid.z));
    }
    return properties.value("DeviceName", "");
  } catch (const nlohmann::json::exception& error) {
    throw RunError(fmt::format("the driver's context.json is damaged: {}", error.what()));
  }
}

formats::OpenmmSystem ownSystem(const Launch& launch) {
  std::vector<Path> paths;
  paths.reserve(launch.ownInputs.size());
  for (const std::string& name : launch.ownInputs) {
    paths.push_back(launch.folder / name);
  }
  return formats::readOpenmmSystem(paths);
}

Setup readSetup(const Launch& launch) {
  formats::OpenmmSystem own = ownSystem(launch);
  if (!own.lacking.empty()) {
    throw Unsupported(fmt::format("{}", fmt::join(own.lacking, ", ")));
  }
  // Two moves of a barostat at OpenMM's usual interval.
  own.setup.protocol.steps = 50;
  own.setup.protocol.printInterval = 5;
  return std::move(own.setup);
}

std::pair<std::vector<std::string>, std::string> plainRun(const std::vector<std::string>& ownInputs) {
  std::vector<std::string> arguments{"-c", std::string(kPlainRunPy)};
  arguments.insert(arguments.end(), ownInputs.begin(), ownInputs.end());
  return {arguments, "energies.csv"};
}

std::optional<std::string> cardIn(std::string_view text) {
  constexpr std::string_view lead = "# OpenMM's card:";
  if (!text.starts_with(lead)) {
    return std::nullopt;
  }
  return std::string(trimmed(text.substr(0, text.find('\n')).substr(lead.size())));
}

Output run(const Setup& setup, const Launch& launch) {
  const Protocol& protocol = setup.protocol;
  const openmm::Platform platform = openmm::platformOf(launch);
  const formats::OpenmmSystem own = launch.ownInputs.empty() ? formats::OpenmmSystem{} : ownSystem(launch);
  writeFile(launch.folder / "system.xml", launch.ownInputs.empty()
                                              ? formats::openmmSystemXml(setup)
                                              : formats::openmmSystemXml(setup, own.xml));
  writeFile(launch.folder / "driver.py", kDriverPy);
  writeFile(launch.folder / "integrator.xml", formats::openmmIntegratorXml(protocol));
  writeFile(launch.folder / "start.frame", formats::openmmFrameBytes(setup.start));
  std::vector<std::string> arguments{"driver.py",
                                     "--platform",
                                     platform.name,
                                     "--steps",
                                     std::to_string(protocol.steps),
                                     "--frame-interval",
                                     std::to_string(protocol.frameInterval),
                                     "--energy-interval",
                                     std::to_string(protocol.printInterval)};
  if (!platform.precision.empty()) {
    arguments.insert(arguments.end(), {"--precision", platform.precision});
  }
  const std::string printed = launch.execute(arguments, "context.json", {});
  if (!exists(launch.folder / "context.json")) {
    throw RunError("the command ended without running OpenMM; it must be a Python. It printed: " + printed);
  }
  const std::string context = readFile(launch.folder / "context.json");

  Conventions conventions = kConventions;
  if (protocol.thermostat == Thermostat::langevin) {
    conventions.kinetic = Conventions::Kinetic::frame;
  }
  const std::string card = checkedCard(context, platform, protocol.grid);
  return {.conventions = {conventions},
          .arithmetic = openmm::arithmeticOf(platform, protocol.alpha * protocol.cutoff),
          .frames = formats::readOpenmmFrames(launch.folder / "run.frames"),
          .log = context + "\n" + printed,
          .card = card,
          .couplings = protocol.hasOtherCoupling() ? std::optional(Couplings{.lacking = own.otherCouplings})
                                                   : std::nullopt};
}

/// Frames may be of any platform, so this is the coarsest of each kind.
Arithmetic arithmetic(bool isDouble) {
  Arithmetic coarsest = openmm::arithmeticOf({"CUDA", isDouble ? "double" : "single"}, kStrongestScreening);
  if (!isDouble) {
    coarsest.screening = openmm::arithmeticOf({"CPU"}, kStrongestScreening).screening;
  }
  return coarsest;
}

}  // namespace

constinit const Engine kOpenmm{.kind = "openmm",
                               .precisions = precisions,
                               .adapt = openmm::adapt,
                               .run = run,
                               .conventions = kConventions,
                               .arithmetic = arithmetic,
                               .cardIn = cardIn,
                               .readSetup = readSetup,
                               .plainRun = plainRun};

}  // namespace pmecheck::engines
