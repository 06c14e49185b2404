#include <algorithm>

#include "builtins/binary/typed_array.h"
#include "builtins/collections/collection.h"
#include "hosts/console/inspector.h"
#include "machine/promise.h"
#include "source/ascii.h"
#include "source/digits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

bool needs_no_quotes(std::u16string_view key) {
  const auto is_word = [](char16_t unit) { return unit == u'_' || is_ascii_letter(unit) || is_ascii_digit(unit); };
  return !key.empty() && std::ranges::all_of(key, is_word) && !is_ascii_digit(key[0]);
}

std::u16string more_items(std::uint64_t count) { return u"... " + counted(count, u"more item"); }

std::size_t at_most(double limit, std::uint64_t count) {
  return static_cast<std::size_t>(std::clamp(limit, 0.0, static_cast<double>(count)));
}

}  // namespace

Completion<Entries> Inspector::entries_of(Outline& outline, int level) {
  Entries entries;
  Object* object = outline.object;
  switch (outline.contents) {
    case Contents::kElements: TRY(add_elements(entries, outline, level)); break;
    case Contents::kCollection: TRY(add_collection(entries, *object->as<Collection>(), level)); break;
    case Contents::kIterator: TRY(add_iterator(entries, *object->as<CollectionIterator>(), level)); break;
    case Contents::kBinary: TRY(add_binary_fields(entries, object, level)); break;
    case Contents::kWeak:
      entries.push_back(
          styled(quirks_.shows_odd_prototypes ? u"<items unknown>" : u"[items unknown]", Style::kSpecial));
      break;
    case Contents::kPromise: entries.push_back(TRY(format_promise(*object->as<Promise>(), level))); break;
    default: break;
  }
  for (const PropertyKey key : outline.keys) {
    Completion<std::u16string> entry =
        format_property(object, key, level, outline.is_list ? Place::kListProperty : Place::kProperty);
    if (entry.is_abrupt() && outline.contents == Contents::kExports) {
      TRY(vm_.catch_exception());
      entry = format_key(key, true) + u": " + styled(u"<uninitialized>", Style::kSpecial);
    }
    entries.push_back(TRY(std::move(entry)));
  }
  return entries;
}

Completion<std::u16string> Inspector::format_promise(const Promise& promise, int level) {
  if (promise.state() == Promise::State::kPending) return styled(u"<pending>", Style::kSpecial);
  const std::u16string result = TRY(format_indented(promise.result(), level, quirks_.indents_collections ? 2 : 0));
  return promise.state() == Promise::State::kRejected ? styled(u"<rejected>", Style::kSpecial) + u' ' + result : result;
}

Completion<void> Inspector::add_elements(Entries& entries, const Outline& outline, int level) {
  const std::size_t limit = at_most(options_.max_array_length, outline.length);
  std::vector<PropertyKey> keys;  // Listed at the first hole, since a sparse array may be very long.
  std::uint64_t index = 0;
  while (index < outline.length && entries.size() < limit) {
    const PropertyKey key = vm_.key_for_index(index);
    if (TRY(has_own_property(vm_, outline.object, key))) {
      entries.push_back(TRY(format_property(outline.object, key, level, Place::kElement)));
      ++index;
      continue;
    }
    if (keys.empty()) keys = TRY(outline.object->own_keys(vm_));
    const auto next =
        std::ranges::find_if(keys, [&](PropertyKey own) { return own.is_index() && own.as_index() > index; });
    const std::uint64_t end = next != keys.end() ? next->as_index() : outline.length;
    entries.push_back(styled(u'<' + counted(end - index, u"empty item") + u'>', Style::kUndefined));
    index = end;
  }
  if (index < outline.length) entries.push_back(more_items(outline.length - index));
  return {};
}

Completion<void> Inspector::add_collection(Entries& entries, Collection& collection, int level) {
  const auto items = collection.entries();
  for (const auto& item : items) vm_.keep(item.key), vm_.keep(item.value);
  const std::size_t shown =
      quirks_.limits_collections ? at_most(options_.max_array_length, items.size()) : items.size();
  const std::size_t indent = quirks_.indents_collections ? 2 : 0;
  for (const auto& item : std::span(items).first(shown)) {
    entries.push_back(TRY(format_indented(item.key, level, indent)));
    if (collection.is_map()) entries.back() += u" => " + TRY(format_indented(item.value, level, indent));
  }
  if (shown < items.size()) entries.push_back(more_items(items.size() - shown));
  if (options_.show_hidden && !quirks_.shows_sizes) entries.push_back(u"[size]: " + decimal(items.size()));
  return {};
}

Completion<void> Inspector::add_iterator(Entries& entries, CollectionIterator& iterator, int level) {
  const auto items = iterator.remaining_entries();
  for (const auto& item : items) vm_.keep(item.key), vm_.keep(item.value);
  IterationKind kind = iterator.iteration_kind();
  if (!iterator.is_of_map() && quirks_.shows_tags && !quirks_.shows_subclasses) kind = IterationKind::kValues;
  const std::size_t shown = quirks_.shows_tags ? at_most(options_.max_array_length, items.size()) : items.size();
  const std::size_t indent = quirks_.indents_collections ? 2 : 0;
  for (const auto& [key, value] : std::span(items).first(shown)) {
    if (kind != IterationKind::kEntries) {
      entries.push_back(TRY(format_indented(kind == IterationKind::kKeys ? key : value, level, indent)));
    } else if (!quirks_.shows_tags) {
      entries.push_back(TRY(format(vm_.new_array({key, value}), level)));
    } else {
      entries.push_back(TRY(format_pair(key, value, level, u"[")));
    }
  }
  if (shown < items.size()) entries.push_back(more_items(items.size() - shown));
  return {};
}

