#pragma once

// What each operand of an instruction is. opcodes.h explains the letters.

#include <algorithm>
#include <array>

#include "lowering/code.h"

namespace loopcast {

enum class Role : std::uint8_t { kW, kR, kM, kI, kJ, kK, kP, k_ };

inline constexpr std::array<Role, 3> kRoles[] = {
#define LOOPCAST_ROLES(name, a, b, c) {Role::k##a, Role::k##b, Role::k##c},
    LOOPCAST_OPCODES(LOOPCAST_ROLES)
#undef LOOPCAST_ROLES
};

constexpr bool is_read(Role role) { return role == Role::kR || role == Role::kM; }

// Whether the function looks at its callee, its `this` or an argument.
inline bool reads_its_call(const Code& code) {
  const auto reads = [&](Role role, std::uint32_t operand) {
    return is_read(role) && operand < 2 + code.parameter_count;
  };
  return code.argument_list_register != kNoIndex || std::ranges::any_of(code.instructions, [&](const Instruction& at) {
           const std::array<Role, 3>& roles = kRoles[static_cast<std::size_t>(at.op)];
           return reads(roles[0], at.a) || reads(roles[1], at.b) || reads(roles[2], at.c);
         });
}

}  // namespace loopcast
