// https://tc39.es/ecma262/#sec-parsejson. A snippet prints the errors, so their words and positions are V8's.

#include "builtins/json/json.h"
#include "builtins/string/strings.h"
#include "source/digits.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

class JsonParser {
 public:
  JsonParser(Vm& vm, std::u16string_view text) : vm_(vm), text_(text) {}

  // Engines read any depth, so what is still open is kept in a list rather than on the native stack.
  Completion<Value> parse() {
    TRY(charge_for_scan(vm_, text_.size()));
    Value value = Value::empty();
    while (value.is_empty() || !open_.empty()) {
      TRY(vm_.spend());
      value = TRY(value.is_empty() ? read_value() : add_member(value));
    }
    skip_space();
    if (at_ < text_.size()) return fail("Unexpected non-whitespace character", "after");
    return value;
  }

 private:
  struct Container {
    Object* object;
    PropertyKey key;  // Of the member that is being read. None in an array.
  };

  [[nodiscard]] char16_t peek() const { return at_ < text_.size() ? text_[at_] : u'\0'; }
  bool take(char16_t unit) {
    if (peek() != unit) return false;
    ++at_;
    return true;
  }
  void skip_space() {
    while (peek() <= ' ' && is_among(peek(), u" \n\r\t")) ++at_;
  }
  bool take_token(char16_t unit) {
    skip_space();
    return take(unit);
  }

  // Empty if it opened an array or an object that has members.
  Completion<Value> read_value() {
    if (take_token('[')) {
      Array* array = vm_.new_array();
      if (take_token(']')) return array;
      open_.push_back({array});
      return Value::empty();
    }
    if (take('{')) {
      Object* object = vm_.new_object();
      if (take_token('}')) return object;
      open_.push_back({object, TRY(read_key(true))});
      return Value::empty();
    }
    switch (peek()) {
      case '"': return vm_.string(TRY(read_string()));
      case 't': return read_word(u"true", Value::boolean(true));
      case 'f': return read_word(u"false", Value::boolean(false));
      case 'n': return read_word(u"null", Value::null());
      default: return starts_number() ? read_number() : fail();
    }
  }

  // The container if this was its last member, or else empty.
  Completion<Value> add_member(Value value) {
    const auto [object, key] = open_.back();
    if (key.exists()) {
      object->put(vm_, key, value);
    } else {
      object->as<Array>()->push(value);
    }
    if (take_token(',')) {
      if (key.exists()) open_.back().key = TRY(read_key(false));
      return Value::empty();
    }
    if (!take(key.exists() ? '}' : ']')) {
      return fail(key.exists() ? "Expected ',' or '}' after property value"
                               : "Expected ',' or ']' after array element");
    }
    open_.pop_back();
    return object;
  }

  Completion<PropertyKey> read_key(bool is_first) {
    skip_space();
    if (peek() != '"') return fail(is_first ? "Expected property name or '}'" : "Expected double-quoted property name");
    const PropertyKey key = vm_.key(TRY(read_string()));
    if (take_token(':')) return key;
    return is_first || wording() == JsonErrors::kWithLine ? fail("Expected ':' after property name") : fail();
  }

  Completion<Value> read_word(std::u16string_view word, Value meaning) {
    for (const char16_t letter : word) {
      if (!take(letter)) return fail();
    }
    return meaning;
  }

  [[nodiscard]] bool starts_number() const { return peek() == '-' || is_ascii_digit(peek()); }
  bool take_digits() {
    const std::size_t start = at_;
    while (is_ascii_digit(peek())) ++at_;
    return at_ > start;
  }

  Completion<Value> read_number() {
    const std::size_t start = at_;
    take('-');
    if (take('0')) {
      if (is_ascii_digit(peek())) return fail();
    } else if (!take_digits()) {
      return fail("No number after minus sign");
    }
    if (take('.') && !take_digits()) return fail("Unterminated fractional number");
    if (take('e') || take('E')) {
      if (!take('+')) take('-');
      if (!take_digits()) return fail("Exponent part is missing a number");
    }
    return Value::number(TRY(to_number(vm_, vm_.string(text_.substr(start, at_ - start)))));
  }

