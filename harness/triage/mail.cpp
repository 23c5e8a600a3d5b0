#include "triage/mail.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>

#include "formats/netcdf.h"
#include "triage/print.h"
#include "triage/test_folder.h"

namespace pmecheck::triage {
namespace {

namespace fs = boost::filesystem;

void attach(const Path& file, std::string name, bool mayBeCut, report::Mail& mail) {
  std::ranges::replace(name, '/', '_');
  name.erase(0, name.find_first_not_of("._"));
  if (fs::is_regular_file(file) && !formats::NetcdfFile::recognises(file) &&
      std::ranges::count(mail.attachments, name, &report::Attachment::name) == 0) {
    mail.attachments.push_back({name, readFile(file), mayBeCut});
  }
}

}  // namespace

report::Mail mailAbout(const Triage& found, const std::vector<Path>& inputs) {
  report::Mail mail{
      fmt::format("Amber tests: {} failed, {} errors, {} unsure, {} rounding", found.count(Verdict::fail),
                  found.count(Verdict::error), found.count(Verdict::unsure), found.count(Verdict::drift)),
      formatText(found)};
  for (const Path& input : inputs) {
    const bool isKnown =
        input.extension() == ".dif" || input.extension() == ".diff" || input.extension() == ".log";
    attach(input, input.filename().string() + (isKnown ? "" : ".log"), true, mail);
    if (const Path master = Path(input).replace_extension(".diff"); input.extension() == ".log") {
      attach(master, master.filename().string(), true, mail);
    }
  }
  // A log's names are somebody's text, and may bring in no file from outside the folders that were given.
  const auto isGiven = [&](const std::string& file) {
    return std::ranges::any_of(inputs, [&](const Path& input) {
      return fs::is_directory(input) && fs::weakly_canonical(fs::absolute(file))
                                            .string()
                                            .starts_with(fs::canonical(input).string() + "/");
    });
  };
  for (const TriageResult& result : found.results) {
    const std::string output = without(".dif", result.name);
    const std::string name = (Path(output).parent_path().filename() / Path(output).filename()).string();
    for (const char* const ending : {".dif", ".save", ""}) {
      if (!verdict::hasPassed(result.comparison.verdict()) && isGiven(output + ending)) {
        attach(output + ending, name + ending, false, mail);
      }
    }
  }
  return mail;
}

}  // namespace pmecheck::triage
