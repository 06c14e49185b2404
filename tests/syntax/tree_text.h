#pragma once

#include <string>

#include "syntax/ast.h"

namespace loopcast {

// The statements as S-expressions, such as "(call f (+ 1 2))". A missing node is "_".
std::string tree_text(ast::Nodes statements);

}  // namespace loopcast
