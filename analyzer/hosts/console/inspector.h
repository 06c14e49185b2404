#pragma once

// The walk behind inspect(): inspector.cpp has the walk itself, outlines.cpp says what kind of object each is, and
// entries.cpp writes what it holds.

#include <optional>

#include "builtins/library.h"
#include "hosts/console/layout.h"
#include "machine/operations.h"

namespace loopcast {

class Collection;
class CollectionIterator;
class Promise;

const ConsoleQuirks& console_quirks(Vm& vm);
inline constexpr std::string_view kCustomInspectKey = "nodejs.util.inspect.custom";
// The symbol that util.inspect.custom is.
Symbol* custom_inspect_symbol(Vm& vm);
// An error, or an object that inherits from one.
Completion<bool> is_error(Vm& vm, Value value);
// Whether the object's own `constructor` is one of the language's.
Completion<bool> is_builtin_prototype(Vm& vm, Object* object);

class Inspector {
 public:
  Inspector(Vm& vm, const InspectOptions& options)
      : vm_(vm), options_(options), quirks_(console_quirks(vm)), layout_{options_, quirks_} {}

  Completion<std::u16string> format(Value value, int level, bool is_property = false);
  static Value stylize_function(Vm& vm, bool colors);

 private:
  enum class Style : std::uint8_t { kPlain, kSpecial, kNumber, kUndefined, kNull, kString, kDate, kRegExp };
  enum class Contents : std::uint8_t {
    kNone,
    kElements,
    kCollection,
    kIterator,
    kWeak,
    kPromise,
    kBinary,
    kExports,
    kUnmodelled
  };
  enum class Place : std::uint8_t { kProperty, kElement, kListProperty };

  // An object, before what it holds is written.
  struct Outline {
    Object* object = nullptr;
    std::optional<std::u16string> constructor;  // None with a null prototype.
    std::u16string tag;
    Brackets brackets;
    Style style = Style::kPlain;  // Of the base, when it stands alone.
    Contents contents = Contents::kNone;
    bool is_list = false;
    std::uint64_t length = 0;
    std::vector<PropertyKey> keys;
  };

  static std::u16string colored(std::u16string text, Style style);
  static Completion<Value> stylize_with_colors(Vm& vm, const NativeCall& call);
  [[nodiscard]] std::u16string styled(std::u16string text, Style style) const {
    return options_.colors ? colored(std::move(text), style) : std::move(text);
  }
  [[nodiscard]] bool is_too_deep(int level) const { return level > options_.depth; }
  [[nodiscard]] std::u16string format_primitive(Value value) const;
  [[nodiscard]] std::u16string format_string(std::u16string_view text) const;
  Completion<std::u16string> format_indented(Value value, int level, std::size_t indent, bool is_property = false);
  Completion<std::u16string> format_pair(Value first, Value second, int level, const std::u16string& open);
  Completion<std::optional<std::u16string>> format_custom(Object* object, Value receiver, int level);
  Completion<std::u16string> format_object(Object* object, int level, bool is_property);
  Completion<std::u16string> arrange(const Outline& outline, Entries entries, int level, bool is_property);
  // Only the innermost few levels of an object are put on one line.
  [[nodiscard]] bool may_share_line(int level) const;
  [[nodiscard]] std::u16string abbreviation(const Outline& outline) const;
  std::size_t cycle_number(Object* object);

  // outlines.cpp
  Completion<Outline> outline_of(Object* object, int level);
  Completion<std::optional<std::u16string>> constructor_name(Object* object, int level);
  Completion<std::u16string> tag_of(Object* object);
  Completion<std::vector<PropertyKey>> keys_of(Object* object, bool skips_indices);
  [[nodiscard]] std::u16string prefix(const Outline& outline, std::u16string_view fallback,
                                      std::optional<std::uint64_t> size = {}) const;
  Completion<void> outline_list(Outline& outline);
  void outline_container(Outline& outline) const;
  Completion<void> outline_function(Outline& outline);
  Completion<void> outline_class(Outline& outline, const std::u16string& name);
  void outline_boxed(Outline& outline, Value primitive);
  Completion<void> outline_error(Outline& outline);
  Completion<void> choose_error_keys(Outline& outline, std::u16string_view stack);

  // entries.cpp
  Completion<Entries> entries_of(Outline& outline, int level);
  Completion<void> add_elements(Entries& entries, const Outline& outline, int level);
  Completion<void> add_collection(Entries& entries, Collection& collection, int level);
  Completion<void> add_iterator(Entries& entries, CollectionIterator& iterator, int level);
  Completion<void> add_binary_fields(Entries& entries, Object* object, int level);
  Completion<std::u16string> format_promise(const Promise& promise, int level);
  Completion<void> add_inherited(Entries& entries, Object* object, int level);
  Completion<std::u16string> format_property(Object* holder, PropertyKey key, int level, Place place);
  Completion<std::u16string> format_accessor(Object* holder, const PropertyDescriptor& property, int level);
  std::u16string format_key(PropertyKey key, bool is_enumerable);

  Vm& vm_;
  InspectOptions options_;
  const ConsoleQuirks& quirks_;
  Layout layout_;
  int latest_level_ = 0;
  std::vector<Object*> open_objects_;
  std::vector<Object*> cycles_;
};

}  // namespace loopcast
