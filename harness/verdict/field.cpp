#include "verdict/field.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "verdict/patterns.h"

namespace pmecheck::verdict {
namespace {

/// The shorter one goes on with zeros.
double dotProduct(std::span<const double> a, std::span<const double> b) {
  a = a.first(std::min(a.size(), b.size()));
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

double lengthOf(std::span<const double> values, std::size_t item, std::size_t width) {
  const auto square = [&](std::size_t k) {
    return k < width ? values[item * width + k] * values[item * width + k] : 0;
  };
  return std::sqrt(square(0) + square(1) + square(2));
}

/// The part of an error that the slack does not explain. Keeps NaN.
double beyond(double error, double slack) { return error < slack ? 0 : error - slack; }

template <std::size_t Width>
std::vector<double> lengthsOf(std::span<const double> values) {
  std::vector<double> lengths(values.size() / Width);
  for (std::size_t item = 0; item < lengths.size(); ++item) {
    lengths[item] = lengthOf(values, item, Width);
  }
  return lengths;
}

/// A loop for each width becomes vector code.
std::vector<double> lengthsOf(std::span<const double> values, std::size_t width) {
  if (width == 1) {
    return lengthsOf<1>(values);
  }
  return width == 2 ? lengthsOf<2>(values) : lengthsOf<3>(values);
}

/// target += factor x addends, of which there may be fewer.
void addTo(std::vector<double>& target, std::span<const double> addends, double factor = 1) {
  std::transform(addends.begin(), addends.end(), target.begin(), target.begin(),
                 [factor](double addend, double sum) { return sum + factor * addend; });
}

/// One of the fields of a sum, without the zeros at its end: most listed terms leave out the solvent.
struct Part {
  const Field* field;
  std::span<const double> values;
  std::vector<double> lengths;  ///< only if it has a bias

  explicit Part(const Field& whole) : field(&whole), values(whole.values) {
    const auto last = std::find_if(values.rbegin(), values.rend(), [](double value) { return value != 0; });
    values = values.first((values.rend() - last + whole.width() - 1) / whole.width() * whole.width());
    lengths = whole.bias > 0 ? lengthsOf(values, whole.width()) : std::vector<double>{};
  }
};

Field sumOf(std::span<const Part> parts) {
  Field whole = *parts.front().field;
  whole.slack.resize(whole.size());
  for (const Part& part : parts.subspan(1)) {
    addTo(whole.values, part.values);
    addTo(whole.noise, part.field->noise);
    addTo(whole.slack, part.field->slack);
  }
  return whole;
}

/// The error's component along one part, as a relative error of that part.
void project(const Field& whole, std::span<const Part> parts, const Part& part, double square,
             std::span<const double> errors, Check& check) {
  const auto sumOfSquares = [&](const std::vector<double>& noise, const auto& combine) {
    return std::transform_reduce(part.lengths.begin(), part.lengths.end(), noise.begin(), 0.0, std::plus{},
                                 [&](double a, double b) { return combine(a, b) * combine(a, b); });
  };
  // Where forces cancel, as in a crystal, the expected field is its own rounding error.
  const double own = sumOfSquares(part.field->noise, [](double a, double b) { return std::min(a, b); });
  double bias = 0;
  for (const Part& other : parts) {
    bias += other.field->bias * (&other == &part ? square : std::abs(dotProduct(other.values, part.values)));
  }
  check.error =
      beyond(std::abs(dotProduct(errors, part.values)), dotProduct(whole.slack, part.lengths)) / square;
  check.budget = (bias + own + std::sqrt(sumOfSquares(whole.noise, std::multiplies{}))) / square;
}

}  // namespace

Field Field::number(std::string stage, std::string quantity, double value, double allowed) {
  return {std::move(stage), std::move(quantity), Items::numbers, {value}, {allowed}, {}, 0};
}

Field Field::axes(std::string stage, std::string quantity, const Vec3d& value, double allowed) {
  return {std::move(stage),
          std::move(quantity),
          Items::numbers,
          {value.x, value.y, value.z},
          {allowed, allowed, allowed},
          {},
          0};
}

Field Field::atoms(std::string stage, std::string quantity, std::span<const Vec3d> vectors, double floor,
                   double relative) {
  Field field{std::move(stage), std::move(quantity), Items::atoms, flatten(vectors), {}, {}, 0};
  field.noise.resize(vectors.size(), floor);
  if (relative != 0) {
    addTo(field.noise, lengthsOf<3>(field.values), relative);
  }
  return field;
}

double Field::lengthAt(std::size_t item) const { return lengthOf(values, item, width()); }

std::span<const double> numbersOf(std::span<const Vec3d> vectors) {
  static_assert(sizeof(Vec3d) == 3 * sizeof(double));
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast)
  return {reinterpret_cast<const double*>(vectors.data()), 3 * vectors.size()};
}

std::vector<double> flatten(std::span<const Vec3d> vectors) {
  const std::span<const double> numbers = numbersOf(vectors);
  return {numbers.begin(), numbers.end()};
}

Check& Comparer::add(std::string stage, std::string quantity) const {
  return checks_->emplace_back(Check{evidence_, std::move(stage), std::move(quantity), step_, 0, 0, {}});
}

void Comparer::compare(const Field& expected, std::span<const double> actual) const {
  compareSum(expected.stage, std::array{&expected}, actual);
}

void Comparer::compareSum(const std::string& stage, std::span<const Field* const> fields,
                          std::span<const double> actual) const {
  std::vector<Part> parts;
  std::ranges::for_each(fields, [&](const Field* field) { parts.emplace_back(*field); });
  const Field summed = parts.size() > 1 ? sumOf(parts) : Field{};
  const Field& whole = parts.size() > 1 ? summed : *fields.front();
  const std::size_t first = checks_->size();
  Check& worst = add(stage, whole.quantity);
  if (actual.size() != whole.values.size()) {
    worst.error = std::numeric_limits<double>::infinity();
    worst.findings.emplace_back("the device did not report these values");
    return;
  }

  std::vector<double> errors(actual.size());
  std::ranges::transform(actual, whole.values, errors.begin(), std::minus{});
  const std::vector<double> lengths = lengthsOf(errors, whole.width());
  std::vector<double> allowed = whole.noise;
  for (const Part& part : parts) {
    addTo(allowed, part.lengths, part.field->bias);
  }
  std::vector<Outlier> outliers;
  double greatest = -1;
  for (std::size_t item = 0; item < allowed.size(); ++item) {
    const Outlier found{item, beyond(lengths[item], whole.slackAt(item)), allowed[item]};
    if (!(found.error <= found.allowed)) {
      outliers.push_back(found);
    }
    if (!(found.error <= greatest * found.allowed) ? found.excess() > greatest : item == 0) {
      greatest = found.excess();
      worst.error = found.error;
      worst.budget = found.allowed;
    }
  }

  const Field* likeliest = nullptr;
  double explained = 0;
  for (const Part& part : parts) {
    const double square = part.field->bias > 0 ? dotProduct(part.values, part.values) : 0;
    if (square > 0) {
      Check& check = add(part.field->stage, part.field->quantity + ", common factor");
      project(whole, parts, part, square, errors, check);
      if (check.error * check.error * square > explained) {
        explained = check.error * check.error * square;
        likeliest = part.field;
      }
    }
  }

  const auto failure = std::find_if_not(checks_->begin() + static_cast<std::ptrdiff_t>(first), checks_->end(),
                                        [](const Check& check) { return check.holds(); });
  if (failure != checks_->end()) {
    // With no item out of bounds, the error is too faint for its shape to show; trust the best fit.
    const bool fits =
        likeliest != nullptr && (outliers.empty() || explained > dotProduct(errors, errors) / 4);
    failure->stage = fits ? likeliest->stage : stage;
    failure->findings =
        describeErrors(*topology_, whole, fits ? likeliest : nullptr, actual, std::move(outliers));
  }
}

}  // namespace pmecheck::verdict
