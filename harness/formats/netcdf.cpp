#include "formats/netcdf.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <array>
#include <boost/filesystem/operations.hpp>
#include <fstream>
#include <mutex>

#include "base/errors.h"
#include "system/system.h"

#ifdef PMECHECK_NETCDF
#include <netcdf.h>
#endif

namespace pmecheck::formats {

bool NetcdfFile::recognises(const Path& path) {
  std::string start(4, '\0');
  if (boost::filesystem::is_regular_file(path)) {
    std::ifstream(path.string(), std::ios::binary).read(start.data(), 4);
  }
  return start == "CDF\1" || start == "CDF\2" || start == "CDF\5" || start == "\x89HDF";
}

#ifdef PMECHECK_NETCDF

const bool kHasNetcdf = true;

namespace {

/// The library is not thread-safe.
std::mutex& libraryLock() {
  static std::mutex lock;
  return lock;
}

template <class Function, class... Arguments>
auto call(const char* name, Arguments... arguments) {
  const std::scoped_lock lock(libraryLock());
  static void* const library = dlopen(PMECHECK_NETCDF, RTLD_LAZY);
  if (library == nullptr) {
    throw RunError("NetCDF files need " PMECHECK_NETCDF
                   ", which is not installed here; install NetCDF, or use ASCII files (ntxo=1, ioutfm=0)");
  }
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  return reinterpret_cast<Function*>(dlsym(library, name))(arguments...);
}

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can pair a name with its type
#define NETCDF(function, ...) call<decltype(function)>(#function, __VA_ARGS__)

constexpr double kMostValues = 3.0 * kMostAtoms;
constexpr std::array kTypes{NC_CHAR, NC_FLOAT, NC_DOUBLE};

}  // namespace

struct NetcdfFile::Slab {
  int variable = 0;
  std::vector<std::size_t> start;
  std::vector<std::size_t> count;
  double size = 1;
};

NetcdfFile::NetcdfFile(const Path& path, Mode mode) : name_(path.string()), mode_(mode) {
  // The library would take a name such as http://... for an address.
  const std::string local = boost::filesystem::weakly_canonical(boost::filesystem::absolute(path)).string();
  check(mode == Mode::read ? NETCDF(nc_open, local.c_str(), NC_NOWRITE, &id_)
                           : NETCDF(nc_create, local.c_str(), NC_64BIT_OFFSET, &id_));
}

void NetcdfFile::load() { NETCDF(nc_strerror, NC_NOERR); }

NetcdfFile::~NetcdfFile() { NETCDF(nc_close, id_); }  // NOLINT(bugprone-exception-escape): it is loaded

void NetcdfFile::check(int status, const std::string& subject) const {
  if (status == NC_NOERR) {
    return;
  }
  const std::string message =
      fmt::format("{}: {}{}{}", name_, subject, subject.empty() ? "" : ": ", NETCDF(nc_strerror, status));
  mode_ == Mode::read ? throw InputError(message) : throw RunError(message);
}

std::size_t NetcdfFile::dimension(const std::string& name) const {
  int id = 0;
  std::size_t length = 0;
  if (NETCDF(nc_inq_dimid, id_, name.c_str(), &id) == NC_NOERR) {
    check(NETCDF(nc_inq_dimlen, id_, id, &length), name);
  }
  return length;
}

std::string NetcdfFile::attribute(const std::string& name) const {
  std::size_t length = 0;
  std::string text;
  if (NETCDF(nc_inq_attlen, id_, NC_GLOBAL, name.c_str(), &length) == NC_NOERR) {
    text.resize(length);
    check(NETCDF(nc_get_att_text, id_, NC_GLOBAL, name.c_str(), text.data()), name);
  }
  return text.substr(0, text.find('\0'));
}

bool NetcdfFile::has(const std::string& variable) const {
  int id = 0;
  return NETCDF(nc_inq_varid, id_, variable.c_str(), &id) == NC_NOERR;
}

int NetcdfFile::idOf(const std::string& variable) const {
  int id = NC_GLOBAL;
  if (!variable.empty()) {
    check(NETCDF(nc_inq_varid, id_, variable.c_str(), &id), variable);
  }
  return id;
}

NetcdfFile::Type NetcdfFile::typeOf(const std::string& variable) const {
  nc_type type = NC_CHAR;
  const int id = idOf(variable);
  check(NETCDF(nc_inq_vartype, id_, id, &type), variable);
  const Type number = type == NC_FLOAT ? Type::float32 : Type::float64;
  return type == NC_CHAR ? Type::text : number;
}

NetcdfFile::Slab NetcdfFile::slabOf(const std::string& variable, std::size_t frame) const {
  Slab slab{idOf(variable), {}, {}};
  int rank = 0;
  int unlimited = 0;
  check(NETCDF(nc_inq_varndims, id_, slab.variable, &rank), variable);
  std::vector<int> dimensions(rank);
  check(NETCDF(nc_inq_vardimid, id_, slab.variable, dimensions.data()), variable);
  check(NETCDF(nc_inq_unlimdim, id_, &unlimited), variable);
  for (const int dimension : dimensions) {
    std::size_t length = 1;
    if (dimension != unlimited) {
      check(NETCDF(nc_inq_dimlen, id_, dimension, &length), variable);
    }
    slab.start.push_back(dimension == unlimited ? frame : 0);
    slab.count.push_back(length);
    slab.size *= static_cast<double>(length);
  }
  return slab;
}

std::vector<double> NetcdfFile::read(const std::string& variable, std::size_t frame) const {
  const Slab slab = slabOf(variable, frame);
  if (slab.size > kMostValues) {
    throw InputError(fmt::format("{}: {} claims {:.0f} values; up to {:.0f} are supported", name_, variable,
                                 slab.size, kMostValues));
  }
  std::vector<double> values(static_cast<std::size_t>(slab.size));
  check(NETCDF(nc_get_vara_double, id_, slab.variable, slab.start.data(), slab.count.data(), values.data()),
        variable);
  return values;
}

void NetcdfFile::addDimension(const std::string& name, std::size_t length) const {
  int id = 0;
  check(NETCDF(nc_def_dim, id_, name.c_str(), length, &id), name);
}

void NetcdfFile::addVariable(const std::string& name, Type type,
                             const std::vector<std::string>& dimensions) const {
  std::vector<int> ids;
  for (const std::string& dimension : dimensions) {
    check(NETCDF(nc_inq_dimid, id_, dimension.c_str(), &ids.emplace_back()), dimension);
  }
  int id = 0;
  check(NETCDF(nc_def_var, id_, name.c_str(), kTypes.at(static_cast<std::size_t>(type)),
               static_cast<int>(ids.size()), ids.data(), &id),
        name);
}

void NetcdfFile::setAttribute(const std::string& variable, const std::string& name,
                              const std::string& value) const {
  const int id = idOf(variable);
  check(NETCDF(nc_put_att_text, id_, id, name.c_str(), value.size(), value.data()), name);
}

void NetcdfFile::setAttribute(const std::string& variable, const std::string& name, double value) const {
  const int id = idOf(variable);
  check(NETCDF(nc_put_att_double, id_, id, name.c_str(), NC_DOUBLE, std::size_t{1}, &value), name);
}

void NetcdfFile::endDefinitions() const { check(NETCDF(nc_enddef, id_)); }

void NetcdfFile::write(const std::string& variable, std::span<const double> values, std::size_t frame) const {
  const Slab slab = slabOf(variable, frame);
  check(static_cast<double>(values.size()) != slab.size
            ? NC_EEDGE
            : NETCDF(nc_put_vara_double, id_, slab.variable, slab.start.data(), slab.count.data(),
                     values.data()),
        variable);
}

void NetcdfFile::write(const std::string& variable, const std::string& text) const {
  const Slab slab = slabOf(variable, 0);
  check(static_cast<double>(text.size()) != slab.size
            ? NC_EEDGE
            : NETCDF(nc_put_var_text, id_, slab.variable, text.data()),
        variable);
}

void NetcdfFile::flush() const { check(NETCDF(nc_sync, id_)); }

#else

const bool kHasNetcdf = false;

// No file can be opened, so nothing else is ever called.
NetcdfFile::NetcdfFile(const Path& path, Mode mode) : name_(path.string()), mode_(mode) {
  throw InputError(name_ + ": this build has PMECHECK_NETCDF off; use ASCII files (ntxo=1, ioutfm=0)");
}
NetcdfFile::~NetcdfFile() = default;
void NetcdfFile::load() {}
std::size_t NetcdfFile::dimension(const std::string&) const { return 0; }
std::string NetcdfFile::attribute(const std::string&) const { return {}; }
bool NetcdfFile::has(const std::string&) const { return false; }
NetcdfFile::Type NetcdfFile::typeOf(const std::string&) const { return {}; }
std::vector<double> NetcdfFile::read(const std::string&, std::size_t) const { return {}; }
void NetcdfFile::addDimension(const std::string&, std::size_t) const {}
void NetcdfFile::addVariable(const std::string&, Type, const std::vector<std::string>&) const {}
void NetcdfFile::setAttribute(const std::string&, const std::string&, const std::string&) const {}
void NetcdfFile::setAttribute(const std::string&, const std::string&, double) const {}
void NetcdfFile::endDefinitions() const {}
void NetcdfFile::write(const std::string&, std::span<const double>, std::size_t) const {}
void NetcdfFile::write(const std::string&, const std::string&) const {}
void NetcdfFile::flush() const {}

#endif

}  // namespace pmecheck::formats