Completion<void> Inspector::add_binary_fields(Entries& entries, Object* object, int level) {
  auto* buffer = object->as<ArrayBuffer>();
  if (buffer != nullptr && quirks_.shows_buffer_contents) {
    const Bytes bytes = buffer->bytes();
    const std::size_t shown = at_most(options_.max_array_length, bytes.size());
    std::u16string text;
    for (const auto byte : bytes.first(shown)) text += to_utf16((text.empty() ? "" : " ") + padded_digits(byte, 2, 16));
    if (shown < bytes.size()) text += u" ... " + counted(bytes.size() - shown, u"more byte");
    entries.push_back(buffer->is_detached() ? styled(u"(detached)", Style::kSpecial)
                                            : styled(u"[Uint8Contents]", Style::kSpecial) + u": <" + text + u'>');
  }
  for (const std::string_view name : {"byteLength", "byteOffset", "buffer"}) {
    const Value field = TRY(get(vm_, object, name));
    if (field.is_undefined()) continue;
    const std::u16string label = format_key(vm_.key(name), !quirks_.brackets_byte_length);
    entries.push_back(label + u": " + TRY(format_indented(field, level, 2)));
  }
  return {};
}

// With showHidden: what is not a method on the snippet's own prototypes.
Completion<void> Inspector::add_inherited(Entries& entries, Object* object, int level) {
  constexpr int kMostPrototypes = 3;
  std::vector<PropertyKey> seen = TRY(object->own_keys(vm_));
  seen.push_back(vm_.names().constructor);
  open_objects_.push_back(object);
  Object* holder = object->prototype();
  for (int count = 0; count < kMostPrototypes && holder != nullptr; ++count, holder = holder->prototype()) {
    if (holder->shape()->spec() != nullptr) break;
    for (const PropertyKey key : TRY(holder->own_keys(vm_))) {
      if (std::ranges::find(seen, key) != seen.end()) continue;
      seen.push_back(vm_.keep(key));
      if (!holder->peek(vm_, key).is_callable())
        entries.push_back(TRY(format_property(holder, key, level, Place::kProperty)));
    }
  }
  open_objects_.pop_back();
  return {};
}

Completion<std::u16string> Inspector::format_accessor(Object* holder, const PropertyDescriptor& property, int level) {
  using Getters = InspectOptions::Getters;
  const bool has_setter = property.setter && !property.setter->is_undefined();
  if (!property.getter || property.getter->is_undefined()) {
    return has_setter ? styled(u"[Setter]", Style::kSpecial) : format_primitive({});
  }
  const std::u16string label = has_setter ? u"[Getter/Setter" : u"[Getter";
  if (options_.getters != Getters::kAll &&
      options_.getters != (has_setter ? Getters::kWithSetter : Getters::kWithoutSetter)) {
    return styled(label + u']', Style::kSpecial);
  }
  const Completion<Value> value = call(vm_, *property.getter, holder);
  if (value.is_abrupt()) {
    TRY(vm_.catch_exception());
    return label + u": <Inspection threw (⟨error⟩)>]";
  }
  const std::u16string text = TRY(format_indented(value.value(), level, 2));
  if (value.value().is_object()) return styled(label + u']', Style::kSpecial) + u' ' + text;
  return styled(label + u':', Style::kSpecial) + u' ' + text + styled(u"]", Style::kSpecial);
}

std::u16string Inspector::format_key(PropertyKey key, bool is_enumerable) {
  if (key.is_symbol()) {
    const std::u16string name =
        styled(escape_text(key.as_symbol()->descriptive_string(), u'\'', quirks_), Style::kString);
    return quirks_.brackets_symbol_keys || !is_enumerable ? u'[' + name + u']' : name;
  }
  const std::u16string name(vm_.key_to_value(key).as_string()->view());
  if (name == u"__proto__" && quirks_.shows_classes) return u"['__proto__']";
  if (!is_enumerable) return u'[' + escape_text(name, u'\'', quirks_) + u']';
  return needs_no_quotes(name) ? name : styled(quote_text(name, quirks_), Style::kString);
}

Completion<std::u16string> Inspector::format_property(Object* holder, PropertyKey key, int level, Place place) {
  const PropertyDescriptor property = TRY(holder->get_own_property(vm_, key)).value_or(PropertyDescriptor::data({}));
  const bool hangs = place == Place::kProperty && options_.compact == InspectOptions::kSameLine;
  const std::u16string text = property.value ? TRY(format_indented(*property.value, level, hangs ? 3 : 2, hangs))
                                             : TRY(format_accessor(holder, property, level));
  if (place == Place::kElement) return text;
  const bool breaks = hangs && quirks_.breaks_before_long_value && layout_.length_of(text) > options_.break_length;
  return format_key(key, property.enumerable == true) + u':' + (breaks ? layout_.new_line(3) : u" ") + text;
}

}  // namespace loopcast
