// https://tc39.es/ecma262/#sec-json.stringify

#include <algorithm>
#include <cmath>

#include "builtins/json/json.h"
#include "builtins/string/strings.h"
#include "machine/unknown.h"
#include "source/digits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

// A Number or String object is converted, which may run JavaScript. Other wrappers give up their primitive.
Completion<Value> unwrap(Vm& vm, Value value) {
  const auto* wrapper = value.is_object() ? value.as<PrimitiveWrapper>() : nullptr;
  if (wrapper == nullptr || wrapper->primitive().is_symbol()) return value;
  if (wrapper->primitive().is_number()) return Value::number(TRY(to_number(vm, value)));
  if (wrapper->primitive().is_string()) return to_string(vm, value);
  return wrapper->primitive();
}

bool is_omitted(Value value) { return value.is_undefined() || value.is_symbol() || value.is_callable(); }

std::string constructor_name(Vm& vm, Object* object) {
  for (Object* holder = object->prototype(); holder != nullptr; holder = holder->prototype()) {
    const Value constructor = holder->peek(vm, vm.names().constructor);
    const Value name = constructor.is_object() ? constructor.as_object()->peek(vm, vm.names().name) : Value();
    if (name.is_string() && name.as_string()->length() > 0) return name.as_string()->utf8();
  }
  return "Object";
}

bool needs_no_escape(char16_t unit) { return unit >= ' ' && unit != '"' && unit != '\\' && (unit & 0xF800) != 0xD800; }

class JsonWriter {
 public:
  explicit JsonWriter(Vm& vm) : vm_(vm) {}

  Completion<Value> stringify(Value value, Value replacer, Value space) {
    TRY(set_replacer(replacer));
    TRY(set_gap(space));
    Object* root = vm_.new_object();
    const PropertyKey key = vm_.key("");
    root->put(vm_, key, value);
    value = TRY(member(root, key));
    if (is_omitted(value)) return Value::undefined();
    TRY(write(key, value));
    if (has_unknown_) return Unknown::make_text(vm_, to_utf8(text_));
    return checked_string(vm_, text_);
  }

 private:
  struct Ancestor {
    PropertyKey key;
    Object* object;
  };

  Completion<void> set_replacer(Value replacer) {
    if (replacer.is_callable()) replacer_ = replacer;
    if (replacer.is_callable() || !TRY(is_array(vm_, replacer))) return {};
    allowed_names_.emplace();
    const std::uint64_t length = TRY(length_of_array_like(vm_, replacer.as_object()));
    for (std::uint64_t index = 0; index < length; ++index) {
      TRY(vm_.spend(1 + static_cast<std::int64_t>(allowed_names_->size() / 64)));
      const Value item = TRY(get_index(vm_, replacer, index));
      const auto* wrapper = item.as<PrimitiveWrapper>();
      const Value primitive = wrapper != nullptr ? wrapper->primitive() : item;
      if (!primitive.is_string() && !primitive.is_number() && !primitive.is_unknown()) continue;
      const PropertyKey name = vm_.key(TRY(to_string(vm_, item)));
      if (std::ranges::find(*allowed_names_, name) == allowed_names_->end()) allowed_names_->push_back(name);
    }
    return {};
  }

  Completion<void> set_gap(Value space) {
    constexpr int kMaxGap = 10;
    space = TRY(unwrap(vm_, space));
    if (space.is_string()) gap_ = space.as_string()->view().substr(0, kMaxGap);
    if (space.is_number() || space.is_unknown()) {
      gap_.assign(static_cast<std::size_t>(std::clamp<double>(TRY(to_integer_or_infinity(vm_, space)), 0, kMaxGap)),
                  ' ');
    }
    return {};
  }

  // The value to write for a property, after `toJSON` and the replacer.
  Completion<Value> member(Object* holder, PropertyKey key) {
    TRY(vm_.spend());
    Value value = TRY(key.is_index() ? get_index(vm_, holder, key.as_index()) : get(vm_, holder, key));
    if (value.is_object() || value.is_bigint()) {
      const Value to_json = TRY(get(vm_, value, "toJSON"));
      if (to_json.is_callable()) value = TRY(call(vm_, to_json, value, {vm_.key_to_value(key)}));
    }
    if (!replacer_.is_undefined()) value = TRY(call(vm_, replacer_, holder, {vm_.key_to_value(key), value}));
    return unwrap(vm_, value);
  }

  Completion<void> append(std::u16string_view more) { return append_checked(vm_, text_, more); }

  Completion<void> append_quoted(Value string) {
    const std::u16string_view text = TRY(text_to_scan(vm_, string));
    if (!std::all_of(text.begin(), text.end(), needs_no_escape)) return append(quote_json_string(text));
    text_ += '"';
    TRY(append(text));
    text_ += '"';
    return {};
  }

