// The functions of `crypto` that work in the thread pool. Their results are unknown; only their timing is modelled.

#include "hosts/node/library/errors.h"
#include "hosts/node/loop/pool_call.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

// From SHA-1 in hardware to SHA-512 on a slow or shared core.
constexpr Cost kThousandIterations{100, 550, 2500};
constexpr Cost kScrypt{15'000, 45'000, 150'000};

Completion<PoolWork> plan_pbkdf2(Vm& vm, const NativeCall& call, bool /*is_promised*/) {
  const Value count = call.argument(2);
  if (!count.is_number() && !count.is_unknown())
    return throw_invalid_argument_type(vm, "iterations", "of type number", count);
  const double iterations = TRY(to_number(vm, count));
  if (!(iterations >= 1 && iterations <= INT32_MAX))
    return throw_out_of_range(vm, "iterations", ">= 1 && <= 2147483647", count);
  const Cost& request = NodeLoop::of(vm).profile().costs.pool_request;
  const auto cost = [&](std::int64_t Cost::*part) {
    return request.*part + kThousandIterations.*part * static_cast<std::int64_t>(iterations) / 1000;
  };
  return PoolWork{.cost = Cost{cost(&Cost::fast), cost(&Cost::usual), cost(&Cost::slow)}};
}

Completion<PoolWork> plan_scrypt(Vm& /*vm*/, const NativeCall& /*call*/, bool /*is_promised*/) {
  return PoolWork{.cost = kScrypt};
}

Completion<PoolWork> plan_random(Vm& /*vm*/, const NativeCall& /*call*/, bool /*is_promised*/) { return PoolWork{}; }

Completion<Value> derived_key(Vm& vm, const NativeCall& /*call*/) {
  return Unknown::make(vm, UnknownType::kObject, "derived key");
}

Completion<Value> random_result(Vm& vm, const NativeCall& /*call*/) {
  return Unknown::make(vm, UnknownType::kObject, "random bytes");
}

constexpr PoolFunction kPbkdf2{{Queue::kPoll, "crypto.pbkdf2"},          {}, derived_key, plan_pbkdf2, {},
                               &LibraryQuirks::pbkdf2_callback_gets_null};
constexpr PoolFunction kScryptFunction{{Queue::kPoll, "crypto.scrypt"}, {}, derived_key, plan_scrypt};
constexpr PoolFunction kRandomBytes{{Queue::kPoll, "crypto.randomBytes"}, {}, random_result, plan_random};

Completion<Value> random_bytes(Vm& vm, const NativeCall& call) {
  return call.argument(1).is_undefined() ? random_result(vm, call) : call_with_callback(vm, call, kRandomBytes);
}

constexpr PropertySpec kProperties[] = {
    callback_method<kPbkdf2>("pbkdf2", 6),         blocking_method<kPbkdf2>("pbkdf2Sync", 5),
    callback_method<kScryptFunction>("scrypt", 4), blocking_method<kScryptFunction>("scryptSync", 3),
    method("randomBytes", 2, random_bytes),
};

}  // namespace

constinit const ObjectSpec kCryptoPoolMethods{.name = "crypto", .properties = kProperties, .is_enumerable = true};

}  // namespace loopcast
