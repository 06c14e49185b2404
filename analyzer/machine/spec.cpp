// Makes builtin objects and their properties from their tables, on first use.

#include "machine/spec.h"

#include <algorithm>
#include <utility>

#include "machine/vm_tables.h"

namespace loopcast {
namespace {

constexpr std::string_view kSymbolMark = "@@";
constexpr std::string_view kRegisteredMark = "@@for:";

constexpr std::array kWellKnownNames = {
#define LOOPCAST_SYMBOL_NAME(id, name) std::string_view("@@" #name),
    LOOPCAST_WELL_KNOWN_SYMBOLS(LOOPCAST_SYMBOL_NAME)
#undef LOOPCAST_SYMBOL_NAME
};

PropertyKey key_of(Vm& vm, const PropertySpec& row) {
  if (!row.name.starts_with(kSymbolMark)) return vm.key(row.name);
  if (row.name.starts_with(kRegisteredMark)) {
    return vm.registered_symbol(vm.string(row.name.substr(kRegisteredMark.size())));
  }
  const auto* found = std::find(kWellKnownNames.begin(), kWellKnownNames.end(), row.name);
  return vm.symbol(static_cast<WellKnown>(found - kWellKnownNames.begin()));
}

bool is_row_of(Vm& vm, const PropertySpec& row, PropertyKey key) {
  if (key.is_name()) return key.as_name()->equals(row.name) && !row.name.starts_with(kSymbolMark);
  if (key.is_index()) return row.name[0] <= '9' && key_of(vm, row) == key;
  return row.name.starts_with(kSymbolMark) && key_of(vm, row) == key;
}

// Calls `visit` with each row and the table that holds it, until that returns true.
template <typename Visit>
bool find_row(const ObjectSpec& spec, const Visit& visit) {
  return std::any_of(spec.properties.begin(), spec.properties.end(),
                     [&](const PropertySpec& row) { return visit(spec, row); }) ||
         std::any_of(spec.includes.begin(), spec.includes.end(),
                     [&](const ObjectSpec* more) { return find_row(*more, visit); });
}

Attributes attributes_of(const ObjectSpec& table, const PropertySpec& row) {
  const bool stays_hidden = row.name.starts_with(kSymbolMark) || row.name == "constructor" || row.name == "prototype";
  return row.attributes | (table.is_enumerable && !stays_hidden ? kEnumerable : 0) |
         (row.form == PropertySpec::Form::kAccessor ? kAccessor : 0);
}

}  // namespace

Vm::Tables::Builtins::Entry& Vm::Tables::Builtins::place_for(const void* spec) {
  for (std::size_t at = (reinterpret_cast<std::uintptr_t>(spec) * 0x9E3779B97F4A7C15ULL) >> 32;; ++at) {
    Entry& entry = entries_[at & (entries_.size() - 1)];
    if (entry.spec == spec || entry.spec == nullptr) return entry;
  }
}

Object* Vm::Tables::Builtins::add(const void* spec, Object* object) {
  if (++count_ * 2 > entries_.size()) {
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(entries_.size() * 2))) {
      if (entry.spec != nullptr) place_for(entry.spec) = entry;
    }
  }
  place_for(spec) = {spec, object};
  return object;
}

Symbol* Vm::symbol(WellKnown which) {
  const auto index = static_cast<std::size_t>(which);
  if (symbols_[index] == nullptr) {
    const std::string description = "Symbol." + std::string(kWellKnownNames[index].substr(kSymbolMark.size()));
    symbols_[index] = make<Symbol>(string(description), Symbol::Form::kWellKnown);
  }
  return symbols_[index];
}

Object* Vm::builtin(const ObjectSpec& spec) {
  if (Object* known = tables_->builtins.find(&spec)) return known;
  return make_builtin(spec);
}

Object* Vm::make_builtin(const ObjectSpec& spec) {
  Object* prototype = nullptr;
  if (spec.prototype != nullptr) {
    prototype = builtin(*spec.prototype);
  } else if (!spec.has_null_prototype) {
    prototype = intrinsic(spec.body != nullptr ? Intrinsic::kFunctionPrototype : Intrinsic::kObjectPrototype);
  }
  shape_for(prototype);  // Marks it as a prototype.
  Shape* shape = new_shape(prototype);
  shape->is_shared_ = false;
  shape->spec_ = &spec;
  Object* object = nullptr;
  if (spec.make != nullptr) {
    object = spec.make(*this, shape);
  } else if (spec.body != nullptr) {
    const std::string_view last_part = spec.name.substr(spec.name.rfind('.') + 1);
    const NativeFunction::Signature signature{last_part == "prototype" ? "" : last_part, spec.length, spec.body,
                                              spec.on_unknown, spec.is_constructor};
    object = make<NativeFunction>(shape, signature, Values());
  } else {
    object = make<Object>(shape);
  }
  object->add_flags(Object::kLazy);
  return tables_->builtins.add(&spec, object);
}

