#pragma once

#include "triage/logs/test_run.h"
#include "triage/triage.h"

namespace pmecheck::triage {

/// Makes one result of all that the logs say about a test, and adds it, or counts the test as passed.
void addOutcomes(SuiteLog log, Triage& triage);

}  // namespace pmecheck::triage
