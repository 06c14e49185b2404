#pragma once

// Lowers one function. Its members are defined by topic, in the files named below.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lowering/emitter.h"
#include "lowering/names.h"
#include "lowering/unit.h"
#include "syntax/scopes.h"

namespace loopcast {

// The name that an anonymous function or class takes from what it is stored in.
struct InferredName {
  std::u16string text;
  Register key = kNoRegister;  // Instead of `text`, where the name is computed.
};

// A target whose parts have been evaluated, so that it can be read and written.
struct Reference {
  enum class Form : std::uint8_t { kVariable, kDynamic, kNamed, kKeyed, kPrivate, kSuper };
  Form form = Form::kVariable;
  const ast::Node* node = nullptr;
  Register object = kNoRegister;  // For kDynamic, the object that has the name, or undefined.
  std::uint32_t key = 0;          // A register, or for kNamed a string.
};

// Whether a pattern gives its names their first value, as `let` and parameters do, or assigns to them.
enum class Store : std::uint8_t { kAssign, kInitialize };

class Lowerer {
 public:
  // `outer` is the scope in which the closure is made; null for a program.
  Lowerer(Unit& unit, ast::Scope* outer);

  // programs.cpp and modules.cpp
  std::unique_ptr<Code> lower_script();
  std::unique_ptr<Code> lower_common_js();
  std::unique_ptr<Code> lower_module(ModuleLinks& links);

 private:
  using At = Emitter::At;
  using Temporaries = Emitter::Temporaries;

  // Keeps a scope, which may be null, open during its life.
  class OpenScope {
   public:
    OpenScope(Lowerer& lowerer, ast::Scope* scope);
    ~OpenScope();
    OpenScope(const OpenScope&) = delete;
    OpenScope& operator=(const OpenScope&) = delete;

   private:
    Lowerer& lowerer_;
    Temporaries registers_;
    ast::Scope* outer_;
    std::size_t environment_count_;
  };

  // A `break`, a `continue` or a `return` on its way out.
  struct Exit {
    std::size_t depth = 0;  // How many controls stay open.
    Label target;           // None for a `return`.
    Site site;
    [[nodiscard]] bool is_return() const { return target.id == kNoIndex; }
  };
  struct HeldExit {
    Exit exit;
    Label entry;
  };
  // A statement that `break` can leave, or a region that has something to do before it is left.
  struct Control {
    std::string_view label;
    Label break_target;
    Label continue_target;
    Register held_value = kNoRegister;  // Set only for a region: what is being returned or thrown.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    std::vector<HeldExit> held_exits;
  };

  struct Chain {
    Label outer_end;
  };

  // variables.cpp
  void enter(ast::Scope& scope);
  void create_variables(const ast::Scope& scope);
  void hoist_functions(const ast::Scope& scope);
  [[nodiscard]] Register environment() const { return environments_.back(); }
  void access_slot(Opcode op, Register value, const ast::Binding& binding);
  void read(const ast::Binding& binding, Register to);
  Register in_register(const ast::Binding& binding);
  void write(const ast::Binding& binding, Register value);
  void write_hidden(const ast::Scope& scope, std::string_view name, Register value);
  void initialize(const ast::Binding& binding, Register value);
  void check_initialized(const ast::Identifier& name, Register value);
  void read_variable(const ast::Identifier& name, Register to, std::uint16_t global_flags = 0);
  void assign_variable(const ast::Identifier& name, Register value);
  Register this_value(Register scratch);
  static Register own_register(const ast::Node& node);
  static Register writable_register(const ast::Node& node);
  [[nodiscard]] std::uint16_t strict_flag() const { return scope_->is_strict ? op_flag::kStrict : 0; }

  // references.cpp
  Reference reference(const ast::Node& target, Span later, Register scratch = kNoRegister);
  void reject_target(const ast::Node& target, std::string_view where);
  Reference member_reference(const ast::Member& member, Register object, Span later);
  Reference super_reference(const ast::Member& member);
  Reference dynamic_reference(const ast::Identifier& name, Register with_object = kNoRegister);
  void load(const Reference& reference, Register to, std::uint16_t global_flags = 0);
  void store(const Reference& reference, Register value);
  void require_still_bound(const Reference& dynamic);
  void remove(const Reference& reference, Register to);
  template <typename Action>
  void on_holder_or_variable(const Reference& dynamic, const Action& action);
  void get_named(Register to, Register object, std::u16string_view name);
  void load_key(const ast::Key& key, Register to);
  void delete_expression(const ast::Node& operand, Register to);

