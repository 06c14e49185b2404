#pragma once

// The readable form: what follows an await becomes a callback of `.then`, and each way out of a statement that awaits
// becomes a call. No callback or named function ever throws, and each is called last, so none is inside another's
// `try`.

#include <map>

#include "explain/promise_form/routine.h"

namespace loopcast::promise_form {

class CallbackWriter {
 public:
  CallbackWriter(const Script& script, Routine routine);
  NewBody write();

 private:
  // A call that goes on elsewhere, still open for a last argument.
  struct Exit {
    std::string function;
    std::string arguments;

    [[nodiscard]] std::string call(const std::string& value = "") const;
    // The same after a `finally` block.
    [[nodiscard]] Exit through(const std::string& finalizer) const;
  };
  struct Exits {
    Exit next;
    Exit on_return;
    Exit on_throw;
    std::map<std::pair<const Node*, Kind>, Exit> jumps;  // By target, for break and continue.

    [[nodiscard]] Exits with_next(Exit exit) const;
  };
  struct Code {
    std::string text;
    bool may_throw = false;  // Before it first waits.
  };
  // An await, taken out of the statement that it is in.
  struct Pause {
    std::string promise;
    std::string parameter;
    std::string comment;  // That ended the line of a statement which is now gone.
    bool may_throw = false;
    Stretch rest;
  };

  // callbacks.cpp: the whole routine
  void refuse(const Phrase& reason);
  void check_routine();
  std::string hoist_variables();
  std::optional<NewBody> write_without_waiting();
  std::optional<NewBody> write_chain();
  NewBody write_executor();
  [[nodiscard]] bool runs_straight(const NodeList& statements) const;

  // callbacks.cpp: sequences
  [[nodiscard]] bool is_waiting(const Node& node) const;
  [[nodiscard]] std::size_t first_waiting(const Stretch& stretch) const;
  [[nodiscard]] const Node* leading_await(const Node& node) const;
  Pause pause_at(const Node& await, const Stretch& stretch);
  void check_split(const NodeList& later, Offset split);
  Code sequence(const Stretch& stretch, const Exits& exits);
  Code plain(const Stretch& stretch, const Exits& exits, bool is_last);
  void redirect_jumps(const Node& statement, const Exits& exits, bool is_last);
  [[nodiscard]] std::string guarded(const Code& code, const Exit& on_throw) const;
  static std::string rejection_handler(const Exit& on_throw);

  // callback_statements.cpp
  std::string define(const std::string& name, const std::string& parameters, const Code& body, const Exit& on_throw);
  [[nodiscard]] std::string with_definition(const std::string& code, const std::string& definition) const;
  Code compound_and_rest(const Stretch& stretch, const Exits& exits);
  Code compound(const Node& statement, const Exits& exits);
  Code scoped(const Node& statement, const Exits& exits);
  Code branch(const ast::If& node, const Exits& exits);
  Code attempt(const ast::Try& node, const Exits& exits);
  Code try_and_catch(const ast::Try& node, const Exits& exits);
  Code loop(const Node& node, const Exits& exits);
  Code loop_body(const Node& node, const Node& body, const Exit& again, const Exits& exits);
  [[nodiscard]] Code tested(const Node* test, const Code& body, const Exit& otherwise) const;
  Code for_loop(const ast::For& node, const std::string& name, const Exits& exits);
  Code array_loop(const ast::ForEach& node, const std::string& name, const Exits& exits);
  [[nodiscard]] bool always_waits(const Node& statement) const;
  [[nodiscard]] bool is_short(const Node& loop) const;

  const Script& script_;
  Editor& editor_;
  const Facts& facts_;
  Routine routine_;
  bool needs_arrows_;
  std::set<const Node*> taken_awaits_;
  std::set<const ast::Binding*> hoisted_;
  Text obstacle_;
};

}  // namespace loopcast::promise_form
