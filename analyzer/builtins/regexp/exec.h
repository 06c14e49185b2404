#pragma once

#include "builtins/regexp/matcher.h"
#include "builtins/regexp/regexp_object.h"

namespace loopcast {

extern const ObjectSpec kRegExpSymbolMethods;  // A part of RegExp.prototype.

Completion<Value> regexp_prototype_exec(Vm& vm, const NativeCall& call);
// https://tc39.es/ecma262/#sec-regexpbuiltinexec, up to where it makes the array.
Completion<MatchRanges> find_next(Vm& vm, RegExpObject* regexp, String* subject);
// https://tc39.es/ecma262/#sec-regexpexec: an object, or null.
Completion<Value> regexp_exec(Vm& vm, Object* regexp, String* subject);
Completion<bool> regexp_matches(Vm& vm, Object* regexp, String* subject);  // The same, for whether it is null.
// A RegExp whose `exec` and flag getters are the builtin ones, so that no snippet can tell if they are skipped. Else
// null.
RegExpObject* as_untouched_regexp(Vm& vm, Object* object);
// The receiver of a method that works on any object.
Completion<Object*> this_regexp_like(Vm& vm, const NativeCall& call);

// A string, or undefined for a group that did not match.
Value captured_text(Vm& vm, String* subject, const std::optional<MatchRange>& range);

}  // namespace loopcast
