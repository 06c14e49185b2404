// https://tc39.es/ecma262/#sec-properties-of-the-regexp-prototype-object

#include "builtins/library.h"
#include "builtins/regexp/exec.h"
#include "builtins/string/strings.h"

namespace loopcast {
namespace {

Abrupt throw_bad_receiver(Vm& vm, const NativeCall& call, std::string_view property) {
  const std::string receiver =
      call.this_value.is_object() ? "non-RegExp object" : "non-object " + describe_for_error(vm, call.this_value);
  return vm.throw_type_error("RegExp.prototype." + std::string(property) + " getter called on " + receiver);
}

// Null for RegExp.prototype itself, on which the getters do not throw.
Completion<RegExpObject*> receiver_of_getter(Vm& vm, const NativeCall& call, std::string_view property) {
  auto* regexp = call.this_value.as<RegExpObject>();
  if (regexp != nullptr || call.this_value.is(vm.builtin(kRegExpPrototype))) return regexp;
  return throw_bad_receiver(vm, call, property);
}

template <std::size_t Index>
Completion<Value> regexp_has_flag(Vm& vm, const NativeCall& call) {
  const RegExpObject* regexp = TRY(receiver_of_getter(vm, call, kRegExpFlags[Index].property));
  return regexp != nullptr ? Value::boolean(regexp->matcher().flags().*kRegExpFlags[Index].member) : Value::undefined();
}

template <std::size_t Index>
constexpr PropertySpec flag_getter() {
  return getter(kRegExpFlags[Index].property, regexp_has_flag<Index>);
}

Completion<Value> regexp_flags(Vm& vm, const NativeCall& call) {
  if (!call.this_value.is_object()) return throw_bad_receiver(vm, call, "flags");
  if (const RegExpObject* regexp = as_untouched_regexp(vm, call.this_value.as_object())) {
    return vm.string(regexp_flags_text(regexp->matcher().flags()));
  }
  RegExpFlags flags;
  for (const RegExpFlag& flag : kRegExpFlags)
    flags.*flag.member = to_boolean(vm, TRY(get(vm, call.this_value, flag.property)));
  return vm.string(regexp_flags_text(flags));
}

Completion<Value> regexp_source(Vm& vm, const NativeCall& call) {
  const RegExpObject* regexp = TRY(receiver_of_getter(vm, call, "source"));
  return vm.string(regexp != nullptr ? regexp->escaped_source() : u"(?:)");
}

Completion<Value> regexp_to_string(Vm& vm, const NativeCall& call) {
  Object* regexp = TRY(this_regexp_like(vm, call));
  const std::u16string source(TRY(to_text(vm, TRY(get(vm, regexp, "source")))));
  const std::u16string flags(TRY(to_text(vm, TRY(get(vm, regexp, "flags")))));
  return checked_string(vm, u"/" + source + u"/" + flags);
}

Completion<Value> regexp_test(Vm& vm, const NativeCall& call) {
  Object* regexp = TRY(this_regexp_like(vm, call));
  return Value::boolean(TRY(regexp_matches(vm, regexp, TRY(to_string(vm, call.argument(0))))));
}

Completion<Value> regexp_compile(Vm& vm, const NativeCall& call) {
  auto* regexp = TRY(this_as<RegExpObject>(vm, call, "RegExp.prototype"));
  if (const auto* model = call.argument(0).as<RegExpObject>()) {
    if (!call.argument(1).is_undefined()) {
      return vm.throw_type_error("Cannot supply flags when constructing one RegExp from another");
    }
    TRY(regexp_initialize(vm, *regexp, model->original_source(), model->original_flags()));
  } else {
    TRY(regexp_initialize(vm, *regexp, call.argument(0), call.argument(1)));
  }
  return regexp;
}

constexpr PropertySpec kMethods[] = {
    link("constructor", kRegExpConstructor),
    method("exec", 1, regexp_prototype_exec).with(OnUnknown::kGivesAnything),
    getter("flags", regexp_flags),
    getter("source", regexp_source),
    flag_getter<0>(),
    flag_getter<1>(),
    flag_getter<2>(),
    flag_getter<3>(),
    flag_getter<4>(),
    flag_getter<5>(),
    flag_getter<6>(),
    flag_getter<7>(),
    method("compile", 2, regexp_compile),
    method("toString", 0, regexp_to_string),
    method("test", 1, regexp_test).with(OnUnknown::kGivesBoolean),
};

constexpr const ObjectSpec* kParts[] = {&kRegExpSymbolMethods};

}  // namespace

constinit const ObjectSpec kRegExpPrototype{.name = "RegExp.prototype", .properties = kMethods, .includes = kParts};

}  // namespace loopcast
