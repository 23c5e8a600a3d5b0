#pragma once

#include <string>

namespace pmecheck::process {

/// How a program ended by this signal, and what to do next: "crashed with signal 11 ...".
std::string describeSignal(int signal);

}  // namespace pmecheck::process
