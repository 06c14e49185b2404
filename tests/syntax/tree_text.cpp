#include "syntax/tree_text.h"

#include <array>

#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

using namespace ast;

constexpr std::array kUnaryNames{"-", "+", "!", "~", "typeof", "void", "delete"};
constexpr std::array kBinaryNames{"+",  "-",   "*",   "/", "%",  "**", "<<", ">>", ">>>",        "&",  "|",  "^", "==",
                                  "!=", "===", "!==", "<", "<=", ">",  ">=", "in", "instanceof", "&&", "||", "??"};
constexpr std::array kDeclarationNames{"var", "let", "const"};
constexpr std::array kFunctionNames{"function", "=>", "function", "function", "function", "function"};
constexpr std::array kPropertyNames{":", "method", "get", "set", "...", "prototype", "block"};
constexpr std::array kForEachNames{"for-in", "for-of", "for-await"};

std::string name_in(const auto& names, auto value) { return names[static_cast<std::size_t>(value)]; }

std::string text(const Node* node);
std::string text(const std::string& word) { return word; }
std::string text(std::string_view word) { return std::string(word); }
std::string text(const Key& key) { return key.computed ? "[" + text(key.node) + "]" : text(key.node); }
std::string text(const TemplateChunk& chunk) { return chunk.has_bad_escape ? "_" : "'" + to_utf8(chunk.cooked) + "'"; }
std::string text(const Property& property);
std::string text(const PatternElement& element);
std::string text(const Declarator& declarator);
std::string text(const SwitchCase& clause);
std::string text(const ImportEntry& entry) { return text(entry.local); }
std::string text(const ExportEntry& entry) { return to_utf8(entry.exported); }

template <typename T>
std::string text(std::span<T> items) {
  std::string joined;
  for (const T& item : items) joined += (joined.empty() ? "" : " ") + text(item);
  return joined;
}

template <typename... Parts>
std::string list(const std::string& head, const Parts&... parts) {
  std::string joined = head;
  for (const std::string& part : {text(parts)...}) joined += part.empty() ? "" : " " + part;
  return "(" + joined + ")";
}

std::string rest_text(const Node* rest) { return rest != nullptr ? list("...", rest) : ""; }

std::string text(const Property& property) {
  return list((property.is_static ? "static " : "") + name_in(kPropertyNames, property.form), property.key,
              property.value);
}
std::string text(const PatternElement& element) {
  const std::string target =
      element.default_value != nullptr ? list("default", element.target, element.default_value) : text(element.target);
  return element.key.node != nullptr ? list(":", element.key, target) : target;
}
std::string text(const Declarator& declarator) {
  return declarator.value != nullptr ? list("=", declarator.target, declarator.value) : text(declarator.target);
}
std::string text(const SwitchCase& clause) { return list("case", clause.test, clause.statements); }

