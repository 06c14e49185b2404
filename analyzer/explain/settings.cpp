#include "explain/settings.h"

#include <algorithm>
#include <limits>

#include "source/ascii.h"
#include "source/messages/cli.h"
#include "source/whole_number.h"

namespace loopcast {
namespace {

constexpr std::uint32_t kWidestEnvelope = 60'000;  // In stalls or in milliseconds.

template <typename Number>
bool set_number(Number& number, std::string_view value, Number most = std::numeric_limits<Number>::max()) {
  const std::optional<std::uint64_t> given = to_whole_number(value);
  if (given) number = static_cast<Number>(std::min<std::uint64_t>(*given, most));
  return given.has_value();
}

bool set_megabytes(std::size_t& bytes, std::string_view value) {
  std::size_t megabytes = 0;
  if (!set_number(megabytes, value, SIZE_MAX >> 22)) return false;
  bytes = megabytes << 20;
  return true;
}

bool set_await(Settings& settings, std::string_view value) {
  if (value == "modern") settings.await_mode = AwaitMode::kModern;
  if (value == "node8") settings.await_mode = AwaitMode::kNode8;
  if (is_one_of(value, "legacy safari")) settings.await_mode = AwaitMode::kLegacy;
  return is_one_of(value, "modern node8 legacy safari");
}

bool set_module(Settings& settings, std::string_view value) {
  settings.form = value == "esm" ? Snippet::Form::kModule : Snippet::Form::kCommonJs;
  return is_one_of(value, "commonjs esm");
}

}  // namespace

bool set_option(Settings& settings, std::string_view name, std::string_view value) {
  RunOptions& run = settings.predict.run;
  if (name == "await") return set_await(settings, value);
  if (name == "module") return set_module(settings, value);
  if (name == "max-orders") return set_number(settings.predict.max_orders, value);
  if (name == "max-steps") return set_number(run.max_steps, value);
  if (name == "max-lines") return set_number(run.max_lines, value);
  if (name == "max-memory") return set_megabytes(run.max_heap_bytes, value);
  if (name == "stalls") return set_number(run.envelope.stalls, value, kWidestEnvelope);
  if (name == "stall-ms") return set_number(run.envelope.stall_ms, value, kWidestEnvelope);
  if (name == "assume-defined") {
    run.assume_defined = value == "true";
    return is_one_of(value, "true false");
  }
  if (name == "click") run.clicks.emplace_back(value);
  return name == "click";
}

Text missing_order(const Answer& answer, std::uint64_t number) {
  const std::size_t count = answer.prediction.orders.size();
  return number >= 1 && number <= count ? Text() : say(messages::cli::kNoSuchOrder, number, answer.profile.name, count);
}

Language language_named(std::string_view name) {
  return name.starts_with("zh") ? Language::kChinese : Language::kEnglish;
}

}  // namespace loopcast
