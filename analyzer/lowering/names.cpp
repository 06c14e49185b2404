#include "lowering/names.h"

#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::string_view kIntermediate = "(intermediate value)";
constexpr std::string_view kOrItsResult = " is not a function or its return value";
// Each link of a chain of calls has a text, so without a bound their total size would be quadratic.
constexpr int kMaxNodesInText = 96;

constexpr std::string_view kUnarySigns[] = {"-", "+", "!", "~", "typeof ", "void ", "delete "};
constexpr std::string_view kBinarySigns[] = {"+", "-",  "*",  "/",          "%",  "**",  "<<",  ">>", ">>>",
                                             "&", "|",  "^",  "==",         "!=", "===", "!==", "<",  "<=",
                                             ">", ">=", "in", "instanceof", "&&", "||",  "??"};

class OperandPrinter {
 public:
  std::string text_of(const ast::Node& node) && {
    print(&node);
    return std::move(text_);
  }

 private:
  void print(std::string_view text) { text_ += text; }

  template <typename... Parts>
  void print_all(const Parts&... parts) {
    (print(parts), ...);
  }

  void print_list(ast::Nodes nodes, std::string_view separator) {
    for (std::size_t index = 0; index < nodes.size() && budget_ > 0; ++index) {
      print_all(index == 0 ? "" : separator, nodes[index]);
    }
  }

  void print_intermediates(std::size_t count) {
    for (; count > 0 && budget_-- > 0; --count) print(kIntermediate);
  }

  void print_member(const ast::Member& member) {
    print(member.object);
    const ast::Node* key = member.key.node;
    if (key->is<ast::String>()) {
      return print_all(member.is_optional ? "?." : ".", to_utf8(key_text(*key)));
    }
    print_all(member.is_optional ? "?.[" : "[", key, "]");
  }

  void print_unary(const ast::Unary& node) {
    if (node.op == ast::UnaryOperator::kNegate && node.operand->is<ast::Number>()) return print_all("-", node.operand);
    print_all("(", kUnarySigns[static_cast<int>(node.op)], node.operand, ")");
  }

  void print_update(const ast::Update& node) {
    const std::string_view sign = node.is_increment ? "++" : "--";
    print_all("(", node.is_prefix ? sign : "", node.target, node.is_prefix ? "" : sign, ")");
  }

  // A run of one arithmetic or logical operator shares its parentheses.
  void print_operands(const ast::Binary& node) {
    const bool is_comparison = node.op >= ast::BinaryOperator::kEqual && node.op < ast::BinaryOperator::kAnd;
    const bool continues = node.left->is<ast::Binary>() && node.left->as<ast::Binary>().op == node.op;
    if (continues && !is_comparison && budget_-- > 0) {
      print_operands(node.left->as<ast::Binary>());
    } else {
      print(node.left);
    }
    print_all(" ", kBinarySigns[static_cast<int>(node.op)], " ", node.right);
  }

  void print_binary(const ast::Binary& node) {
    print("(");
    print_operands(node);
    print(")");
  }

  void print_template(const ast::Template& node) {
    if (node.substitutions.empty()) return print_all("\"", to_utf8(node.chunks.front().cooked), "\"");
    print_list(node.substitutions, "");
  }

