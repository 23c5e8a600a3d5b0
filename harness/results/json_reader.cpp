#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include <utility>

#include "results/json_fields.h"

namespace pmecheck::results {
namespace {

using Json = nlohmann::json;

/// A value that is not what its place calls for. The path is filled in on the way out.
struct BadValue : std::runtime_error {
  using runtime_error::runtime_error;
  std::vector<std::string> path;
};

void expect(bool holds, const char* cause) {
  if (!holds) {
    throw BadValue(cause);
  }
}

template <class T>
void read(const Json& from, T& value);

void readAt(const auto& place, const Json& from, auto& value) {
  try {
    read(from, value);
  } catch (BadValue& bad) {
    bad.path.insert(bad.path.begin(), fmt::to_string(place));
    throw;
  }
}

template <class T>
void readWord(const Json& from, T& value) {
  std::vector<std::string_view> words;
  for (int i = 0; i <= static_cast<int>(json::lastOf(T{})); ++i) {
    value = static_cast<T>(i);
    if (from.is_string() && from.get_ref<const std::string&>() == verdict::nameOf(value)) {
      return;
    }
    words.push_back(verdict::nameOf(value));
  }
  throw BadValue(fmt::format("must be one of {}", fmt::join(words, ", ")));
}

template <class T>
void readScalar(const Json& from, T& value) {
  if constexpr (std::same_as<T, bool>) {
    expect(from.is_boolean(), "must be true or false");
  } else if constexpr (std::integral<T>) {
    expect(from.is_number_integer() &&
               from.get<double>() >= static_cast<double>(std::numeric_limits<T>::min()) &&
               from.get<double>() <= static_cast<double>(std::numeric_limits<T>::max()),
           "must be a whole number in range");
  } else if constexpr (std::floating_point<T>) {
    if (from.is_null()) {  // JSON has no other word for NaN or infinity
      value = std::numeric_limits<T>::quiet_NaN();
      return;
    }
    expect(from.is_number(), "must be a number");
  } else {
    expect(from.is_string(), "must be text");
  }
  value = from.get<T>();
}

void checkAgreement(const Result& result) {
  const Path file(result.file);
  expect(file.is_relative() && std::find(file.begin(), file.end(), "..") == file.end(),
         "names a file outside the run folder");
  expect(!verdict::hasPassed(result.judgement.verdict) || (result.judgement.checks.empty() && !result.blame),
         "has passed, yet has a failure or a blame");
}

void checkAgreement(const RunRecord& run) {
  std::set<std::string> labels;
  for (const DeviceInfo& device : run.devices) {
    expect(labels.insert(device.label).second, "lists a device twice");
  }
}

template <class T>
void readObject(const Json& from, T& value) {
  expect(from.is_object(), "must be an object");
  json::fields(value, [&](const char* key, auto& member, auto... need) {
    if (const auto found = from.find(key); found != from.end()) {
      readAt(key, *found, member);
    } else if (sizeof...(need) > 0) {
      throw BadValue(fmt::format("has no \"{}\"", key));
    }
  });
  if constexpr (std::same_as<T, Result> || std::same_as<T, RunRecord>) {
    checkAgreement(value);
  }
}

template <class T>
void read(const Json& from, T& value) {
  if constexpr (std::is_enum_v<T>) {
    readWord(from, value);
  } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, std::string>) {
    readScalar(from, value);
  } else if constexpr (json::Optional<T>) {
    if (!from.is_null()) {
      read(from, value.emplace());
    }
  } else if constexpr (requires { typename T::mapped_type; }) {
    expect(from.is_object(), "must be an object");
    for (auto item = from.begin(); item != from.end(); ++item) {
      readAt(item.key(), *item, value[item.key()]);
    }
  } else if constexpr (std::ranges::range<T>) {
    expect(from.is_array(), "must be a list");
    if constexpr (requires { value.resize(0); }) {
      value.resize(from.size());
    }
    expect(from.size() == value.size(), "has the wrong length");
    for (std::size_t i = 0; i < value.size(); ++i) {
      readAt(i, from[i], value[i]);
    }
  } else {
    readObject(from, value);
  }
}

std::size_t lineAt(const TextFile& file, std::size_t offset) {
  return std::min<std::size_t>(file.lineCount() - 1, std::ranges::count(file.text().substr(0, offset), '\n'));
}

/// Parsed values do not know their lines, so the text is parsed once more while its position is watched.
std::size_t lineOf(const TextFile& file, const std::vector<std::string>& wanted) {
  using Event = Json::parse_event_t;
  std::istringstream stream{std::string(file.text())};
  std::vector<std::string> path;
  std::vector<int> counts;  // by depth: the items so far of a list, or -1 in an object
  std::size_t offset = 0;
  const auto watch = [&](int depth, Event event, const Json& parsed) {
    if (event == Event::object_end || event == Event::array_end ||
        static_cast<std::size_t>(depth) > wanted.size()) {
      return true;
    }
    path.resize(depth);
    counts.resize(depth + 1);
    if (event == Event::key) {
      path.back() = parsed.get<std::string>();
    } else if (depth > 0 && counts[depth - 1] >= 0) {
      path.back() = std::to_string(counts[depth - 1]++);
    }
    counts[depth] = event == Event::array_start ? 0 : -1;
    if (offset == 0 && path == wanted) {
      offset = static_cast<std::size_t>(stream.tellg());
    }
    return true;
  };
  std::ignore = Json::parse(stream, watch);
  return lineAt(file, offset);
}

template <class T>
T readVersioned(const TextFile& file) {
  try {
    const Json json = Json::parse(file.text());
    expect(json.is_object() && json.contains("format"), "has no \"format\"; was it written by pmecheck?");
    int format = 0;
    readAt("format", json.at("format"), format);
    if (format != kResultsFormat) {
      file.fail(lineOf(file, {"format"}),
                fmt::format("has format {}, and this pmecheck reads format {}; use the version that wrote it",
                            format, kResultsFormat));
    }
    T value;
    read(json, value);
    return value;
  } catch (const BadValue& bad) {
    file.fail(lineOf(file, bad.path),
              fmt::format("{}{}{}", fmt::join(bad.path, "/"), bad.path.empty() ? "" : " ", bad.what()));
  } catch (const Json::parse_error& error) {
    const std::string_view what = error.what();
    file.fail(lineAt(file, error.byte - 1),
              fmt::format("is cut short or is not JSON: {:.200}", what.substr(what.find(": ") + 2)));
  } catch (const Json::out_of_range&) {
    file.fail("holds a number that is too large");
  }
}

}  // namespace

RunRecord readRunJson(const TextFile& file) {
  auto run = readVersioned<RunRecord>(file);
  for (Result& row : std::exchange(run.results, {})) {
    const auto* const name = std::ranges::find(RunProblem::kKindNames, row.caseName);
    if (name != RunProblem::kKindNames.end() && row.precision == json::kAny &&
        row.judgement.verdict == verdict::Verdict::error) {
      run.problems.push_back({static_cast<RunProblem::Kind>(name - RunProblem::kKindNames.begin()),
                              row.judgement.reason, row.device, row.build == json::kAny ? "" : row.build,
                              row.command});
    } else {
      run.results.push_back(std::move(row));
    }
  }
  return run;
}

Detail readDetailJson(const TextFile& file) { return readVersioned<Detail>(file); }

}  // namespace pmecheck::results
