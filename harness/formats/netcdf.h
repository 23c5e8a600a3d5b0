#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::formats {

/// False in a build with PMECHECK_NETCDF off.
extern const bool kHasNetcdf;

/// A file open in the NetCDF library. Failures throw InputError for one that is read, and RunError
/// for one that is written. A variable that runs along the unlimited dimension is read and written a
/// frame at a time; for any other, the frame is ignored.
class NetcdfFile {
 public:
  enum class Mode : std::uint8_t { read, create };
  enum class Type : std::uint8_t { text, float32, float64 };

  /// By the first bytes, whatever its name.
  static bool recognises(const Path& path);

  /// Throws RunError now if the library is missing, rather than when a result is to be saved.
  static void load();

  NetcdfFile(const Path& path, Mode mode);
  NetcdfFile(const NetcdfFile&) = delete;
  NetcdfFile(NetcdfFile&&) = delete;
  NetcdfFile& operator=(const NetcdfFile&) = delete;
  NetcdfFile& operator=(NetcdfFile&&) = delete;
  ~NetcdfFile();

  /// 0 if there is none.
  [[nodiscard]] std::size_t dimension(const std::string& name) const;
  /// Of the file; empty if there is none.
  [[nodiscard]] std::string attribute(const std::string& name) const;
  [[nodiscard]] bool has(const std::string& variable) const;
  [[nodiscard]] Type typeOf(const std::string& variable) const;
  /// As stored, without any scale_factor.
  [[nodiscard]] std::vector<double> read(const std::string& variable, std::size_t frame = 0) const;

  /// A length of 0 is the unlimited one.
  void addDimension(const std::string& name, std::size_t length) const;
  void addVariable(const std::string& name, Type type, const std::vector<std::string>& dimensions) const;
  /// An empty variable stands for the file.
  void setAttribute(const std::string& variable, const std::string& name, const std::string& value) const;
  void setAttribute(const std::string& variable, const std::string& name, double value) const;
  void endDefinitions() const;
  void write(const std::string& variable, std::span<const double> values, std::size_t frame = 0) const;
  void write(const std::string& variable, const std::string& text) const;
  void flush() const;

 private:
  struct Slab;

  void check(int status, const std::string& subject = "") const;
  [[nodiscard]] int idOf(const std::string& variable) const;
  [[nodiscard]] Slab slabOf(const std::string& variable, std::size_t frame) const;

  std::string name_;
  Mode mode_;
  int id_ = -1;
};

}  // namespace pmecheck::formats
