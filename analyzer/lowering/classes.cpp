// Classes. Fields, private methods and static blocks become two hidden methods, the initializers.

#include "lowering/lowerer.h"
#include "lowering/names.h"
#include "source/unicode.h"

namespace loopcast {

using ast::Property;

// https://tc39.es/ecma262/#sec-runtime-semantics-classdefinitionevaluation
void Lowerer::class_definition(const ast::Class& node, Register to, const InferredName& name) {
  const OpenScope name_scope(*this, node.scope);
  const Register prototype = out_.take();
  const Register scratch = out_.take();
  if (node.heritage != nullptr) {
    evaluate(*node.heritage, prototype);
  } else {
    out_.emit(Opcode::kLoadEmpty, prototype);
  }

  const OpenScope body_scope(*this, node.body_scope);
  for (const ast::Binding* binding : node.body_scope->bindings) {
    if (!binding->name.starts_with('#')) continue;
    out_.emit(Opcode::kNewPrivateName, scratch, out_.string(binding->name));
    write(*binding, scratch);
  }

  Lowerer inner(unit_, scope_);
  auto code =
      node.constructor != nullptr ? inner.lower_function(*node.constructor) : inner.lower_default_constructor(node);
  code->name = node.name != nullptr ? to_utf16(node.name->name) : name.text;
  code->source = unit_.text(node.span);
  make_closure(std::move(code), to);
  if (name.key != kNoRegister) out_.emit(Opcode::kSetFunctionName, to, name.key);
  out_.emit(Opcode::kNewClass, prototype, to, prototype);
  write_hidden(*node.body_scope, hidden_name::kHome, prototype);
  write_hidden(*node.body_scope, hidden_name::kConstructor, to);

  for (const Property& member : node.members) class_member(member, member.is_static ? to : prototype);
  if (node.instance_scope != nullptr) {
    make_closure(Lowerer(unit_, scope_).lower_initializer(node, *node.instance_scope), scratch);
    write_hidden(*node.body_scope, hidden_name::kInitializer, scratch);
  }
  if (node.name != nullptr) write(*node.scope->bindings.front(), to);
  if (node.static_scope != nullptr) {
    make_closure(Lowerer(unit_, scope_).lower_initializer(node, *node.static_scope), scratch);
    call_method(scratch, scratch, to);
  }
}

// What a member does while its class is being defined.
void Lowerer::class_member(const Property& member, Register object) {
  const Temporaries temporaries(out_);
  const At at(out_, member.span);
  const bool is_method = member.form != Property::Form::kValue && member.form != Property::Form::kStaticBlock;
  if (member.saved == nullptr) {
    if (is_method) define_method(member, object, op_flag::kHidden);
    return;
  }
  const Register saved = out_.take();
  if (is_method) {
    method_closure(member, saved, kNoRegister);
  } else {
    load_key(member.key, saved);
  }
  write(*member.saved, saved);
}

std::unique_ptr<Code> Lowerer::lower_default_constructor(const ast::Class& node) {
  const At at(out_, node.span);
  const bool is_derived = node.heritage != nullptr;
  code_.construction = is_derived ? Construction::kDerivedClass : Construction::kBaseClass;
  begin_synthetic_frame(is_derived);
  if (is_derived) {
    const Temporaries temporaries(out_);
    const Register window = out_.take(3);
    out_.emit(Opcode::kGetPrototype, window, kCalleeRegister);
    out_.emit(Opcode::kCheckConstructor, window);
    out_.emit(Opcode::kLoadNewTarget, window + 1);
    out_.move(window + 2, code_.argument_list_register);
    out_.emit(Opcode::kConstruct, kThisRegister, window, 1).flags = op_flag::kSpread;
  }
  initialize_instance(*node.body_scope, kThisRegister);
  return_value(kThisRegister);
  return finish();
}

std::unique_ptr<Code> Lowerer::lower_initializer(const ast::Class& node, ast::Scope& scope) {
  const At at(out_, node.span);
  code_.name = scope.is_static ? u"<static_initializer>" : u"<instance_members_initializer>";
  begin_frame(scope, 0, false);
  enter_function(scope, {});
  // Every field's initializer can call every private method.
  for (const Property& member : node.members) {
    if (scope.is_static || member.saved == nullptr || member.form == Property::Form::kValue) continue;
    const Temporaries temporaries(out_);
    const At at_member(out_, member.span);
    const Register method = in_register(*member.saved);
    out_.emit(Opcode::kDefineKeyed, method, kThisRegister, operand(*member.key.node)).flags =
        op_flag::kHidden | accessor_flag(member);
  }
  for (const Property& member : node.members) {
    if (member.is_static != scope.is_static) continue;
    if (member.form == Property::Form::kValue) define_field(member);
    if (member.form == Property::Form::kStaticBlock) block(member.value->as<ast::Block>());
  }
  return_undefined();
  return finish();
}

// https://tc39.es/ecma262/#sec-definefield
void Lowerer::define_field(const Property& field) {
  const Temporaries temporaries(out_);
  const At at(out_, field.span);
  const Register key = out_.take();
  const Register value = out_.take();
  const auto name = field.saved == nullptr ? cacheable_name(field.key) : std::nullopt;
  if (field.saved != nullptr) {
    read(*field.saved, key);
  } else if (!name) {
    load_key(field.key, key);
  }
  if (field.value != nullptr) {
    evaluate_named(*field.value, value, name_from(field.key, key));
  } else {
    out_.emit(Opcode::kLoadUndefined, value);
  }
  out_.emit(name ? Opcode::kDefineNamed : Opcode::kDefineKeyed, value, kThisRegister,
            name ? out_.access(out_.string(*name)) : key);
}

void Lowerer::initialize_instance(const ast::Scope& class_body, Register instance) {
  const ast::Binding* initializer = class_body.find(hidden_name::kInitializer);
  if (initializer == nullptr) return;
  const Temporaries temporaries(out_);
  const Register window = out_.take(2);
  read(*initializer, window);
  out_.move(window + 1, instance);
  invoke(Opcode::kCall, window, window, 0);
}

}  // namespace loopcast
