// https://tc39.es/ecma262/#sec-weakmap-objects, and the same for WeakSet.

#include "builtins/collections/methods.h"
#include "builtins/library.h"

namespace loopcast {
namespace {

constexpr Collection::Type kWeakMap = Collection::Type::kWeakMap;
constexpr Collection::Type kWeakSet = Collection::Type::kWeakSet;

constexpr PropertySpec kWeakMapStatics[] = {link("prototype", kWeakMapPrototype).with(kFrozen)};
constexpr PropertySpec kWeakMapMembers[] = {
    link("constructor", kWeakMapConstructor),
    method("delete", 1, on<kWeakMap, collection::remove>),
    method("get", 1, on<kWeakMap, collection::get>),
    method("set", 2, on<kWeakMap, collection::insert>).with(OnUnknown::kAccept),
    method("has", 1, on<kWeakMap, collection::has>),
    method("getOrInsert", 2, not_modelled),
    method("getOrInsertComputed", 2, not_modelled),
    text("@@toStringTag", "WeakMap").with(kConfigurable),
};

constexpr PropertySpec kWeakSetStatics[] = {link("prototype", kWeakSetPrototype).with(kFrozen)};
constexpr PropertySpec kWeakSetMembers[] = {
    link("constructor", kWeakSetConstructor),
    method("delete", 1, on<kWeakSet, collection::remove>),
    method("has", 1, on<kWeakSet, collection::has>),
    method("add", 1, on<kWeakSet, collection::insert>),
    text("@@toStringTag", "WeakSet").with(kConfigurable),
};

}  // namespace

constinit const ObjectSpec kWeakMapConstructor{.name = "WeakMap",
                                               .properties = kWeakMapStatics,
                                               .body = collection::constructor<kWeakMap>,
                                               .is_constructor = true};
constinit const ObjectSpec kWeakMapPrototype{.name = "WeakMap.prototype", .properties = kWeakMapMembers};

constinit const ObjectSpec kWeakSetConstructor{.name = "WeakSet",
                                               .properties = kWeakSetStatics,
                                               .body = collection::constructor<kWeakSet>,
                                               .is_constructor = true};
constinit const ObjectSpec kWeakSetPrototype{.name = "WeakSet.prototype", .properties = kWeakSetMembers};

}  // namespace loopcast
