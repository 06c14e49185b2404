// Variables and properties as places: evaluated once, then read, written or deleted.

#include <algorithm>

#include "lowering/lowerer.h"
#include "lowering/names.h"

namespace loopcast {
namespace {

Site site_of(const ast::Node& target) {
  return {target.span, target.is<ast::Member>() ? target.as<ast::Member>().key.node->span.begin : target.span.begin};
}

}  // namespace

Reference Lowerer::reference(const ast::Node& target, Span later, Register scratch) {
  if (target.is<ast::Identifier>()) {
    if (target.as<ast::Identifier>().is_dynamic) return dynamic_reference(target.as<ast::Identifier>());
    return {.form = Reference::Form::kVariable, .node = &target};
  }
  const auto& member = target.as<ast::Member>();
  if (member.object->is<ast::Super>()) return super_reference(member);
  const Span after_object{member.object->span.end, std::max(member.span.end, later.end)};
  return member_reference(member, operand(*member.object, after_object, scratch), later);
}

// A call as a target runs, and only then is an error.
void Lowerer::reject_target(const ast::Node& target, std::string_view where) {
  discard(target);
  out_.throw_error(ErrorType::kReference, "Invalid left-hand side " + std::string(where));
}

Reference Lowerer::member_reference(const ast::Member& member, Register object, Span later) {
  if (member.is_optional) skip_chain_if_nullish(object);
  if (const auto name = cacheable_name(member.key)) {
    return {Reference::Form::kNamed, &member, object, out_.string(*name)};
  }
  const ast::Node& key = *member.key.node;
  if (key.is<ast::PrivateName>()) {
    return {Reference::Form::kPrivate, &member, object, in_register(*key.as<ast::PrivateName>().binding)};
  }
  return {Reference::Form::kKeyed, &member, object, operand(key, later)};
}

// https://tc39.es/ecma262/#sec-makesuperpropertyreference
Reference Lowerer::super_reference(const ast::Member& member) {
  const ast::Scope& method = scope_->receiver();
  const Register object = out_.take(2);
  const Register key = out_.take();
  out_.move(object + 1, this_value(object + 1));
  evaluate(*member.key.node, key);
  read(*method.home->find(method.home_name()), object);
  out_.emit(Opcode::kGetPrototype, object, object);
  return {Reference::Form::kSuper, &member, object, key};
}

// `with_object` gets the `this` of a call by that name.
Reference Lowerer::dynamic_reference(const ast::Identifier& name, Register with_object) {
  const Register holder = out_.take();
  const Label found = out_.label();
  if (with_object != kNoRegister) out_.emit(Opcode::kLoadUndefined, with_object);
  const ast::Scope* end = name.binding != nullptr ? name.binding->scope->parent : nullptr;
  for (const ast::Scope* scope = scope_; scope != end; scope = scope->parent) {
    const ast::Binding* object = scope->object_hiding(name.binding);
    if (object == nullptr) continue;
    const Label next = out_.label();
    read(*object, holder);
    out_.jump_if(Opcode::kJumpIfNotBound, next, holder, out_.string(name.name));
    if (with_object != kNoRegister && object == scope->with_object) out_.move(with_object, holder);
    out_.jump(found);
    out_.bind(next);
  }
  out_.emit(Opcode::kLoadUndefined, holder);
  out_.bind(found);
  return {Reference::Form::kDynamic, &name, holder, out_.string(name.name)};
}

void Lowerer::load(const Reference& reference, Register to, std::uint16_t global_flags) {
  const At at(out_, site_of(*reference.node));
  switch (reference.form) {
    case Reference::Form::kVariable: read_variable(reference.node->as<ast::Identifier>(), to, global_flags); break;
    case Reference::Form::kNamed: out_.emit(Opcode::kGetNamed, to, reference.object, out_.access(reference.key)); break;
    case Reference::Form::kKeyed: out_.emit(Opcode::kGetKeyed, to, reference.object, reference.key); break;
    case Reference::Form::kPrivate: out_.emit(Opcode::kGetPrivate, to, reference.object, reference.key); break;
    case Reference::Form::kSuper: out_.emit(Opcode::kGetSuper, to, reference.object, reference.key); break;
    case Reference::Form::kDynamic:
      on_holder_or_variable(reference, [&](const Reference& place) { load(place, to, global_flags); });
      break;
  }
}

void Lowerer::store(const Reference& reference, Register value) {
  const At at(out_, site_of(*reference.node));
  const auto set = [&](Opcode op, std::uint32_t key) {
    out_.emit(op, value, reference.object, key).flags = strict_flag();
  };
  switch (reference.form) {
    case Reference::Form::kVariable: assign_variable(reference.node->as<ast::Identifier>(), value); break;
    case Reference::Form::kNamed: set(Opcode::kSetNamed, out_.access(reference.key)); break;
    case Reference::Form::kKeyed: set(Opcode::kSetKeyed, reference.key); break;
    case Reference::Form::kSuper: set(Opcode::kSetSuper, reference.key); break;
    case Reference::Form::kPrivate: out_.emit(Opcode::kSetPrivate, value, reference.object, reference.key); break;
    case Reference::Form::kDynamic:
      on_holder_or_variable(reference, [&](const Reference& place) {
        if (scope_->is_strict && place.form == Reference::Form::kNamed) require_still_bound(place);
        store(place, value);
      });
      break;
  }
}

// https://tc39.es/ecma262/#sec-object-environment-records-setmutablebinding-n-v-s
void Lowerer::require_still_bound(const Reference& dynamic) {
  const Temporaries temporaries(out_);
  const Register answer = out_.take();
  const Label bound = out_.label();
  out_.emit(Opcode::kLoadString, answer, dynamic.key);
  out_.emit(Opcode::kIn, answer, answer, dynamic.object);
  out_.jump_if(Opcode::kJumpIfTruthy, bound, answer);
  out_.throw_error(ErrorType::kReference, std::string(dynamic.node->as<ast::Identifier>().name) + " is not defined");
  out_.bind(bound);
}

void Lowerer::remove(const Reference& reference, Register to) {
  switch (reference.form) {
    case Reference::Form::kVariable: {
      const auto& name = reference.node->as<ast::Identifier>();
      if (name.binding == nullptr) {
        out_.emit(Opcode::kDeleteGlobal, to, out_.string(name.name));
      } else {
        out_.emit(Opcode::kLoadBoolean, to, 0);
      }
      break;
    }
    case Reference::Form::kNamed:
      out_.emit(Opcode::kLoadString, to, reference.key);
      out_.emit(Opcode::kDelete, to, reference.object, to).flags = strict_flag();
      break;
    case Reference::Form::kKeyed:
      out_.emit(Opcode::kDelete, to, reference.object, reference.key).flags = strict_flag();
      break;
    case Reference::Form::kDynamic:
      on_holder_or_variable(reference, [&](const Reference& place) { remove(place, to); });
      break;
    default: out_.throw_error(ErrorType::kReference, "Unsupported reference to 'super'"); break;
  }
}

// Emits `action` twice: for the property of the object that has the name, and for the variable if none has.
template <typename Action>
void Lowerer::on_holder_or_variable(const Reference& dynamic, const Action& action) {
  const Label variable = out_.label();
  const Label end = out_.label();
  out_.jump_if(Opcode::kJumpIfUndefined, variable, dynamic.object);
  action(Reference{Reference::Form::kNamed, dynamic.node, dynamic.object, dynamic.key});
  out_.jump(end);
  out_.bind(variable);
  action(Reference{.form = Reference::Form::kVariable, .node = dynamic.node});
  out_.bind(end);
}

void Lowerer::delete_expression(const ast::Node& operand, Register to) {
  if (operand.is<ast::OptionalChain>()) {
    const Chain chain = begin_chain();
    delete_expression(*operand.as<ast::OptionalChain>().chain, to);
    end_chain(chain, {.op = Opcode::kLoadBoolean, .a = to, .b = 1});
  } else if (operand.is<ast::Identifier>() || operand.is<ast::Member>()) {
    remove(reference(operand, {}), to);
  } else {
    discard(operand);
    out_.emit(Opcode::kLoadBoolean, to, 1);
  }
}

void Lowerer::get_named(Register to, Register object, std::u16string_view name) {
  if (is_cacheable(name)) {
    out_.emit(Opcode::kGetNamed, to, object, out_.access(out_.string(name)));
    return;
  }
  const Temporaries temporaries(out_);
  const Register key = out_.take();
  out_.load_string(key, name);
  out_.emit(Opcode::kGetKeyed, to, object, key);
}

void Lowerer::load_key(const ast::Key& key, Register to) {
  evaluate(*key.node, to);
  if (key.computed || key.node->is<ast::BigInt>()) out_.emit(Opcode::kToPropertyKey, to, to);
}

}  // namespace loopcast
