// Reads the ISO format, what the toString methods write, and the everyday forms on which engines agree.

#include <algorithm>
#include <cmath>

#include "builtins/date/moment.h"
#include "source/ascii.h"
#include "source/messages/library.h"

namespace loopcast {
namespace {

class DateReader {
 public:
  explicit DateReader(std::string_view text) : rest_(text) {}

  // https://tc39.es/ecma262/#sec-date-time-string-format
  bool read_iso() {
    const double sign = take_sign();
    const double year = sign != 0 ? sign * number(6, 6) : number(4, 4);
    if (std::isnan(year)) return false;
    fields_[DateFields::kYear] = year == 0 && sign < 0 ? NAN : year;
    if (take('-')) {
      fields_[DateFields::kMonth] = number(2, 2) - 1;
      if (take('-')) fields_[DateFields::kDay] = number(2, 2);
    }
    if (std::isnan(fields_[DateFields::kMonth] + fields_[DateFields::kDay])) return false;
    if (!take('t')) {
      offset_ = 0;
      return rest_.empty();
    }
    read_clock(number(2, 2), 2);
    if (take('z')) {
      offset_ = 0;
    } else {
      read_offset();
    }
    if (!rest_.empty()) fields_[DateFields::kYear] = NAN;
    return true;
  }

  // "Thu Jan 01 1970 00:00:00 GMT+0000 (UTC)", "December 17, 1995 3:24 PM", "2024/1/31 10:00", "1/31/2024"
  bool read_everyday() {
    std::vector<double> numbers;
    while (!rest_.empty()) {
      if (is_ascii_letter(rest_[0])) {
        if (!read_word(numbers.empty())) return false;
      } else if (is_ascii_digit(rest_[0])) {
        const double value = number(1, 9);
        if (rest_.starts_with(':') && !has_clock_) {
          read_clock(value, 1);
        } else {
          numbers.push_back(value);
        }
      } else if (take('(')) {
        rest_.remove_prefix(std::min(rest_.find(')'), rest_.size() - 1) + 1);
      } else if (!((has_clock_ || offset_) && read_offset()) &&
                 !std::ranges::any_of(" ,/-.", [this](char unit) { return take(unit); })) {
        return false;
      }
    }
    return place_numbers(numbers);
  }

  [[nodiscard]] Moment moment(Vm& vm) const {
    const auto is_within = [this](DateFields::Field field, double low, double high) {
      return fields_[field] >= low && fields_[field] <= high;
    };
    const bool is_on_the_hour =
        fields_[DateFields::kMinute] + fields_[DateFields::kSecond] + fields_[DateFields::kMillisecond] == 0;
    const bool is_valid = is_within(DateFields::kMonth, 0, 11) && is_within(DateFields::kDay, 1, 31) &&
                          is_within(DateFields::kHour, 0, is_on_the_hour ? 24 : 23) &&
                          is_within(DateFields::kMinute, 0, 59) && is_within(DateFields::kSecond, 0, 59);
    const double time = is_valid ? fields_.to_time() : NAN;
    return moment_at(vm, time - offset_.value_or(0), offset_ ? Zone::kUtc : Zone::kLocal);
  }

 private:
  bool take(char unit) {
    if (!rest_.starts_with(unit)) return false;
    rest_.remove_prefix(1);
    return true;
  }
  double take_sign() { return take('+') ? 1 : take('-') ? -1 : 0; }

  // NaN with too few digits.
  double number(std::size_t least, std::size_t most) {
    double value = 0;
    std::size_t count = 0;
    for (; count < std::min(most, rest_.size()) && is_ascii_digit(rest_[count]); ++count)
      value = value * 10 + (rest_[count] - '0');
    rest_.remove_prefix(count);
    return count >= least ? value : NAN;
  }

  void read_clock(double hour, std::size_t least_digits) {
    has_clock_ = true;
    fields_[DateFields::kHour] = hour;
    fields_[DateFields::kMinute] = take(':') ? number(least_digits, 2) : NAN;
    if (!take(':')) return;
    fields_[DateFields::kSecond] = number(least_digits, 2);
    if (!take('.')) return;
    const std::size_t before = rest_.size();
    const double fraction = number(1, 3);
    fields_[DateFields::kMillisecond] = fraction * std::pow(10, 3 - (before - rest_.size()));
    number(0, rest_.size());
  }

  bool read_offset() {
    const double sign = take_sign();
    if (sign == 0) return false;
    const std::size_t length = std::ranges::find_if_not(rest_, is_ascii_digit) - rest_.begin();
    const double hours = number(1, length == 3 ? 1 : 2);
    take(':');
    const double minutes = number(0, 2);
    offset_ = hours < 24 && minutes < 60 ? sign * (hours * kMsPerHour + minutes * kMsPerMinute) : NAN;
    return true;
  }

  bool read_word(bool is_before_numbers) {
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_ascii_letter));
    rest_.remove_prefix(word.size());
    const auto* month = std::ranges::find_if(
        kMonthNames, [word](std::string_view name) { return word.starts_with(to_ascii_lower(name)); });
    double& hour = fields_[DateFields::kHour];
    if (month != std::end(kMonthNames) && !named_month_) {
      named_month_ = month - kMonthNames;
    } else if (is_one_of(word, "gmt utc ut z")) {
      offset_ = 0;
    } else if (has_clock_ && is_one_of(word, "am pm")) {
      hour = hour > 12 ? NAN : std::fmod(hour, 12) + (word == "pm" ? 12 : 0);
    } else {
      return is_before_numbers && is_one_of(word.substr(0, 3), "sun mon tue wed thu fri sat");
    }
    return true;
  }

  // A first number that can be no day is the year. Otherwise the year comes last.
  bool place_numbers(std::vector<double> numbers) {
    if (numbers.size() != (named_month_ ? 2 : 3)) return false;
    if (numbers[0] >= 1 && numbers[0] <= 31) std::rotate(numbers.begin(), numbers.end() - 1, numbers.end());
    const double year = numbers[0];
    fields_[DateFields::kYear] = year < 50 ? 2000 + year : make_full_year(year);
    fields_[DateFields::kMonth] = named_month_.value_or(numbers[1] - 1);
    fields_[DateFields::kDay] = numbers.back();
    return true;
  }

  std::string_view rest_;  // In lower case.
  DateFields fields_;
  std::optional<double> offset_;  // None for local time.
  std::optional<double> named_month_;
  bool has_clock_ = false;
};

}  // namespace

Completion<Moment> parse_date(Vm& vm, std::string_view text) {
  const std::string lower = to_ascii_lower(text);
  if (std::ranges::none_of(lower, is_ascii_digit)) return moment_at(vm, NAN, Zone::kUtc);
  if (DateReader reader(lower); reader.read_iso()) return reader.moment(vm);
  if (DateReader reader(lower); reader.read_everyday()) return reader.moment(vm);
  return vm.unsupported(say(messages::library::kDateFormat, text), say(messages::library::kDateFormatHelp));
}

}  // namespace loopcast
