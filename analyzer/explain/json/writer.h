#pragma once

// Results as JSON values, for --json and for the stepper page. Only .cpp files include this, since it is heavy.

#include <nlohmann/json.hpp>
#include <optional>

#include "explain/analysis.h"
#include "explain/wording.h"

namespace loopcast {
struct RuntimeGroup;
struct Trace;
}  // namespace loopcast

namespace loopcast::results {

using Json = nlohmann::ordered_json;

// Valid UTF-8, with a newline.
std::string as_line(const Json& json);

// `{"en": ..., "zh": ...}`
Json in_both_languages(const Text& prose);

template <typename Items, typename Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

template <typename Enum>
std::string_view word_for(Enum value, std::string_view words) {
  return split(words, ' ')[static_cast<std::size_t>(value)];
}

// Writes the results about one snippet.
class Writer {
 public:
  // Without a language, each piece of prose is an object with a member for each: `en` and `zh`.
  Writer(const Analysis& analysis, std::optional<Language> language) : analysis_(analysis), language_(language) {}

  // The members that every result starts and ends with, around those of `body`.
  [[nodiscard]] std::string result(const Answer& answer, Json body) const;
  [[nodiscard]] Json orders(const Answer& answer) const;
  [[nodiscard]] Json order(const Order& order) const;
  [[nodiscard]] Json line(const Line& line) const;
  [[nodiscard]] Json group(const RuntimeGroup& group) const;
  [[nodiscard]] Json trace(const Trace& trace) const;
  [[nodiscard]] Json diagnostics(const Answer& answer) const;
  [[nodiscard]] Json text(const Text& prose) const;
  // What has no place of its own is at the start of the snippet. `file` is there only for an imported one.
  [[nodiscard]] Json placed(Json json, Offset offset) const;

 private:
  const Analysis& analysis_;
  std::optional<Language> language_;
};

}  // namespace loopcast::results
