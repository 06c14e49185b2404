// Literals that are built when they run: templates, arrays and objects.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

// Later elements are appended one by one, so that a big literal does not make a big frame.
constexpr std::size_t kMaxElementsInRegisters = 16;

std::uint32_t expected_slots(const ast::Object& literal) {
  constexpr std::size_t kUsualSlots = 4;
  constexpr std::size_t kMostSlots = 24;
  std::size_t slots = literal.properties.empty() ? kUsualSlots : 0;
  for (const ast::Property& property : literal.properties) {
    slots += property.form == ast::Property::Form::kSpread ? kUsualSlots : 1;
  }
  return static_cast<std::uint32_t>(std::min(slots + slots % 2, kMostSlots));
}

}  // namespace

void Lowerer::regexp_literal(const ast::RegExp& node, Register to) {
  const std::uint32_t pattern = out_.string(node.pattern);
  out_.emit(Opcode::kNewRegExp, to, pattern, out_.string(node.flags));
}

void Lowerer::template_literal(const ast::Template& node, Register to) {
  const Register part = out_.take();
  bool is_started = false;
  const auto next_register = [&] { return is_started ? part : to; };
  const auto join = [&] {
    if (is_started) out_.emit(Opcode::kAdd, to, to, part);
    is_started = true;
  };
  for (std::size_t index = 0; index < node.chunks.size(); ++index) {
    if (!node.chunks[index].cooked.empty() || node.substitutions.empty()) {
      out_.load_string(next_register(), node.chunks[index].cooked);
      join();
    }
    if (index == node.substitutions.size()) break;
    out_.emit(Opcode::kToString, next_register(), operand(*node.substitutions[index], {}, part));
    join();
  }
}

void Lowerer::array_of(ast::Nodes elements, Register to, bool are_arguments) {
  const auto load_element = [&](const ast::Node* element, Register value) {
    if (element != nullptr) return evaluate(*element, value);
    out_.emit(Opcode::kLoadEmpty, value);
  };
  const auto is_spread = [](const ast::Node* element) { return element != nullptr && element->is<ast::Spread>(); };

  std::uint32_t count = 0;
  {
    const Temporaries temporaries(out_);
    const Register first = out_.take(0);
    for (; count < elements.size() && count < kMaxElementsInRegisters && !is_spread(elements[count]); ++count) {
      load_element(elements[count], out_.take());
    }
    out_.emit(Opcode::kNewArray, to, count == 0 ? to : first, count);
  }
  for (const ast::Node* element : elements.subspan(count)) {
    const Temporaries temporaries(out_);
    if (is_spread(element)) {
      const ast::Node& iterable = *element->as<ast::Spread>().operand;
      const At at(out_, iterable.span);
      // V8 words the error in three ways, since only a call's sole and last spread is an instruction of its own.
      const bool is_last_argument = are_arguments && count + 1 == elements.size();
      out_.emit(Opcode::kAppend, operand(iterable), to).flags =
          op_flag::kSpread | (is_last_argument ? op_flag::kLastArgument : 0);
      if (is_last_argument) out_.describe_operand(operand_text(iterable));
      if (!are_arguments) out_.describe_operand(iterable_text(iterable));
    } else {
      const Register value = out_.take();
      load_element(element, value);
      out_.emit(Opcode::kAppend, value, to);
    }
  }
}

void Lowerer::object_literal(const ast::Object& node, Register to) {
  const OpenScope scope(*this, node.scope);
  out_.emit(Opcode::kNewObject, to, expected_slots(node));
  if (node.scope != nullptr) write_hidden(*node.scope, hidden_name::kHome, to);
  for (const ast::Property& property : node.properties) {
    const Temporaries temporaries(out_);
    const At at(out_, property.span);
    switch (property.form) {
      case ast::Property::Form::kValue: define_value(property, to); break;
      case ast::Property::Form::kSpread: out_.emit(Opcode::kCopyProperties, to, operand(*property.value), 0); break;
      case ast::Property::Form::kPrototype:
        out_.emit(Opcode::kSetLiteralPrototype, operand(*property.value), to);
        break;
      default: define_method(property, to, 0); break;
    }
  }
}

void Lowerer::define_value(const ast::Property& property, Register object) {
  const auto name = cacheable_name(property.key);
  const Register key = name ? kNoRegister : out_.take();
  if (!name) load_key(property.key, key);
  Register value = kNoRegister;
  if (is_anonymous_function(*property.value)) {
    value = out_.take();
    evaluate_named(*property.value, value, name_from(property.key, key));
  } else {
    value = operand(*property.value);
  }
  if (name) {
    out_.emit(Opcode::kDefineNamed, value, object, out_.access(out_.string(*name)));
  } else {
    out_.emit(Opcode::kDefineKeyed, value, object, key);
  }
}

void Lowerer::define_method(const ast::Property& property, Register object, std::uint16_t flags) {
  flags |= accessor_flag(property);
  if (flags == 0) return define_value(property, object);
  const Register key = out_.take();
  const Register method = out_.take();
  load_key(property.key, key);
  method_closure(property, method, key);
  out_.emit(Opcode::kDefineKeyed, method, object, key).flags = flags;
}

void Lowerer::method_closure(const ast::Property& property, Register to, Register key) {
  closure(property.value->as<ast::Function>(), to, name_from(property.key, key));
}

// `loaded` holds the key, unless it is a string.
InferredName Lowerer::name_from(const ast::Key& key, Register loaded) {
  const bool is_known = key.node->is<ast::String>() || (!key.computed && !key.node->is<ast::BigInt>());
  return is_known ? InferredName{key_text(*key.node)} : InferredName{.key = loaded};
}

std::uint16_t Lowerer::accessor_flag(const ast::Property& property) {
  if (property.form == ast::Property::Form::kGetter) return op_flag::kGetter;
  return property.form == ast::Property::Form::kSetter ? op_flag::kSetter : 0;
}

}  // namespace loopcast
