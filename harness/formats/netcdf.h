#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/text_file.h"

namespace pmecheck::formats {

/// A file in one of NetCDF's classic formats, which Amber's conventions prescribe: CDF-1, CDF-2 and CDF-5 are
/// read, and CDF-2 (64-bit offsets) is written. Every packaged NetCDF library brings HDF5, curl and TLS, or
/// MPI.
///
/// Failures throw InputError for a file that is read, and RunError for one that is written. A variable that
/// runs along the unlimited dimension is read and written a frame at a time; for any other, the frame is
/// ignored. Several threads may read at once.
class NetcdfFile {
 public:
  enum class Mode : std::uint8_t { read, create };
  enum class Type : std::uint8_t { text, float32, float64 };

  /// By the first bytes, whatever its name. NetCDF-4 counts, and is refused with the way to convert it.
  static bool recognises(const Path& path);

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
  /// Whole numbers count as float64.
  [[nodiscard]] Type typeOf(const std::string& variable) const;
  /// Whether it ends before the last value that its header promises.
  [[nodiscard]] bool isCutShort() const;
  /// As stored, without any scale_factor. Values beyond the end of the file are an error.
  [[nodiscard]] std::vector<double> read(const std::string& variable, std::size_t frame = 0) const;

  /// A length of 0 is the unlimited one.
  void addDimension(const std::string& name, std::size_t length) const;
  void addVariable(const std::string& name, Type type, const std::vector<std::string>& dimensions) const;
  /// An empty variable stands for the file.
  void setAttribute(const std::string& variable, const std::string& name, const std::string& value) const;
  void setAttribute(const std::string& variable, const std::string& name, double value) const;
  void endDefinitions() const;
  /// Every variable must be written: no fill values stand in for it.
  void write(const std::string& variable, std::span<const double> values, std::size_t frame = 0) const;
  void write(const std::string& variable, const std::string& text) const;
  /// Counts the frames so far in the header, so that a reader never sees a part of one.
  void flush() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pmecheck::formats