  // Valid until the next string is read.
  Completion<std::u16string_view> read_string() {
    const std::size_t start = ++at_;
    while (peek() >= ' ' && peek() != '"' && peek() != '\\') ++at_;
    const std::u16string_view plain = text_.substr(start, at_ - start);
    if (take('"')) return plain;
    for (unescaped_ = plain; !take('"');) {
      if (at_ == text_.size()) return fail("Unterminated string");
      if (peek() < ' ') return fail("Bad control character in string literal");
      unescaped_ += take('\\') ? TRY(read_escape()) : text_[at_++];
    }
    return std::u16string_view(unescaped_);
  }

  Completion<char16_t> read_escape() {
    if (take('u')) {
      for (int count = 0; count < 4; ++count, ++at_) {
        if (digit_value(peek()) >= 16) return fail("Bad Unicode escape");
      }
      return static_cast<char16_t>(read_hexadecimal(text_, at_ - 4, 4));
    }
    const std::size_t index = std::u16string_view(u"\"\\/bfnrt").find(peek());
    if (index == kNotFound) return at_ == text_.size() || peek() > 0xFF ? fail() : fail("Bad escaped character");
    ++at_;
    return u"\"\\/\b\f\n\r\t"[index];
  }

  // Errors

  [[nodiscard]] JsonErrors wording() const { return vm_.quirks().json_errors; }

  Abrupt fail(const std::string& problem, const std::string& where = "in") {
    if (wording() == JsonErrors::kToken) return fail();
    return vm_.throw_error(ErrorType::kSyntax, problem + " " + where + " JSON" + position());
  }

  Abrupt fail() { return vm_.throw_error(ErrorType::kSyntax, unexpected()); }

  [[nodiscard]] std::string unexpected() const {
    if (at_ == text_.size()) return "Unexpected end of JSON input";
    if (peek() == '"') return "Unexpected string in JSON" + position();
    if (starts_number()) return "Unexpected number in JSON" + position();
    const std::string token = to_utf8(text_.substr(at_, 1));
    if (wording() == JsonErrors::kToken) return "Unexpected token " + token + " in JSON" + position();
    const bool is_coerced =
        text_ == u"undefined" || text_ == u"[object Object]" || text_ == u"NaN" || text_ == u"Infinity";
    return (is_coerced ? "" : "Unexpected token '" + token + "', ") + excerpt() + " is not valid JSON";
  }

  [[nodiscard]] std::string excerpt() const {
    constexpr std::size_t kContext = 10;
    const bool is_long = text_.size() > 2 * kContext;
    const bool cuts_start = is_long && at_ >= kContext;
    const bool cuts_end = is_long && at_ + kContext < text_.size();
    const std::u16string_view part =
        text_.substr(0, cuts_end ? at_ + kContext : text_.size()).substr(cuts_start ? at_ - kContext : 0);
    return (cuts_start ? "...\"" : "\"") + to_utf8(part) + (cuts_end ? "\"..." : "\"");
  }

  [[nodiscard]] std::string position() const {
    std::string words = " at position " + std::to_string(at_);
    if (wording() != JsonErrors::kWithLine) return words;
    std::size_t line = 1;
    std::size_t line_start = 0;
    for (std::size_t at = 0; at < at_; ++at) {
      if (!is_among(text_[at], u"\r\n") || text_.substr(at, 2) == u"\r\n") continue;
      ++line;
      line_start = at + 1;
    }
    return words + " (line " + std::to_string(line) + " column " + std::to_string(at_ - line_start + 1) + ")";
  }

  Vm& vm_;
  std::u16string_view text_;
  std::size_t at_ = 0;
  std::vector<Container> open_;
  std::u16string unescaped_;
};

}  // namespace

Completion<Value> json_parse(Vm& vm, std::u16string_view text) { return JsonParser(vm, text).parse(); }

}  // namespace loopcast
