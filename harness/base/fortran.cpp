#include "base/fortran.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "base/text_file.h"

namespace pmecheck::inline base {
namespace {

template <class Number>
std::optional<Number> parseWhole(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number value{};
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
  return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> parseReal(std::string_view text) {
  std::optional<double> value = parseWhole<double>(text);
  if (const std::size_t letter = value ? std::string_view::npos : text.find_first_of("dD");
      letter != std::string_view::npos) {
    std::string respelled(text);
    respelled[letter] = 'e';
    value = parseWhole<double>(respelled);
  }
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseInteger(std::string_view text) { return parseWhole<int>(text); }

std::string formatExponent(double value, int width, int digits) {
  if (!std::isfinite(value)) {
    return fmt::format("{:>{}}", "NaN", width);
  }
  const std::string scientific = fmt::format("{:.{}E}", std::abs(value), digits - 1);
  const std::size_t letter = scientific.find('E');
  const int exponent = value == 0 ? 0 : std::stoi(scientific.substr(letter + 1)) + 1;
  const std::string body =
      fmt::format(".{}{}E{:+03d}", scientific.front(), scientific.substr(2, letter - 2), exponent);
  const std::string sign = value < 0 ? "-" : "";
  const bool room = static_cast<int>(sign.size() + body.size()) < width;
  return fmt::format("{:>{}}", sign + (room ? "0" : "") + body, width);
}

std::string formatFixed(double value, int width, int digits) {
  std::string text = fmt::format("{:{}.{}f}", value, width, digits);
  if (static_cast<int>(text.size()) > width) {
    text.assign(static_cast<std::size_t>(width), '*');
  }
  return text;
}

}  // namespace pmecheck::inline base
