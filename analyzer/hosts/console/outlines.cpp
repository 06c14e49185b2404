#include <algorithm>

#include "builtins/binary/typed_array.h"
#include "builtins/collections/collection.h"
#include "builtins/date/date_object.h"
#include "builtins/regexp/regexp_object.h"
#include "hosts/console/inspector.h"
#include "hosts/modules/namespace.h"
#include "hosts/natives.h"
#include "machine/promise.h"
#include "machine/unknown.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::u16string_view kFrameStart = u"\n    at";

Completion<std::u16string> text_of(Vm& vm, Value value) {
  if (value.is_string()) return std::u16string(value.as_string()->view());
  if (value.is_symbol()) return value.as_symbol()->descriptive_string();
  return to_utf16(TRY(shown_text(vm, value)));
}

Completion<std::u16string> text_at(Vm& vm, Value object, Name name) { return text_of(vm, TRY(get(vm, object, name))); }

// Whether the real object has fields that ours lacks.
bool is_partly_modelled(Object* object) {
  for (; object != nullptr; object = object->prototype()) {
    const ObjectSpec* spec = object->shape()->spec();
    if (spec != nullptr && spec->is_partial && !object->is_callable()) return true;
  }
  return false;
}

std::u16string_view type_name_of(Value primitive) {
  if (primitive.is_number()) return u"Number";
  if (primitive.is_string()) return u"String";
  if (primitive.is_boolean()) return u"Boolean";
  return primitive.is_symbol() ? u"Symbol" : u"BigInt";
}

}  // namespace

Completion<bool> is_error(Vm& vm, Value value) {
  if (!value.is_object() || value.as<ErrorObject>() != nullptr) return value.is_object();
  return ordinary_has_instance(vm, vm.builtin(kErrorConstructor), value);
}

Completion<bool> is_builtin_prototype(Vm& vm, Object* object) {
  const Value constructor = object->peek(vm, vm.names().constructor);
  if (!constructor.is_callable()) return false;
  const std::string name = to_utf8(TRY(text_at(vm, constructor, vm.names().name)));
  return std::ranges::any_of(kLanguageGlobals.properties, [&](const PropertySpec& row) { return row.name == name; });
}

Completion<std::optional<std::u16string>> Inspector::constructor_name(Object* object, int level) {
  for (Object* holder = object; holder != nullptr; holder = TRY(holder->get_prototype_of(vm_))) {
    TRY(vm_.spend());
    const MaybeDescriptor property = TRY(holder->get_own_property(vm_, vm_.names().constructor));
    const Value constructor = vm_.keep(property ? property->value.value_or(Value()) : Value());
    if (!constructor.is_callable()) continue;
    std::u16string name = TRY(text_at(vm_, constructor, vm_.names().name));
    if (name.empty()) continue;
    if (!quirks_.shows_classes) return name;
    const Completion<bool> is_instance = instance_of(vm_, object, constructor);
    if (is_instance.is_abrupt()) TRY(vm_.catch_exception());
    if (!is_instance.is_abrupt() && is_instance.value()) return name;
  }
  Object* prototype = TRY(object->get_prototype_of(vm_));
  if (prototype == nullptr && quirks_.shows_tags) return std::nullopt;
  if (!quirks_.shows_odd_prototypes) return std::u16string();

  const std::u16string own = quirks_.shows_subclasses ? u"Object <" : u"<";
  if (is_too_deep(level)) return own + u"Complex prototype>";
  TRY(vm_.check_native_stack());
  if (const auto inherited = TRY(constructor_name(prototype, level + 1))) return own + *inherited + u'>';
  InspectOptions shallow = options_;
  shallow.depth = -1;
  shallow.custom_inspect = false;
  return own + TRY(inspect(vm_, prototype, shallow)) + u'>';
}

Completion<std::u16string> Inspector::tag_of(Object* object) {
  if (!quirks_.shows_tags) return u"";
  const Value tag = TRY(get(vm_, object, WellKnown::kToStringTag));
  if (!tag.is_string()) return u"";
  const MaybeDescriptor own = TRY(object->get_own_property(vm_, vm_.symbol(WellKnown::kToStringTag)));
  const bool is_listed = own && (options_.show_hidden || own->enumerable == true);
  return std::u16string(is_listed && quirks_.shows_subclasses ? u"" : tag.as_string()->view());
}

Completion<std::vector<PropertyKey>> Inspector::keys_of(Object* object, bool skips_indices) {
  std::vector<PropertyKey> keys;
  const bool takes_all = options_.show_hidden || object->as<ModuleNamespace>() != nullptr;
  for (const PropertyKey key : TRY(object->own_keys(vm_))) {
    if (skips_indices && key.is_index()) continue;
    if (!takes_all || (key.is_symbol() && !options_.show_hidden)) {
      const MaybeDescriptor property = TRY(object->get_own_property(vm_, key));
      if (!property || property->enumerable != true) continue;
    }
    keys.push_back(vm_.keep(key));
  }
  return keys;
}

