#include "formats/lammps/dump_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/filesystem/operations.hpp>
#include <charconv>
#include <fstream>
#include <memory>
#include <span>

#include "base/errors.h"
#include "base/line_reader.h"
#include "formats/cut_short.h"
#include "system/system.h"

namespace pmecheck::formats::lammps {
namespace {

constexpr std::string_view kMagic = "DUMPCUSTOM";
constexpr std::string_view kRotatedCell =
    "has a cell in general orientation; dump it without `dump_modify triclinic/general`";

class TextDump {
 public:
  TextDump(const Path& path, DumpUse use) : lines_(path), use_(use) {}

  std::optional<DumpTable> next() {
    DumpTable table;
    std::optional<std::int64_t> atoms;
    bool hasStep = false;
    bool hasBox = false;
    bool hasBegun = false;
    for (; advance(); hasBegun = true) {
      if (isItem("TIMESTEP")) {
        table.step = number<std::int64_t>(need(1)[0]);
        hasStep = true;
      } else if (isItem("NUMBER") && words_.back() == "ATOMS") {
        atoms = number<std::int64_t>(need(1)[0]);
      } else if (isItem("BOX")) {
        readBox(table);
        hasBox = true;
      } else if (isItem("UNITS")) {
        units_ = need(1)[0];
      } else if (isItem("TIME")) {
        need(1);
      } else if (!isItem("ATOMS")) {
        lines_.fail("is not the line \"ITEM: ...\" that a dump of atoms has here");
      } else if (hasStep && hasBox && atoms) {
        readAtoms(table, *atoms);
        return table;
      } else {
        lines_.fail("these atoms lack their step, their number or their box");
      }
    }
    if (hasBegun) {
      failAtCut();
    }
    return std::nullopt;
  }

 private:
  [[noreturn]] void failAtCut(std::string_view cause = "is cut short inside a frame") const {
    throw CutShort(fmt::format("{}:{}: {}", lines_.name(), lines_.number(), cause));
  }

  /// To the next line that is not blank.
  bool advance() {
    std::string_view line;
    for (words_.clear(); words_.empty() && lines_.next(line);) {
      words_ = wordsOf(line);
    }
    return !words_.empty();
  }

  [[nodiscard]] bool isItem(std::string_view name) const {
    return words_.size() > 1 && words_[0] == "ITEM:" && words_[1] == name;
  }

  const std::vector<std::string_view>& need(std::size_t count) {
    if (!advance() || words_[0] == "ITEM:" || (lines_.isUnended() && words_.size() < count)) {
      failAtCut();
    }
    if (words_.size() != count) {
      lines_.fail(fmt::format("has {} values where {} belong", words_.size(), count));
    }
    return words_;
  }

  template <class T>
  [[nodiscard]] T number(std::string_view word) const {
    // NaN is read, since an engine that writes one is for the audit to judge.
    const std::string_view plain = word.substr(word.starts_with('+') ? 1 : 0);
    T value{};
    const auto [end, error] = std::from_chars(plain.begin(), plain.end(), value);
    if (error != std::errc{} || end != plain.end()) {
      lines_.fail(fmt::format("'{}' is not a number", printable(word.substr(0, 40))));
    }
    return value;
  }

  /// A number that is the same for the same label.
  static double codeOf(std::string_view label) {
    return static_cast<double>(std::hash<std::string_view>{}(label) % 1'000'003);
  }

  void readBox(DumpTable& table) {
    const auto has = [&](std::string_view word) { return std::ranges::count(words_, word); };
    if (has("abc") > 0) {
      lines_.fail(kRotatedCell);
    }
    const std::size_t count = has("xy") > 0 ? 3 : 2;
    if (use_ == DumpUse::audit && words_.size() > (count == 3 ? 6 : 3) && has("pp") != 3) {
      lines_.fail("the box is not periodic in all three directions");
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
      need(count);
      table.bounds[2 * axis] = number<double>(words_[0]);
      table.bounds[2 * axis + 1] = number<double>(words_[1]);
      table.tilts[axis] = count == 3 ? number<double>(words_[2]) : 0;
    }
  }

  void readAtoms(DumpTable& table, std::int64_t atoms) {
    if (atoms < (use_ == DumpUse::audit ? 1 : 0) || atoms > kMostAtoms) {
      lines_.fail(fmt::format("has {} atoms; 1 to {} are supported", atoms, kMostAtoms));
    }
    table.units = units_;
    table.columns.assign(words_.begin() + 2, words_.end());
    table.digits.resize(table.columns.size());
    for (std::int64_t row = 0; row < atoms; ++row) {
      need(table.columns.size());
      for (std::size_t column = 0; column < words_.size(); ++column) {
        const std::string& name = table.columns[column];
        const bool isText = name == "element" || name == "typelabel" || name == "type";
        table.values.push_back(isText ? codeOf(words_[column]) : number<double>(words_[column]));
        table.digits[column].add(digitsOf(words_[column]));
      }
    }
    if (lines_.isUnended()) {
      failAtCut("stops without a line end, so its last number may be cut short");
    }
  }

