// https://tc39.es/ecma262/#sec-map-objects

#include "builtins/collections/entries.h"
#include "builtins/collections/methods.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

constexpr Collection::Type kMap = Collection::Type::kMap;

Completion<Value> map_group_by(Vm& vm, const NativeCall& call) { return group_by(vm, call, GroupKeys::kValues); }

constexpr PropertySpec kConstructorProperties[] = {
    link("prototype", kMapPrototype).with(kFrozen),
    method("groupBy", 2, map_group_by),
    getter("@@species", return_this),
};

constexpr PropertySpec kPrototypeProperties[] = {
    link("constructor", kMapConstructor),
    method("get", 1, on<kMap, collection::get>),
    method("set", 2, on<kMap, collection::insert>).with(OnUnknown::kAccept),
    method("has", 1, on<kMap, collection::has>),
    method("delete", 1, on<kMap, collection::remove>),
    method("clear", 0, on<kMap, collection::clear>),
    method("entries", 0, on<kMap, collection::iterate<IterationKind::kEntries>>),
    method("forEach", 1, on<kMap, collection::for_each>),
    method("keys", 0, on<kMap, collection::iterate<IterationKind::kKeys>>),
    getter("size", on<kMap, collection::size>),
    method("values", 0, on<kMap, collection::iterate<IterationKind::kValues>>),
    method("getOrInsert", 2, not_modelled),
    method("getOrInsertComputed", 2, not_modelled),
    text("@@toStringTag", "Map").with(kConfigurable),
    alias("@@iterator", kMapPrototype, "entries"),
};

}  // namespace

constinit const ObjectSpec kMapConstructor{
    .name = "Map", .properties = kConstructorProperties, .body = collection::constructor<kMap>, .is_constructor = true};

constinit const ObjectSpec kMapPrototype{.name = "Map.prototype", .properties = kPrototypeProperties};

}  // namespace loopcast