std::u16string Inspector::prefix(const Outline& outline, std::u16string_view fallback,
                                 std::optional<std::uint64_t> size) const {
  const std::u16string count = size && quirks_.shows_sizes ? u'(' + decimal(*size) + u')' : u"";
  const std::u16string name = outline.constructor.value_or(std::u16string(fallback));
  if (name.empty()) return u"";
  const std::u16string tag = outline.tag.empty() || outline.tag == name ? u"" : u'[' + outline.tag + u"] ";
  return (outline.constructor ? name + count + u' ' : u'[' + name + count + u": null prototype] ") + tag;
}

Completion<Inspector::Outline> Inspector::outline_of(Object* object, int level) {
  Outline outline{.object = object, .constructor = TRY(constructor_name(object, level)), .tag = TRY(tag_of(object))};
  const bool is_plain = outline.constructor == u"Object" && outline.tag.empty();
  outline.brackets.open = (is_plain ? u"" : prefix(outline, u"Object")) + u'{';
  if (is_partly_modelled(object) && !TRY(is_error(vm_, object))) {
    outline.contents = Contents::kUnmodelled;
    return outline;
  }
  auto* boxed = object->as<PrimitiveWrapper>();
  outline.is_list = TRY(is_array(vm_, object)) || object->as<TypedArray>() != nullptr;
  const bool has_characters = boxed != nullptr && boxed->primitive().is_string();
  outline.keys = TRY(keys_of(object, outline.is_list || has_characters));

  const auto named = [&](std::u16string_view kind, const std::u16string& text, Style style) {
    const std::u16string name = prefix(outline, kind);
    const bool is_subclass = quirks_.shows_odd_prototypes && name != std::u16string(kind) + u' ';
    outline.brackets = {.base = is_subclass ? name + text : text};
    outline.style = style;
  };
  if (outline.is_list) {
    TRY(outline_list(outline));
  } else if (object->is_callable()) {
    TRY(outline_function(outline));
  } else if (outline.constructor == u"Object" && object->as<CollectionIterator>() == nullptr) {
    if (object->as<ArgumentsObject>() != nullptr && quirks_.shows_tags) outline.brackets.open = u"[Arguments] {";
  } else if (auto* regexp = object->as<RegExpObject>()) {
    named(u"RegExp", regexp->literal_text(), Style::kRegExp);
  } else if (auto* date = object->as<DateObject>()) {
    named(u"Date", to_utf16(date->iso_text()), Style::kDate);
  } else if (boxed != nullptr) {
    outline_boxed(outline, boxed->primitive());
  } else if (TRY(is_error(vm_, object))) {
    TRY(outline_error(outline));
  } else {
    outline_container(outline);
  }
  return outline;
}

Completion<void> Inspector::outline_list(Outline& outline) {
  auto* typed = outline.object->as<TypedArray>();
  outline.length = typed != nullptr ? typed->length() : TRY(length_of_array_like(vm_, outline.object));
  const std::u16string kind = to_utf16(typed != nullptr ? array_name_of(typed->type()) : "Array");
  const bool is_plain = outline.constructor == u"Array" && outline.tag.empty();
  outline.brackets = {.open = (is_plain ? u"" : prefix(outline, kind, outline.length)) + u'[', .close = u"]"};
  if (outline.length != 0) outline.contents = Contents::kElements;
  return {};
}

void Inspector::outline_container(Outline& outline) const {
  Object* object = outline.object;
  std::u16string& open = outline.brackets.open;
  if (auto* collection = object->as<Collection>()) {
    const auto size = collection->is_weak() ? std::nullopt : std::optional(collection->size());
    open = prefix(outline, to_utf16(collection->type_name()), size) + u'{';
    if (size ? *size != 0 : quirks_.shows_tags) outline.contents = size ? Contents::kCollection : Contents::kWeak;
  } else if (auto* iterator = object->as<CollectionIterator>()) {
    const std::u16string kind = iterator->is_of_map() ? u"Map" : u"Set";
    const bool has_pairs = iterator->iteration_kind() == IterationKind::kEntries && quirks_.shows_subclasses;
    open = !quirks_.shows_tags ? kind + u"Iterator {" : u'[' + kind + (has_pairs ? u" Entries] {" : u" Iterator] {");
    outline.contents = Contents::kIterator;
  } else if (object->as<Promise>() != nullptr) {
    outline.contents = Contents::kPromise;
  } else if (object->as<ArrayBuffer>() != nullptr || object->as<DataView>() != nullptr) {
    outline.contents = Contents::kBinary;
  } else if (object->as<ModuleNamespace>() != nullptr) {
    open = quirks_.shows_sizes ? u"[Module: null prototype] {" : u"[Module] {";
    outline.contents = Contents::kExports;
  }
}