Object* Vm::function_of(const PropertySpec& row) {
  if (Object* known = tables_->builtins.find(&row)) return known;
  return tables_->builtins.add(&row, new_function({row.name, row.length, row.body, row.on_unknown}, {}));
}

Object* Vm::original_method(const ObjectSpec& owner, std::string_view name) {
  Object* original = nullptr;
  find_row(owner, [&](const ObjectSpec& /*table*/, const PropertySpec& row) {
    if (row.name == name) original = value_of(row).as_object();
    return original != nullptr;
  });
  return original;
}

Value Vm::value_of(const PropertySpec& row) {
  const auto half_of_accessor = [&](NativeBody body, std::uint8_t length, std::string_view prefix) {
    return body != nullptr ? Value(new_function({row.name, length, body, row.on_unknown, false, prefix}, {})) : Value();
  };
  switch (row.form) {
    case PropertySpec::Form::kMethod: return function_of(row);
    case PropertySpec::Form::kAccessor:
      return Value::internal(
          make<Accessor>(half_of_accessor(row.body, 0, "get "), half_of_accessor(row.setter, 1, "set ")));
    case PropertySpec::Form::kLink: return builtin(*row.object);
    case PropertySpec::Form::kAlias: return original_method(*row.object, row.text);
    case PropertySpec::Form::kNumber: return Value::number(row.number);
    case PropertySpec::Form::kText: return string(row.text);
    case PropertySpec::Form::kComputed: return row.compute(*this);
  }
  return {};
}

std::uint32_t Object::find_lazy_slot(Vm& vm, PropertyKey key) {
  if (key.is_private()) return Shape::kAbsent;
  materialize(vm, key);
  return shape_->slot_of(key);
}

void Object::materialize_all(Vm& vm) {
  if (has(kLazy)) materialize(vm, {});
}

void Object::stop_being_lazy(Shape* shape) {
  flags_ &= ~kLazy;
  shape_ = shape;
}

void Object::materialize(Vm& vm, PropertyKey key) {
  const ObjectSpec& spec = *shape_->spec();
  const auto add_row = [&](const ObjectSpec& table, const PropertySpec& row, PropertyKey row_key) {
    if (!row_key.is_symbol() && vm.host().name_status(spec.name, row.name) == NameStatus::kAbsent) return;
    const Value value = vm.value_of(row);
    if (shape_->slot_of(row_key) == Shape::kAbsent) add_property(vm, row_key, value, attributes_of(table, row));
  };
  if (key.exists()) {
    // Most look-ups pass through several prototypes, and miss in all their rows.
    const std::size_t length = key.is_name() ? key.as_name()->length() : 0;
    std::pair<const ObjectSpec*, const PropertySpec*> found;
    const bool has_row = find_row(spec, [&](const ObjectSpec& table, const PropertySpec& row) {
      found = {&table, &row};
      return (length == 0 || row.name.size() == length) && is_row_of(vm, row, key);
    });
    if (has_row) add_row(*found.first, *found.second, key);
    return;
  }

  // Rows were added as they were first used. They go in the table's order, ahead of what JavaScript added.
  std::vector<PropertyKey> order;
  if (is_callable()) order = {vm.names().length, vm.names().name};
  find_row(spec, [&](const ObjectSpec& table, const PropertySpec& row) {
    order.push_back(key_of(vm, row));
    if (shape_->slot_of(order.back()) == Shape::kAbsent) add_row(table, row, order.back());
    return false;
  });
  stop_being_lazy(shape_);
  std::vector<std::pair<Shape::Entry, Value>> properties;
  for (std::size_t slot = 0; slot < shape_->entries_.size(); ++slot) {
    properties.emplace_back(shape_->entries_[slot], slots_[slot]);
  }
  std::stable_sort(properties.begin(), properties.end(), [&](const auto& a, const auto& b) {
    return std::find(order.begin(), order.end(), a.first.key) < std::find(order.begin(), order.end(), b.first.key);
  });
  change_own_shape(vm);
  for (std::size_t slot = 0; slot < properties.size(); ++slot) {
    std::tie(shape_->entries_[slot], slots_[slot]) = properties[slot];
  }
  shape_->rebuild_index();
}

}  // namespace loopcast
