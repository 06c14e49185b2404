#pragma once

#include <cstdint>
#include <vector>

#include "lowering/code.h"
#include "syntax/scopes.h"

namespace loopcast {

// A module's links, and the variables at their near ends.
struct LinkedVariables {
  struct Namespace {
    const ast::Binding* binding;
    std::uint32_t request;
  };
  std::vector<Namespace> namespaces;
  std::vector<const ast::Binding*> exported;  // By getter.
};

LinkedVariables collect_links(ast::Nodes statements, const ast::Scope& scope, ModuleLinks& links);

}  // namespace loopcast