  LineReader lines_;
  DumpUse use_;
  std::vector<std::string_view> words_;
  std::string units_;
};

/// The layout since October 2020, in the byte order of the machine that wrote it.
class BinaryDump {
 public:
  BinaryDump(const Path& path, DumpUse use)
      : use_(use),
        name_(path.string()),
        in_(name_, std::ios::binary),
        left_(boost::filesystem::file_size(path)) {}

  std::optional<DumpTable> next() {
    if (left_ == 0) {
      return std::nullopt;
    }
    if (const auto length = one<std::int64_t>();
        length != -std::ssize(kMagic) || text(std::ssize(kMagic)) != kMagic) {
      fail("is damaged: a frame does not start where it should");
    }
    if (one<std::array<std::int32_t, 2>>() != std::array{1, 2}) {
      fail("is a binary dump of another byte order or revision; write it as text");
    }
    DumpTable table;
    table.step = one<std::int64_t>();
    const auto atoms = one<std::int64_t>();
    const auto triclinic = one<std::int32_t>();
    if (triclinic > 1) {
      fail(kRotatedCell);
    }
    if (one<std::array<std::int32_t, 6>>() != std::array<std::int32_t, 6>{} && use_ == DumpUse::audit) {
      fail("the box is not periodic in all three directions");
    }
    table.bounds = one<std::array<double, 6>>();
    table.tilts = triclinic == 1 ? one<std::array<double, 3>>() : table.tilts;
    const auto width = one<std::int32_t>();
    if (std::string units = text(one<std::int32_t>()); !units.empty()) {
      units_ = std::move(units);
    }
    table.units = units_;
    if (const bool hasTime = one<char>() != 0; hasTime) {
      one<double>();
    }
    const std::string columns = text(one<std::int32_t>());
    for (const std::string_view column : wordsOf(columns)) {
      table.columns.emplace_back(column);
    }
    // One block from each MPI rank.
    for (auto blocks = one<std::int32_t>(); blocks > 0; --blocks) {
      append(table.values, one<std::int32_t>());
    }
    if (atoms < (use_ == DumpUse::audit ? 1 : 0) || atoms > kMostAtoms ||
        width != std::ssize(table.columns) || atoms * width != std::ssize(table.values)) {
      fail(fmt::format("is damaged: step {} does not hold the {} atoms that it gives", table.step, atoms));
    }
    return table;
  }

 private:
  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(fmt::format("{}: {}", name_, cause));
  }

  /// The count is held against the file's size first, so that a damaged one takes no memory.
  template <class Items>
  void append(Items& items, std::int64_t count) {
    const std::uintmax_t bytes = static_cast<std::uintmax_t>(count) * sizeof(items[0]);
    if (count < 0 || bytes > left_) {
      throw CutShort(name_ + ": is cut short inside a frame");
    }
    const std::size_t before = items.size();
    items.resize(before + count);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
    char* const place = reinterpret_cast<char*>(std::span(items).subspan(before).data());
    if (count > 0 && !in_.read(place, static_cast<std::streamsize>(bytes))) {
      fail("cannot be read");
    }
    left_ -= bytes;
  }

  template <class T>
  T one() {
    std::vector<T> value;
    append(value, 1);
    return value[0];
  }

  std::string text(std::int64_t length) {
    std::string value;
    append(value, length);
    return value;
  }

  DumpUse use_;
  std::string name_;
  std::ifstream in_;
  std::uintmax_t left_;
  std::string units_;
};

}  // namespace

DumpEncoding encodingOfDump(const Path& path) {
  std::string head(64, ' ');
  std::ifstream(path.string(), std::ios::binary).read(head.data(), std::ssize(head));
  if (head.find(kMagic) == sizeof(std::int64_t)) {
    return DumpEncoding::binary;
  }
  return contains(head, "ITEM:") ? DumpEncoding::text : DumpEncoding::none;
}

TableSource readDumpTables(const Path& path, DumpUse use) {
  if (encodingOfDump(path) == DumpEncoding::binary) {
    return [dump = std::make_shared<BinaryDump>(path, use)] { return dump->next(); };
  }
  return [dump = std::make_shared<TextDump>(path, use)] { return dump->next(); };
}

}  // namespace pmecheck::formats::lammps
