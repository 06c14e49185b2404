// Destructuring, in declarations, parameters and assignments.

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

bool is_pattern(const ast::Node& target) { return target.is<ast::ArrayPattern>() || target.is<ast::ObjectPattern>(); }

}  // namespace

// The register of a variable that nothing can read before it is initialized, or none.
Register Lowerer::register_to_initialize(const ast::Node& target, Store mode) {
  const Register own = mode == Store::kInitialize ? own_register(target) : kNoRegister;
  return own != kNoRegister && !target.as<ast::Identifier>().binding->is_used_early ? own : kNoRegister;
}

void Lowerer::bind(const ast::Node& target, Register value, Store mode, const ast::Node* source) {
  const Temporaries temporaries(out_);
  const At at(out_, target.span);
  if (target.is<ast::ArrayPattern>()) return bind_array(target.as<ast::ArrayPattern>(), value, mode, source);
  if (target.is<ast::ObjectPattern>()) return bind_object(target.as<ast::ObjectPattern>(), value, mode, source);
  if (mode == Store::kInitialize) return initialize(*target.as<ast::Identifier>().binding, value);
  store(reference(target, {}), value);
}

// A target is evaluated before `fetch` gets its value.
template <typename Fetch>
void Lowerer::bind_element(const ast::Node& target, const ast::Node* default_value, Store mode, const Fetch& fetch) {
  const Temporaries temporaries(out_);
  std::optional<Reference> place;
  if (mode == Store::kAssign && !is_pattern(target)) {
    place = reference(target, default_value != nullptr ? default_value->span : Span{});
  }
  const Register own = register_to_initialize(target, mode);
  const Register value = own != kNoRegister ? own : out_.take();
  fetch(value);
  apply_default(target, default_value, value);
  if (place) return store(*place, value);
  bind(target, value, mode);
}

void Lowerer::apply_default(const ast::Node& target, const ast::Node* default_value, Register value) {
  if (default_value == nullptr) return;
  const Label given = out_.label();
  out_.jump_unless(Opcode::kJumpIfUndefined, given, value);
  evaluate_for(target, *default_value, value);
  out_.bind(given);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-iteratordestructuringassignmentevaluation
void Lowerer::bind_array(const ast::ArrayPattern& pattern, Register value, Store mode, const ast::Node* source) {
  const Register iterator = out_.take(3);
  const Register spare = out_.take();
  out_.emit(Opcode::kGetIterator, iterator, value);
  if (source != nullptr) out_.describe_operand(iterable_text(*source));
  const auto step = [&](Register to) {
    const Label next = out_.label();
    out_.jump_if(Opcode::kIteratorStep, next, to, iterator);
    out_.bind(next);
  };

  open_region(spare);
  for (const ast::PatternElement& element : pattern.elements) {
    if (element.target == nullptr) {
      step(spare);
    } else {
      bind_element(*element.target, element.default_value, mode, step);
    }
  }
  if (pattern.rest != nullptr) {
    bind_element(*pattern.rest, nullptr, mode, [&](Register rest) {
      const Label next = out_.label();
      const Label done = out_.label();
      out_.emit(Opcode::kNewArray, rest, rest, 0);
      out_.bind(next);
      out_.emit(Opcode::kLoop);
      out_.jump_if(Opcode::kIteratorStep, done, spare, iterator);
      out_.emit(Opcode::kAppend, spare, rest);
      out_.jump(next);
      out_.bind(done);
    });
  }
  const Control region = close_region();

  const Label end = out_.label();
  out_.jump(end);
  close_iterator_on_exits(region, iterator, false);
  out_.bind(end);
  close_iterator(iterator, false, false);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-propertydestructuringassignmentevaluation
void Lowerer::bind_object(const ast::ObjectPattern& pattern, Register value, Store mode, const ast::Node* source) {
  const auto describe_source = [&] {
    if (source != nullptr) out_.describe_operand(operand_text(*source));
  };
  // Reading a plain first property is itself the check, and its message names the property.
  const bool first_read_checks = !pattern.elements.empty() && !pattern.elements.front().key.computed &&
                                 !pattern.elements.front().target->is<ast::Member>();
  if (!first_read_checks) {
    out_.emit(Opcode::kCheckDestructurable, value);
    describe_source();
  }

  // CopyProperties wants the object, then the keys to leave out.
  const Register copied = out_.take();
  for (const ast::PatternElement& element : pattern.elements) {
    const Register kept_key = pattern.rest != nullptr ? out_.take() : kNoRegister;
    const Temporaries temporaries(out_);
    const At at(out_, element.key.node->span);
    const auto name = cacheable_name(element.key);
    const Register key = kept_key != kNoRegister || name ? kept_key : out_.take();
    if (key != kNoRegister) load_key(element.key, key);
    bind_element(*element.target, element.default_value, mode, [&](Register to) {
      const std::uint32_t property = name ? out_.access(out_.string(*name)) : key;
      out_.emit(name ? Opcode::kGetNamed : Opcode::kGetKeyed, to, value, property).flags = op_flag::kDestructuring;
      if (&element == &pattern.elements.front()) describe_source();
    });
  }
  if (pattern.rest == nullptr) return;
  bind_element(*pattern.rest, nullptr, mode, [&](Register rest) {
    out_.move(copied, value);
    out_.emit(Opcode::kNewObject, rest);
    out_.emit(Opcode::kCopyProperties, rest, copied, static_cast<std::uint32_t>(pattern.elements.size()));
  });
}

}  // namespace loopcast