  // expressions.cpp. `to` may be written early and often, so it is never a variable that can be read meanwhile.
  void evaluate(const ast::Node& node, Register to);
  void evaluate_named(const ast::Node& node, Register to, const InferredName& name);
  void evaluate_for(const ast::Node& target, const ast::Node& value, Register to);
  // A register that holds the value, and still does after the code in `later` has run.
  Register operand(const ast::Node& node, Span later = {}, Register scratch = kNoRegister);
  void discard(const ast::Node& node);
  void conditional(const ast::Conditional& node, Register to);
  Chain begin_chain();
  void end_chain(const Chain& chain, const Instruction& when_skipped);
  void skip_chain_if_nullish(Register value);

  // operators.cpp
  static bool short_circuits(ast::BinaryOperator op);
  void unary(const ast::Unary& node, Register to);
  void binary(const ast::Binary& node, Register to);
  void apply(ast::BinaryOperator op, Register to, Register left, const ast::Node& right);
  void skip_right_side(ast::BinaryOperator op, Register left, Label end);
  void branch(const ast::Node& test, bool when, Label target);
  void branch_on_logic(const ast::Binary& test, bool when, Label target);
  void branch_on_comparison(const ast::Binary& test, bool when, Label target);

  // assignments.cpp. `to` may be kNoRegister.
  void assignment(const ast::Assignment& node, Register to);
  void assign(const ast::Node& target, const ast::Node& value, Register to);
  void compound_assignment(const ast::Assignment& node, Register to);
  void update(const ast::Update& node, Register to);

  // literals.cpp
  void regexp_literal(const ast::RegExp& node, Register to);
  void template_literal(const ast::Template& node, Register to);
  void array_of(ast::Nodes elements, Register to, bool are_arguments);
  void object_literal(const ast::Object& node, Register to);
  void define_value(const ast::Property& property, Register object);
  void define_method(const ast::Property& property, Register object, std::uint16_t flags);
  void method_closure(const ast::Property& property, Register to, Register key);
  static InferredName name_from(const ast::Key& key, Register loaded);
  static std::uint16_t accessor_flag(const ast::Property& property);

  // calls.cpp
  void call(const ast::Call& node, Register to);
  void load_callee(const ast::Node& callee, Register window);
  std::uint32_t push_arguments(ast::Nodes arguments);
  void invoke(Opcode op, Register to, Register window, std::uint32_t count);
  void call_method(Register to, Register function, Register receiver, Register argument = kNoRegister);
  void direct_eval(Register to, Register window, std::uint32_t count, Label done);
  void construct(const ast::New& node, Register to);
  void super_call(const ast::Call& node, Register to);
  void tagged_template(const ast::TaggedTemplate& node, Register to);
  void import_call(const ast::ImportCall& node, Register to);

  // patterns.cpp
  void bind(const ast::Node& target, Register value, Store mode, const PatternSource& source);
  template <typename Fetch>
  void bind_element(const ast::Node& target, const ast::Node* default_value, Store mode, const Fetch& fetch);
  void apply_default(const ast::Node& target, const ast::Node* default_value, Register value);
  void bind_array(const ast::ArrayPattern& pattern, Register value, Store mode, const PatternSource& source);
  void bind_object(const ast::ObjectPattern& pattern, Register value, Store mode, const PatternSource& source);
  static Register register_to_initialize(const ast::Node& target, Store mode);

  // statements.cpp
  void statements(ast::Nodes nodes);
  void statement(const ast::Node& node);
  void expression_statement(const ast::Node& expression);
  void reset_completion();
  void block(const ast::Block& node);
  void variable_declaration(const ast::VariableDeclaration& node);
  void function_declaration(const ast::FunctionDeclaration& node);
  void class_declaration(const ast::Class& node);
  void if_statement(const ast::If& node);
  void switch_statement(const ast::Switch& node);
  void labeled_statement(const ast::Labeled& node);
  void with_statement(const ast::With& node);

