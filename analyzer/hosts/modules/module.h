#pragma once

// https://tc39.es/ecma262/#sec-cyclic-module-records

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "machine/promise.h"
#include "machine/vm.h"

namespace loopcast {

class Module;

namespace jobs {
inline constexpr JobKind kResumeImporters{Queue::kMicrotask, "import"};  // After a module that awaited has finished.
}  // namespace jobs

// Where an exported name leads.
struct Binding {
  static constexpr std::uint32_t kNamespace = UINT32_MAX;

  Module* module = nullptr;
  std::uint32_t getter = 0;  // Of a module with source text.
  std::u16string name;       // Of any other.

  bool operator==(const Binding&) const = default;
};

// A host derives from this for what it imports that is no ES module: its own library, CommonJS or JSON.
class Module : public Cell {
 public:
  struct Resolution {
    std::optional<Binding> binding;
    bool is_ambiguous = false;
  };
  using Asked = std::vector<std::pair<const Module*, std::u16string_view>>;

  // Without a program, a subclass supplies the exports.
  explicit Module(std::string path, std::shared_ptr<const Program> program = {})
      : path_(std::move(path)), program_(std::move(program)) {}

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const Program* program() const { return program_.get(); }
  [[nodiscard]] std::vector<Module*>& requested() { return requested_; }  // Filled in by the loader.
  [[nodiscard]] bool awaits() const { return program_ != nullptr && program_->links.has_top_level_await; }
  void set_import_meta(Value meta) { import_meta_ = meta; }

  virtual Value namespace_value(Vm& vm);
  virtual Completion<std::vector<std::u16string>> exported_names(Vm& vm, std::vector<const Module*>& visited);
  virtual Completion<Resolution> resolve_export(Vm& vm, std::u16string_view name, Asked& asked);
  virtual Completion<Value> read(Vm& vm, const Binding& binding);

  Completion<void> link(Vm& vm);  // With all that it imports.
  Completion<Promise*> evaluate(Vm& vm);
  void trace(Tracer& tracer) const override;

 protected:
  virtual Completion<Value> execute(Vm& vm);

 private:
  enum class Status : std::uint8_t { kUnlinked, kLinked, kEvaluating, kEvaluatingAsync, kEvaluated };

  Completion<void> check_import(Vm& vm, std::uint32_t request, const std::u16string& name, Span span);
  Completion<std::uint32_t> evaluate_inner(Vm& vm, std::vector<Module*>& stack, std::uint32_t index);
  Completion<void> execute_async(Vm& vm);
  Completion<void> finish_async(Vm& vm);
  void gather_ready_importers(std::vector<Module*>& ready);
  void succeed(Vm& vm);
  void fail(Vm& vm, Value error);

  std::string path_;
  std::shared_ptr<const Program> program_;
  std::vector<Module*> requested_;
  Value import_meta_;
  Object* namespace_ = nullptr;
  Array* hoisted_ = nullptr;  // The body, then the getters.

  Status status_ = Status::kUnlinked;
  Value error_ = Value::empty();
  std::uint32_t ancestor_index_ = 0;
  std::uint32_t async_order_ = 0;  // 0 unless it waits, for itself or for what it imports.
  std::uint32_t pending_imports_ = 0;
  Module* cycle_root_ = this;
  std::vector<Module*> waiting_importers_;
  Promise* evaluation_ = nullptr;
};

}  // namespace loopcast
