#pragma once

#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/text_file.h"
#include "system/arithmetic.h"
#include "system/conventions.h"
#include "system/couplings.h"
#include "system/setup.h"

// What another MD program must provide to be audited. Each has a folder here, and a row in engine_table.cpp.

namespace pmecheck::engines {

/// The engine lacks the feature that the text names, so the case is a SKIP.
class Unsupported : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One run of the user's command: in a scratch folder, on one device, in one precision.
struct Launch {
  using Environment = std::map<std::string, std::string>;

  std::vector<std::string> command;
  std::string precision;  ///< the engine's own name for it, or "default"
  bool isOnGpu = false;   ///< CUDA_VISIBLE_DEVICES then shows that card alone, and otherwise none
  Path folder;
  /// Runs the command with these arguments in the folder, and returns the end of what it printed. Throws
  /// RunError, which quotes that and the end of the file `log`.
  std::function<std::string(const std::vector<std::string>& arguments, const std::string& log,
                            const Environment& environment)>
      execute;
  /// The same for a short command, of which it returns all that was printed.
  std::function<std::string(const std::vector<std::string>& arguments)> capture;
  /// The names of a user's own input files in the folder, where no prmtop describes the system. They are then
  /// what is to be run, changed only in its length and in what it writes.
  std::vector<std::string> ownInputs;
};

/// What an engine made of a setup.
struct Output {
  /// More than one where the program's are not known, the likeliest first.
  std::vector<Conventions> conventions;
  Arithmetic arithmetic;
  /// Those of step 0 and every frameInterval steps up to the last, from files in the launch's folder. Throws
  /// InputError for a file that is missing or damaged.
  FrameSource frames;
  std::string log;  ///< the engine's own, for the run folder
  /// The name of the card on which the engine says that it computed the forces; empty if it names none.
  std::string card;
  std::optional<Couplings> couplings;  ///< the protocol's `other` ones
};

struct Engine {
  std::string_view kind;
  /// The precisions that it offers on such a device, where the command does not choose one. The first
  /// `usual` of them run unless others are asked for.
  struct Precisions {
    std::vector<std::string> names{"default"};
    std::size_t usual = 1;
  };
  Precisions (*precisions)(bool isOnGpu);
  /// Changes what the engine cannot do into the nearest that it can, with a few words on each change.
  /// Afterwards the setup is exactly what will be run, and audited. Throws Unsupported.
  std::vector<std::string> (*adapt)(Setup& setup, const Launch& launch);
  /// Writes the setup as the engine's input, and runs it. With a frameInterval above 1 the settings are those
  /// of production, and with 1 they lose no pair. Throws RunError or Unsupported.
  Output (*run)(const Setup& setup, const Launch& launch);
  /// For `pmecheck audit --like`: its conventions, and how it rounds in float or in double.
  Conventions conventions;
  Arithmetic (*arithmetic)(bool isDouble);

  // These may be null.
  /// Output::card from the text of one of its logs; nothing if the text is no such log.
  std::optional<std::string> (*cardIn)(std::string_view text);
  /// What the launch's ownInputs ask for, with velocities. Throws Unsupported, which names what the auditor
  /// lacks.
  Setup (*readSetup)(const Launch& launch);
  /// For own inputs that cannot be audited: the arguments that run them as they are, then the log to judge.
  std::pair<std::vector<std::string>, std::string> (*plainRun)(const std::vector<std::string>& ownInputs);
};

/// For an engine whose build or command chooses the precision.
inline Engine::Precisions onePrecision(bool /*isOnGpu*/) { return {}; }

/// Throws InputError for a name that is no kind of engine.
const Engine& engineNamed(std::string_view kind);
std::vector<const Engine*> allEngines();

}  // namespace pmecheck::engines
