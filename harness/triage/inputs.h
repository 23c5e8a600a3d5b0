#pragma once

#include <list>

#include "base/scratch_folder.h"
#include "triage/triage.h"

namespace pmecheck::triage {

/// All that the inputs say about one comparison, or about one test as a whole.
struct Item {
  LogEntry entry;
  bool isReported = false;     ///< a log or a dif says that it did not pass
  std::optional<Path> output;  ///< where the new file belongs, in a test folder
  std::vector<Path> saved;     ///< what it may have been compared with
};

struct Inputs {
  std::vector<Item> items;
  Triage settled;  ///< what needs no judging: passes, gaps in logs, files that cannot be read
  std::size_t countedTroubles = 0;  ///< by mails that triage wrote
  std::list<ScratchFolder> attachments;
};

/// Throws InputError for an input that is of no use at all.
Inputs readInputs(const std::vector<Path>& paths);

}  // namespace pmecheck::triage