  // loops.cpp
  void loop_body(const ast::Node& body, Label break_target, Label continue_target);
  void while_loop(const ast::Node& test, const ast::Node& body, bool tests_first);
  void for_loop(const ast::For& node);
  void for_each(const ast::ForEach& node);
  void for_in(const ast::ForEach& node, Register subject);
  void for_of(const ast::ForEach& node, Register subject);
  void for_each_round(const ast::ForEach& node, Register value, Label end, Label next);
  void close_iterator_on_exits(const Control& region, Register iterator, bool is_async);
  void close_iterator(Register iterator, bool is_async, bool is_quiet);

  // exits.cpp
  void open_region(Register held_value);
  Control close_region();
  void leave(const Exit& exit, Register value = kNoRegister);
  void break_or_continue(std::string_view label, bool is_continue);
  void return_statement(const ast::Return& node);
  void return_value(Register value);
  void return_undefined();
  void rethrow(Register value);
  void try_statement(const ast::Try& node);
  void try_catch(const ast::Try& node);

  // async.cpp
  void await(Register to, Register value);
  void await_if(CodeQuirk quirk, Register value);
  std::uint32_t begin_async();
  void end_async(std::uint32_t begin);
  void start_generator();
  void end_async_generator();
  void yield_expression(const ast::Yield& node, Register to);
  void delegate(const ast::Yield& node, Register to);
  void forward_to_delegate(Register iterator, Register received, Register result);
  void yield_for_delegate(Register received, Register result);
  void unpack_result(Register result, Register scratch, Label done);
  void async_step(Register to, Register iterator, Label done);
  void close_async_iterator(Register iterator, bool is_quiet);

  // functions.cpp
  void closure(const ast::Function& node, Register to, const InferredName& name);
  void make_closure(std::unique_ptr<Code> code, Register to);
  std::unique_ptr<Code> lower_function(const ast::Function& node);
  void begin_frame(const ast::Scope& scope, std::uint32_t parameter_count, bool needs_argument_list);
  void begin_synthetic_frame(bool needs_argument_list);
  void enter_function(ast::Scope& scope, const std::vector<ast::Binding*>& parameters);
  void bind_implicit_variables(const ast::Scope& scope);
  void map_arguments(const std::vector<ast::Binding*>& parameters);
  void bind_parameters(const ast::Function& node);
  void function_body(const ast::Function& node);
  void derived_constructor_body(const ast::Function& node);
  std::unique_ptr<Code> finish();

  // classes.cpp
  void class_definition(const ast::Class& node, Register to, const InferredName& name);
  void class_member(const ast::Property& member, Register object);
  std::unique_ptr<Code> lower_default_constructor(const ast::Class& node);
  std::unique_ptr<Code> lower_initializer(const ast::Class& node, ast::Scope& scope);
  void define_field(const ast::Property& field);
  void initialize_instance(const ast::Scope& class_body, Register instance);

  // programs.cpp
  void declare_globals(const ast::Scope& scope);
  void declare_eval_variables(const ast::Scope& scope, const ast::Scope& target);
  void assign_external(const ast::Binding& binding, Register value);

  // modules.cpp
  std::unique_ptr<Code> lower_module_body();
  std::unique_ptr<Code> lower_export_getter(const ast::Binding& binding);
  void export_statement(const ast::Export& node);

  Unit& unit_;
  Emitter out_;
  Code& code_ = out_.code();
  ast::Scope* scope_;
  // The closure's environment, which is `outer_depth_` deep, then those that are open in this frame.
  std::vector<Register> environments_;
  std::uint32_t outer_depth_;
  std::vector<Control> controls_;
  Label chain_end_;                    // Of the optional chain that is being lowered.
  Register completion_ = kNoRegister;  // The value of a script or eval.
  Register promise_ = kNoRegister;     // Of an async function.
  Register resumption_ = kNoRegister;  // What a generator was last resumed with, then the ResumeMode.
};

}  // namespace loopcast