std::string text_of(const Identifier& node) { return text(node.name); }
std::string text_of(const PrivateName& node) { return text(node.name); }
std::string text_of(const This&) { return "this"; }
std::string text_of(const Super&) { return "super"; }
std::string text_of(const NewTarget&) { return "new.target"; }
std::string text_of(const ImportMeta&) { return "import.meta"; }
std::string text_of(const Null&) { return "null"; }
std::string text_of(const Boolean& node) { return node.value ? "true" : "false"; }
std::string text_of(const Number& node) { return number_to_string(node.value); }
std::string text_of(const BigInt& node) { return text(node.digits) + "n"; }
std::string text_of(const String& node) { return "'" + to_utf8(node.value) + "'"; }
std::string text_of(const RegExp& node) { return "/" + to_utf8(node.pattern) + "/" + to_utf8(node.flags); }
std::string text_of(const Template& node) { return list("template", node.chunks, node.substitutions); }
std::string text_of(const TaggedTemplate& node) { return list("tag", node.tag, node.literal); }
std::string text_of(const Array& node) { return list("array", node.elements); }
std::string text_of(const Object& node) { return list("object", node.properties); }
std::string text_of(const Function& node) {
  const std::string head =
      (node.is_async ? "async " : "") + name_in(kFunctionNames, node.form) + (node.is_generator ? "*" : "");
  return list(head, node.name != nullptr ? node.name->name : "", list("of", node.parameters, rest_text(node.rest)),
              node.body);
}
std::string text_of(const Class& node) {
  return list("class", node.name, node.heritage, node.constructor, node.members);
}
std::string text_of(const Unary& node) { return list(name_in(kUnaryNames, node.op), node.operand); }
std::string text_of(const Update& node) {
  return list(std::string(node.is_prefix ? "pre" : "post") + (node.is_increment ? "++" : "--"), node.target);
}
std::string text_of(const Binary& node) { return list(name_in(kBinaryNames, node.op), node.left, node.right); }
std::string text_of(const Assignment& node) {
  return list((node.is_compound ? name_in(kBinaryNames, node.op) : "") + "=", node.target, node.value);
}
std::string text_of(const Conditional& node) { return list("?", node.test, node.consequent, node.alternate); }
std::string text_of(const Sequence& node) { return list(",", node.expressions); }
std::string text_of(const Member& node) { return list(node.is_optional ? "?." : ".", node.object, node.key); }
std::string text_of(const Call& node) { return list(node.is_optional ? "?call" : "call", node.callee, node.arguments); }
std::string text_of(const New& node) { return list("new", node.callee, node.arguments); }
std::string text_of(const OptionalChain& node) { return list("chain", node.chain); }
std::string text_of(const Spread& node) { return list("...", node.operand); }
std::string text_of(const Await& node) { return list("await", node.operand); }
std::string text_of(const Yield& node) { return list(node.delegates ? "yield*" : "yield", node.operand); }
std::string text_of(const ImportCall& node) { return list("import()", node.specifier, node.options); }
std::string text_of(const ArrayPattern& node) { return list("[]", node.elements, rest_text(node.rest)); }
std::string text_of(const ObjectPattern& node) { return list("{}", node.elements, rest_text(node.rest)); }
std::string text_of(const ExpressionStatement& node) { return text(node.expression); }
std::string text_of(const VariableDeclaration& node) {
  return list(name_in(kDeclarationNames, node.form), node.declarators);
}
std::string text_of(const FunctionDeclaration& node) { return list("declare", node.function); }
std::string text_of(const ClassDeclaration& node) { return list("declare", node.definition); }
std::string text_of(const Block& node) { return "{" + text(node.statements) + "}"; }
std::string text_of(const Empty&) { return ";"; }
std::string text_of(const If& node) { return list("if", node.test, node.consequent, node.alternate); }
std::string text_of(const While& node) { return list("while", node.test, node.body); }
std::string text_of(const DoWhile& node) { return list("do", node.body, node.test); }
std::string text_of(const For& node) { return list("for", node.init, node.test, node.update, node.body); }
std::string text_of(const ForEach& node) {
  return list(name_in(kForEachNames, node.form), node.target, node.subject, node.body);
}
std::string text_of(const Switch& node) { return list("switch", node.subject, node.cases); }
std::string text_of(const Labeled& node) { return list("label", node.label, node.body); }
std::string text_of(const Break& node) { return list("break", node.label); }
std::string text_of(const Continue& node) { return list("continue", node.label); }
std::string text_of(const Return& node) { return list("return", node.value); }
std::string text_of(const Throw& node) { return list("throw", node.value); }
std::string text_of(const Try& node) { return list("try", node.block, node.parameter, node.handler, node.finalizer); }
std::string text_of(const With& node) { return list("with", node.object, node.body); }
std::string text_of(const Import& node) { return list("import", node.source, node.entries); }
std::string text_of(const Export& node) { return list("export", node.declaration, node.source, node.entries); }

template <typename... Types>
std::string dispatch(const Node& node) {
  std::string result;
  ((result += node.is<Types>() ? text_of(node.as<Types>()) : ""), ...);
  return result;
}

std::string text(const Node* node) {
  if (node == nullptr) return "_";
  return dispatch<Identifier, PrivateName, This, Super, NewTarget, ImportMeta, Null, Boolean, Number, BigInt, String,
                  RegExp, Template, TaggedTemplate, Array, Object, Function, Class, Unary, Update, Binary, Assignment,
                  Conditional, Sequence, Member, Call, New, OptionalChain, Spread, Await, Yield, ImportCall,
                  ArrayPattern, ObjectPattern, ExpressionStatement, VariableDeclaration, FunctionDeclaration,
                  ClassDeclaration, Block, Empty, If, While, DoWhile, For, ForEach, Switch, Labeled, Break, Continue,
                  Return, Throw, Try, With, Import, Export>(*node);
}

}  // namespace

std::string tree_text(ast::Nodes statements) { return text(statements); }

}  // namespace loopcast
