#include "triage/triage_command.h"

#include <fmt/format.h>

#include <boost/filesystem/operations.hpp>

#include "base/errors.h"
#include "report/report_files.h"
#include "triage/mail.h"
#include "triage/print.h"

namespace pmecheck::triage {

int runTriage(const TriageOptions& options) {
  const std::vector<Path> inputs(options.inputs.begin(), options.inputs.end());
  report::checkWritable({.mail = options.mail.file});
  for (const Path& input : inputs) {
    if (boost::system::error_code absent;
        options.mail.file && boost::filesystem::equivalent(input, *options.mail.file, absent)) {
      throw InputError(input.string() + ": is an input, and is not overwritten; give the mail another name");
    }
  }
  const Triage found = triage(inputs);
  fmt::print("{}", options.asJson ? formatJson(found) : formatText(found));
  if (options.mail.file) {
    fmt::print(options.asJson ? stderr : stdout, "{}",
               report::writeMail(mailAbout(found, inputs), options.mail));
  }
  return exitStatus(found);
}

}  // namespace pmecheck::triage
