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

void Lowerer::bind(const ast::Node& target, Register value, Store mode, const PatternSource& source) {
  const Temporaries temporaries(out_);
  const At at(out_, target.span);
  if (target.is<ast::ArrayPattern>()) return bind_array(target.as<ast::ArrayPattern>(), value, mode, source);
  if (target.is<ast::ObjectPattern>()) return bind_object(target.as<ast::ObjectPattern>(), value, mode, source);
  if (mode == Store::kInitialize) return initialize(*target.as<ast::Identifier>().binding, value);
  if (target.is<ast::Call>()) return reject_target(target, "in for-loop");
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
  bind(target, value, mode, {.is_nested = true});
}

void Lowerer::apply_default(const ast::Node& target, const ast::Node* default_value, Register value) {
  if (default_value == nullptr) return;
  const Label given = out_.label();
  out_.jump_unless(Opcode::kJumpIfUndefined, given, value);
  evaluate_for(target, *default_value, value);
  out_.bind(given);
}

// https://tc39.es/ecma262/#sec-runtime-semantics-iteratordestructuringassignmentevaluation
void Lowerer::bind_array(const ast::ArrayPattern& pattern, Register value, Store mode, const PatternSource& source) {
  const Register iterator = out_.take(3);
  const Register spare = out_.take();
  out_.emit(Opcode::kGetIterator, iterator, value);
  out_.describe_operand(source.iterable_text);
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
void Lowerer::bind_object(const ast::ObjectPattern& pattern, Register value, Store mode, const PatternSource& source) {
  // Otherwise reading the first property is itself the check.
  if (pattern.elements.empty() || pattern.elements.front().key.computed) {
    out_.emit(Opcode::kCheckDestructurable, value);
    out_.describe_operand(source.text);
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
      Instruction& read = out_.emit(name ? Opcode::kGetNamed : Opcode::kGetKeyed, to, value, property);
      // Elsewhere V8 words the error as for any read of a property.
      const bool is_plain = element.default_value == nullptr && element.target->is<ast::Identifier>();
      if (&element != &pattern.elements.front() || !is_plain || source.is_nested) return;
      read.flags = op_flag::kDestructuring;
      out_.describe_operand(source.text);
    });
  }
  if (pattern.rest == nullptr) return;
  bind_element(*pattern.rest, nullptr, mode, [&](Register rest) {
    out_.move(copied, value);
    out_.emit(Opcode::kNewObject, rest, 2);
    out_.emit(Opcode::kCopyProperties, rest, copied, static_cast<std::uint32_t>(pattern.elements.size()));
  });
}

}  // namespace loopcast
