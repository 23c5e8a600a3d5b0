// The layout is that of Unidata's "NetCDF File Format Specifications": a header, the fixed variables, and
// then for each frame a record of the others. All is big-endian, and padded to four bytes.
#include "formats/netcdf.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <mutex>
#include <system_error>
#include <utility>

#include "base/errors.h"
#include "system/system.h"

namespace pmecheck::formats {
namespace {

using Size = std::uint64_t;

constexpr std::string_view kHdf5 = "\x89HDF";
constexpr Size kMostValues = 3 * Size{kMostAtoms};
/// Beyond any file, and far enough from overflow for sums of sizes.
constexpr double kMostBytes = 1e18;
enum Tag : std::uint8_t { kChar = 2, kFloat = 5, kDouble = 6, kDimensions = 10, kVariables, kAttributes };

struct Dimension {
  std::string name;
  Size length = 0;
};

struct Attribute {
  std::string name;
  Size type = kChar;
  std::string bytes;
};

struct Variable {
  std::string name;
  std::vector<Size> dimensions;
  std::vector<Attribute> attributes;
  Size type = kChar;
  Size start = 0;  ///< in the file
  Size bytes = 0;  ///< of one frame, without padding
  bool hasFrames = false;
};

template <class T>
double decode(const char* bytes) {
  std::array<unsigned char, sizeof(T)> raw{};
  std::copy_n(bytes, sizeof(T), raw.begin());
  return static_cast<double>(boost::endian::endian_load<T, sizeof(T), boost::endian::order::big>(raw.data()));
}

template <class T>
std::string encode(T value) {
  std::array<unsigned char, sizeof(T)> raw{};
  boost::endian::endian_store<T, sizeof(T), boost::endian::order::big>(raw.data(), value);
  return {raw.begin(), raw.end()};
}

/// The size and reader of each type, whose numbers start at 1.
template <class... T>
constexpr std::array kTable{std::pair{Size{sizeof(T)}, &decode<T>}...};
constexpr auto kTypes = kTable<std::int8_t, std::uint8_t, std::int16_t, std::int32_t, float, double,
                               std::uint8_t, std::uint16_t, std::uint32_t, std::int64_t, std::uint64_t>;

Size sizeOf(Size type) { return kTypes.at(type - 1).first; }
Size padded(Size bytes) { return (bytes + 3) / 4 * 4; }
std::string padded(const std::string& bytes) { return bytes + std::string(-bytes.size() % 4, '\0'); }
std::string word(Size value) { return encode(static_cast<std::uint32_t>(value)); }

std::string encodeItem(const Dimension& dimension) { return word(dimension.length); }
std::string encodeItem(const Attribute& attribute) {
  return word(attribute.type) + word(attribute.bytes.size() / sizeOf(attribute.type)) +
         padded(attribute.bytes);
}

template <class Item>
std::string encodeList(Tag tag, const std::vector<Item>& items) {
  std::string bytes = word(items.empty() ? 0 : Size{tag}) + word(items.size());
  for (const Item& item : items) {
    bytes += word(item.name.size()) + padded(item.name) + encodeItem(item);
  }
  return bytes;
}

std::string encodeItem(const Variable& variable) {
  std::string bytes = word(variable.dimensions.size());
  for (const Size dimension : variable.dimensions) {
    bytes += word(dimension);
  }
  return bytes + encodeList(kAttributes, variable.attributes) + word(variable.type) +
         word(padded(variable.bytes)) + encode(variable.start);
}

template <class Item>
Item* named(std::vector<Item>& items, const std::string& name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace

struct NetcdfFile::State {
  std::string name;
  Mode mode = Mode::read;
  std::fstream file;
  std::mutex reading;
  Size fileBytes = 0;
  Size countBytes = 4;  ///< of a count in the header; 8 in CDF-5
  Size frames = 0;
  Size recordBytes = 0;
  std::vector<Dimension> dimensions;
  std::vector<Attribute> attributes;
  std::vector<Variable> variables;

  void require(bool holds, std::string_view cause = "is cut short, or its NetCDF header is damaged") const {
    if (!holds) {
      const std::string message = fmt::format("{}: {}", name, cause);
      mode == Mode::read ? throw InputError(message) : throw RunError(message);
    }
  }

  void checkFile() const {
    require(!file.fail(), (mode == Mode::read ? "cannot be read: " : "cannot be written: ") +
                              std::generic_category().message(errno));
  }

  Variable& variable(const std::string& wanted) {
    Variable* const found = named(variables, wanted);
    require(found != nullptr, "has no variable " + wanted);
    return *found;
  }

  [[nodiscard]] Size startOf(const Variable& variable, Size frame) const {
    return variable.start + (variable.hasFrames ? frame * recordBytes : 0);
  }

  /// So many items of this size must fit into the rest of the file, before any memory is taken for them.
  void requireRoom(Size count, Size size) { require(count <= (fileBytes - file.tellg()) / size); }

  std::string take(Size count, Size size = 1) {
    requireRoom(count, size);
    std::string bytes(count * size, '\0');
    file.read(bytes.data(), std::ssize(bytes));
    checkFile();
    return bytes;
  }

  Size takeNumber(Size size) {
    Size number = 0;
    for (const unsigned char byte : take(size)) {
      number = number << 8U | byte;
    }
    return number;
  }

  std::string takeArray(Size size) {
    std::string bytes = take(takeNumber(countBytes), size);
    take(-bytes.size() % 4);
    return bytes;
  }

  Size takeType() {
    const Size type = takeNumber(4);
    require(type >= 1 && type <= kTypes.size());
    return type;
  }

  template <class Item>
  void takeList(Tag tag, std::vector<Item>& items, const auto& takeRest) {
    const Size found = takeNumber(4);
    const Size count = takeNumber(countBytes);
    require(count == 0 || (found == tag && count <= 65536));
    while (items.size() < count) {
      takeRest(items.emplace_back(Item{takeArray(1)}));
    }
  }

  void takeAttributes(std::vector<Attribute>& list) {
    takeList(kAttributes, list, [&](Attribute& attribute) {
      attribute.type = takeType();
      attribute.bytes = takeArray(sizeOf(attribute.type));
    });
  }

  void takeHeader() {
    const std::string magic = take(4);
    require(magic != kHdf5,
            "is NetCDF-4 (HDF5), which Amber's conventions do not allow; convert it with "
            "`nccopy -k 64-bit-offset IN OUT`");
    require(recognises(name), "is not a NetCDF file");
    countBytes = magic[3] == 5 ? 8 : 4;
    frames = takeNumber(countBytes);
    takeList(kDimensions, dimensions,
             [&](Dimension& dimension) { dimension.length = takeNumber(countBytes); });
    takeAttributes(attributes);
    takeList(kVariables, variables, [&](Variable& variable) {
      const Size rank = takeNumber(countBytes);
      require(rank <= 1024);
      std::generate_n(std::back_inserter(variable.dimensions), rank, [&] { return takeNumber(countBytes); });
      takeAttributes(variable.attributes);
      variable.type = takeType();
      takeNumber(countBytes);  // its size, which follows from its shape
      variable.start = takeNumber(magic[3] == 1 ? 4 : 8);
      require(static_cast<double>(variable.start) < kMostBytes);
    });
    measure();
  }

  void measure() {
    for (Variable& variable : variables) {
      variable.bytes = sizeOf(variable.type);
      for (const Size& id : variable.dimensions) {
        require(id < dimensions.size());
        const Size length = dimensions[id].length;
        require(length > 0 || &id == variable.dimensions.data());
        require(static_cast<double>(variable.bytes) * static_cast<double>(length) < kMostBytes);
        variable.hasFrames |= length == 0;
        variable.bytes *= std::max<Size>(length, 1);
      }
    }
    const bool isAlone = std::ranges::count(variables, true, &Variable::hasFrames) == 1;
    for (const Variable& variable : variables) {
      if (variable.hasFrames) {
        recordBytes += isAlone ? variable.bytes : padded(variable.bytes);
        require(static_cast<double>(recordBytes) * (static_cast<double>(frames) + 1) < kMostBytes);
      }
    }
  }

  [[nodiscard]] std::string header() const {
    return "CDF\2" + word(frames) + encodeList(kDimensions, dimensions) +
           encodeList(kAttributes, attributes) + encodeList(kVariables, variables);
  }

  void put(Size place, const std::string& bytes) {
    file.seekp(static_cast<std::streamoff>(place)) << bytes;
    checkFile();
  }

  void put(const Variable& variable, Size frame, const std::string& bytes) {
    require(bytes.size() == variable.bytes, variable.name + " does not take so many values");
    put(startOf(variable, frame), variable.hasFrames ? bytes : padded(bytes));
    frames = std::max(frames, variable.hasFrames ? frame + 1 : 0);
  }
};

bool NetcdfFile::recognises(const Path& path) {
  std::string start(4, '\0');
  if (boost::filesystem::is_regular_file(path)) {
    std::ifstream(path.string(), std::ios::binary).read(start.data(), 4);
  }
  return start == "CDF\1" || start == "CDF\2" || start == "CDF\5" || start == kHdf5;
}

NetcdfFile::NetcdfFile(const Path& path, Mode mode) : state_(std::make_unique<State>()) {
  state_->name = path.string();
  state_->mode = mode;
  state_->file.open(path.string(), std::ios::binary | (mode == Mode::read ? std::ios::in : std::ios::out));
  state_->checkFile();
  if (mode == Mode::read) {
    state_->require(boost::filesystem::is_regular_file(path), "is not a regular file");
    state_->fileBytes = boost::filesystem::file_size(path);
    state_->takeHeader();
  }
}

NetcdfFile::~NetcdfFile() {
  if (state_->mode == Mode::create) {
    state_->file.seekp(4) << word(state_->frames);
  }
}

std::size_t NetcdfFile::dimension(const std::string& name) const {
  const Dimension* const found = named(state_->dimensions, name);
  if (found == nullptr) {
    return 0;
  }
  return found->length == 0 ? state_->frames : found->length;
}

std::string NetcdfFile::attribute(const std::string& name) const {
  const Attribute* const found = named(state_->attributes, name);
  return found == nullptr || found->type != kChar ? "" : found->bytes.substr(0, found->bytes.find('\0'));
}

bool NetcdfFile::has(const std::string& variable) const {
  return named(state_->variables, variable) != nullptr;
}

NetcdfFile::Type NetcdfFile::typeOf(const std::string& variable) const {
  const Size type = state_->variable(variable).type;
  const Type number = type == kFloat ? Type::float32 : Type::float64;
  return type == kChar ? Type::text : number;
}

bool NetcdfFile::isCutShort() const {
  return std::ranges::any_of(state_->variables, [&](const Variable& variable) {
    return (!variable.hasFrames || state_->frames > 0) &&
           state_->startOf(variable, state_->frames - 1) + variable.bytes > state_->fileBytes;
  });
}

std::vector<double> NetcdfFile::read(const std::string& variable, std::size_t frame) const {
  const Variable& found = state_->variable(variable);
  const auto [size, decodeValue] = kTypes.at(found.type - 1);
  const Size count = found.bytes / size;
  state_->require(found.type != kChar, variable + " holds text, not numbers");
  state_->require(count <= kMostValues,
                  fmt::format("{} claims {} values; up to {} are supported", variable, count, kMostValues));
  state_->require(!found.hasFrames || frame < state_->frames, fmt::format("has no frame {}", frame + 1));
  state_->require(state_->startOf(found, frame) + found.bytes <= state_->fileBytes,
                  "is cut short in " + variable);
  const std::scoped_lock lock(state_->reading);
  state_->file.seekg(static_cast<std::streamoff>(state_->startOf(found, frame)));
  const std::string bytes = state_->take(found.bytes);
  std::vector<double> values(count);
  for (Size k = 0; k < count; ++k) {
    values[k] = decodeValue(&bytes[k * size]);
  }
  return values;
}

void NetcdfFile::addDimension(const std::string& name, std::size_t length) const {
  state_->dimensions.push_back({name, length});
}

void NetcdfFile::addVariable(const std::string& name, Type type,
                             const std::vector<std::string>& dimensions) const {
  Variable variable{.name = name,
                    .type = std::array{kChar, kFloat, kDouble}.at(static_cast<std::size_t>(type))};
  for (const std::string& dimension : dimensions) {
    const Dimension* const found = named(state_->dimensions, dimension);
    state_->require(found != nullptr, "has no dimension " + dimension);
    variable.dimensions.push_back(found - state_->dimensions.data());
  }
  state_->variables.push_back(std::move(variable));
}

void NetcdfFile::setAttribute(const std::string& variable, const std::string& name,
                              const std::string& value) const {
  (variable.empty() ? state_->attributes : state_->variable(variable).attributes)
      .push_back({name, kChar, value});
}

void NetcdfFile::setAttribute(const std::string& variable, const std::string& name, double value) const {
  (variable.empty() ? state_->attributes : state_->variable(variable).attributes)
      .push_back({name, kDouble, encode(value)});
}

void NetcdfFile::endDefinitions() const {
  state_->measure();
  Size place = state_->header().size();
  for (const bool hasFrames : {false, true}) {
    for (Variable& variable : state_->variables) {
      if (variable.hasFrames == hasFrames) {
        variable.start = std::exchange(place, place + padded(variable.bytes));
      }
    }
  }
  state_->put(0, state_->header());
}

void NetcdfFile::write(const std::string& variable, std::span<const double> values, std::size_t frame) const {
  const Variable& found = state_->variable(variable);
  std::string bytes;
  for (const double value : values) {
    bytes += found.type == kFloat ? encode(static_cast<float>(value)) : encode(value);
  }
  state_->put(found, frame, bytes);
}

void NetcdfFile::write(const std::string& variable, const std::string& text) const {
  state_->put(state_->variable(variable), 0, text);
}

void NetcdfFile::flush() const {
  state_->put(4, word(state_->frames));
  state_->file.flush();
  state_->checkFile();
}

}  // namespace pmecheck::formats