Completion<void> Inspector::outline_function(Outline& outline) {
  const Value name_value = TRY(get(vm_, outline.object, vm_.names().name));
  const std::u16string name = TRY(text_of(vm_, name_value));
  const auto* closure = outline.object->as<Closure>();
  outline.style = Style::kSpecial;
  if (closure != nullptr && closure->is_class() && quirks_.shows_classes) return outline_class(outline, name);

  std::u16string type = u"Function";
  if (closure != nullptr && closure->code().is_generator) type = u"Generator" + type;
  if (closure != nullptr && closure->code().is_async) type = u"Async" + type;
  const std::u16string constructor = outline.constructor.value_or(type);
  std::u16string base = u'[' + (quirks_.shows_subclasses || constructor.empty() ? type : constructor);
  if (!outline.constructor && quirks_.shows_subclasses) base += u" (null prototype)";
  base += !name.empty() ? u": " + name + u']' : quirks_.shows_classes ? u" (anonymous)]" : u"]";
  if (quirks_.shows_subclasses) {
    if (constructor != type) base += u' ' + constructor;
    if (!outline.tag.empty() && outline.tag != outline.constructor) base += u" [" + outline.tag + u']';
  }
  outline.brackets = {.base = base};
  return {};
}

Completion<void> Inspector::outline_class(Outline& outline, const std::u16string& name) {
  const bool is_named = !name.empty() && TRY(has_own_property(vm_, outline.object, vm_.names().name));
  std::u16string base = u"[class " + (is_named ? name : u"(anonymous)");
  if (outline.constructor.value_or(u"Function") != u"Function") base += u" [" + *outline.constructor + u']';
  if (!outline.tag.empty() && outline.tag != outline.constructor) base += u" [" + outline.tag + u']';
  if (!outline.constructor) {
    base += u" extends [null prototype]";
  } else if (const Value parent = TRY(get(vm_, outline.object->prototype(), "name")); to_boolean(vm_, parent)) {
    base += u" extends " + TRY(text_of(vm_, parent));
  }
  outline.brackets = {.base = base + u']'};
  return {};
}

void Inspector::outline_boxed(Outline& outline, Value primitive) {
  const std::u16string type(type_name_of(primitive));
  std::u16string base = u'[' + type;
  if (quirks_.shows_subclasses && outline.constructor != type) {
    base += u" (" + outline.constructor.value_or(u"null prototype") + u')';
  }
  base += u": " + without_colors(format_primitive(primitive)) + u']';
  if (quirks_.shows_subclasses && !outline.tag.empty() && outline.tag != outline.constructor) {
    base += u" [" + outline.tag + u']';
  }
  outline.brackets = {.base = base};
  outline.style = primitive.is_string() || primitive.is_symbol() ? Style::kString : Style::kNumber;
}

Completion<void> Inspector::choose_error_keys(Outline& outline, std::u16string_view stack) {
  std::vector<PropertyKey>& keys = outline.keys;
  for (const std::string_view name : {"name", "message", "stack"}) {
    const auto key = std::ranges::find(keys, vm_.key(name));
    if (key == keys.end() || !quirks_.hides_repeated_error_keys || options_.show_hidden) continue;
    if (stack.find(TRY(text_at(vm_, outline.object, name))) != std::u16string::npos) keys.erase(key);
  }
  for (const std::string_view name : {"cause", "errors"}) {
    const PropertyKey key = vm_.key(name);
    if (!quirks_.shows_error_cause || std::ranges::find(keys, key) != keys.end()) continue;
    if (!TRY(has_own_property(vm_, outline.object, key))) continue;
    if (name == "cause" || TRY(is_array(vm_, TRY(get(vm_, outline.object, key))))) keys.push_back(key);
  }
  return {};
}

Completion<void> Inspector::outline_error(Outline& outline) {
  Object* error = outline.object;
  const Value own_stack = TRY(get(vm_, error, "stack"));
  const bool has_stack = own_stack.is_unknown() || to_boolean(vm_, own_stack);
  const Value describe = vm_.original_method(Intrinsic::kErrorPrototype, "toString");
  std::u16string stack = TRY(text_of(vm_, has_stack ? own_stack : TRY(call(vm_, describe, error))));
  TRY(choose_error_keys(outline, stack));

  // A subclass that kept its parent's name is shown with its own.
  const Value name_value = TRY(get(vm_, error, vm_.names().name));
  const std::u16string name = name_value.is_nullish() ? u"Error" : TRY(text_of(vm_, name_value));
  const bool starts_with_name = stack == name || stack.starts_with(name + u':') || stack.starts_with(name + u'\n');
  if (quirks_.shows_subclasses && name.ends_with(u"Error") && starts_with_name) {
    std::u16string title = prefix(outline, name);
    title.pop_back();
    stack.replace(0, name.size(), title.find(name) != std::u16string::npos ? title : title + u" [" + name + u']');
  }

  const bool is_nested = layout_.indentation != 0;
  const bool has_frames = stack.find(kFrameStart) != std::u16string::npos;
  if (quirks_.indents_collections ? !has_frames && (quirks_.shows_subclasses || !is_nested) : !has_stack) {
    stack = u'[' + stack + u']';
  }
  outline.brackets = {.base = quirks_.indents_collections ? replace_newlines(stack, layout_.new_line()) : stack};
  return {};
}

}  // namespace loopcast