  void print(const ast::Node* node) {
    if (node == nullptr || budget_-- <= 0) return print(kIntermediate);
    switch (node->kind) {
      case ast::Kind::kIdentifier: return print(node->as<ast::Identifier>().name);
      case ast::Kind::kPrivateName: return print(node->as<ast::PrivateName>().name);
      case ast::Kind::kThis: return print("this");
      case ast::Kind::kNewTarget: return print(".new.target");
      case ast::Kind::kNull: return print("null");
      case ast::Kind::kBoolean: return print(node->as<ast::Boolean>().value ? "true" : "false");
      case ast::Kind::kNumber: return print(number_to_string(node->as<ast::Number>().value));
      case ast::Kind::kString: return print_all("\"", to_utf8(node->as<ast::String>().value), "\"");
      case ast::Kind::kRegExp:
        return print_all("/", to_utf8(node->as<ast::RegExp>().pattern), "/", to_utf8(node->as<ast::RegExp>().flags));
      case ast::Kind::kTemplate: return print_template(node->as<ast::Template>());
      case ast::Kind::kArray:
        print("[");
        print_list(node->as<ast::Array>().elements, ",");
        return print("]");
      case ast::Kind::kObject:
        print("{");
        print_intermediates(node->as<ast::Object>().properties.size());
        return print("}");
      case ast::Kind::kSequence:
        print("(");
        print_list(node->as<ast::Sequence>().expressions, " , ");
        return print(")");
      case ast::Kind::kUnary: return print_unary(node->as<ast::Unary>());
      case ast::Kind::kUpdate: return print_update(node->as<ast::Update>());
      case ast::Kind::kBinary: return print_binary(node->as<ast::Binary>());
      case ast::Kind::kAssignment: return print(node->as<ast::Assignment>().target);
      case ast::Kind::kConditional: return print_intermediates(3);
      case ast::Kind::kMember: return print_member(node->as<ast::Member>());
      case ast::Kind::kCall: return print_all(node->as<ast::Call>().callee, "(...)");
      case ast::Kind::kTaggedTemplate: return print_all(node->as<ast::TaggedTemplate>().tag, "(...)");
      case ast::Kind::kSpread: return print_all("(...", node->as<ast::Spread>().operand, ")");
      default: return print(kIntermediate);
    }
  }

  std::string text_;
  int budget_ = kMaxNodesInText;
};

}  // namespace

std::u16string key_text(const ast::Node& key) {
  switch (key.kind) {
    case ast::Kind::kString: return std::u16string(key.as<ast::String>().value);
    case ast::Kind::kNumber: return to_utf16(number_to_string(key.as<ast::Number>().value));
    case ast::Kind::kBigInt: return to_utf16(key.as<ast::BigInt>().digits);
    default: return to_utf16(key.as<ast::PrivateName>().name);
  }
}

bool is_cacheable(std::u16string_view name) { return name.empty() || name.front() < u'0' || name.front() > u'9'; }

std::optional<std::u16string_view> cacheable_name(const ast::Key& key) {
  if (!key.node->is<ast::String>() || !is_cacheable(key.node->as<ast::String>().value)) return std::nullopt;
  return key.node->as<ast::String>().value;
}

bool is_anonymous_function(const ast::Node& node) {
  return (node.is<ast::Function>() && node.as<ast::Function>().name == nullptr) ||
         (node.is<ast::Class>() && node.as<ast::Class>().name == nullptr);
}

bool is_undefined(const ast::Node& node) {
  if (!node.is<ast::Identifier>()) return false;
  const auto& name = node.as<ast::Identifier>();
  return name.binding == nullptr && !name.is_dynamic && name.name == "undefined";
}

std::string operand_text(const ast::Node& node) { return OperandPrinter().text_of(node); }

std::string iterable_text(const ast::Node& node) {
  if (!node.is<ast::Call>()) return operand_text(node);
  return operand_text(*node.as<ast::Call>().callee) + std::string(kOrItsResult);
}

std::string async_iterable_text(const ast::Node& node) {
  return operand_text(node) + std::string(node.is<ast::Call>() ? kOrItsResult : "");
}

PatternSource PatternSource::of_declaration(const ast::Node& value) {
  return {operand_text(value), value.is<ast::Member>() ? "" : loopcast::iterable_text(value)};
}

// V8 turns a default into a conditional expression, and prints that.
PatternSource PatternSource::of_parameter(const ast::PatternElement& parameter) {
  return {.text = parameter.default_value != nullptr ? operand_text(ast::Conditional()) : ""};
}

}  // namespace loopcast
