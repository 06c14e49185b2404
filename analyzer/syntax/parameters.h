#pragma once

#include "syntax/ast.h"

namespace loopcast::ast {

// https://tc39.es/ecma262/#sec-static-semantics-issimpleparameterlist
bool has_simple_parameters(const Function& function);
// https://tc39.es/ecma262/#sec-static-semantics-containsexpression
bool has_parameter_expressions(const Function& function);

}  // namespace loopcast::ast