  Completion<void> write(PropertyKey key, Value value) {
    if (is_omitted(value) || (value.is_number() && !std::isfinite(value.as_number()))) return append(u"null");
    if (value.is_object()) return write_object(key, value.as_object());
    if (value.is_string()) return append_quoted(value);
    if (value.is_bigint()) return vm_.throw_type_error("Do not know how to serialize a BigInt");
    if (value.is_unknown()) {
      has_unknown_ = true;
      const std::u16string shown = to_utf16(value.as_unknown()->shown());
      return append(value.as_unknown()->type() == UnknownType::kString ? quote_json_string(shown) : shown);
    }
    return append(TRY(to_text(vm_, value)));
  }

  Completion<void> write_object(PropertyKey key, Object* object) {
    TRY(vm_.check_native_stack());
    TRY(charge_for_scan(vm_, ancestors_.size()));
    const auto start = std::ranges::find(ancestors_, object, &Ancestor::object);
    if (start != ancestors_.end()) return vm_.throw_type_error(describe_circle({start, ancestors_.end()}, key));
    const bool is_list = TRY(is_array(vm_, object));
    text_ += is_list ? '[' : '{';
    const std::size_t opened = text_.size();
    ancestors_.push_back({key, object});
    TRY(is_list ? write_elements(object) : write_properties(object));
    ancestors_.pop_back();
    if (text_.size() > opened) TRY(break_line());
    return append(is_list ? u"]" : u"}");
  }

  Completion<void> write_elements(Object* array) {
    const std::uint64_t length = TRY(length_of_array_like(vm_, array));
    for (std::uint64_t index = 0; index < length; ++index) {
      const RootScope round(vm_);
      if (index > 0) text_ += ',';
      TRY(break_line());
      const PropertyKey key = vm_.key_for_index(index);
      TRY(write(key, TRY(member(array, key))));
    }
    return {};
  }

  Completion<void> write_properties(Object* object) {
    const std::size_t opened = text_.size();
    const std::vector<PropertyKey> names = allowed_names_ ? *allowed_names_ : TRY(enumerable_own_names(vm_, object));
    for (const PropertyKey key : names) {
      const RootScope round(vm_);
      const Value value = TRY(member(object, key));
      if (is_omitted(value)) continue;
      if (text_.size() > opened) text_ += ',';
      TRY(break_line());
      TRY(append_quoted(vm_.key_to_value(key)));
      text_ += ':';
      if (!gap_.empty()) text_ += ' ';
      TRY(write(key, value));
    }
    return {};
  }

  Completion<void> break_line() {
    if (gap_.empty()) return {};
    text_ += '\n';
    for (std::size_t level = 0; level < ancestors_.size(); ++level) TRY(append(gap_));
    return {};
  }

  // V8 shows the first three objects of the circle and its last.
  std::string describe_circle(std::span<const Ancestor> circle, PropertyKey closing_key) {
    const auto step = [](PropertyKey key) -> std::string {
      if (key.is_index()) return "index " + key.utf8();
      return key.utf8().empty() ? "<anonymous>" : "property '" + key.utf8() + "'";
    };
    const auto object = [&](std::size_t index) {
      return "object with constructor '" + constructor_name(vm_, circle[index].object) + "'";
    };
    const auto line = [&](std::size_t index) {
      return "\n    |     " + step(circle[index].key) + " -> " + object(index);
    };
    std::string message = "Converting circular structure to JSON";
    if (vm_.quirks().error_wording < ErrorWording::kNode12) return message;
    message += "\n    --> starting at " + object(0);
    if (circle.size() > 1) message += line(1);
    if (circle.size() > 2) message += line(2);
    if (circle.size() > 4) message += "\n    |     ...";
    if (circle.size() > 3) message += line(circle.size() - 1);
    return message + "\n    --- " + step(closing_key) + " closes the circle";
  }

  Vm& vm_;
  Value replacer_;
  std::optional<std::vector<PropertyKey>> allowed_names_;
  std::u16string gap_;
  std::vector<Ancestor> ancestors_;
  std::u16string text_;
  bool has_unknown_ = false;
};

}  // namespace

std::u16string quote_json_string(std::u16string_view text) {
  std::u16string quoted = u"\"";
  for (std::size_t at = 0; at < text.size();) {
    const char32_t code_point = next_code_point(text, at);
    if (const std::size_t index = std::u32string_view(U"\"\\\b\f\n\r\t").find(code_point); index != kNotFound) {
      quoted += {u'\\', u"\"\\bfnrt"[index]};
    } else if (code_point < ' ' || is_lead_surrogate(code_point) || is_trail_surrogate(code_point)) {
      quoted += to_utf16("\\u" + padded_digits(code_point, 4, 16));
    } else {
      append_code_point(quoted, code_point);
    }
  }
  return quoted += '"';
}

Completion<Value> json_stringify(Vm& vm, Value value, Value replacer, Value space) {
  return JsonWriter(vm).stringify(value, replacer, space);
}

}  // namespace loopcast
