#pragma once

// Finds the modules that a snippet imports. A host derives from this to say how long import() takes, and what a
// specifier that is no path means.

#include <map>

#include "hosts/modules/module.h"
#include "lowering/compile.h"

namespace loopcast {

class SourceFile;

namespace jobs {
inline constexpr JobKind kImportStep{Queue::kMicrotask, "import"};
}  // namespace jobs

bool is_path_specifier(std::string_view specifier);
// ToString, which also takes a path that is known but for the snippet's folder.
Completion<std::string> specifier_text(Vm& vm, Value specifier);
// Vm::unsupported for an import, which is resolved before any of its file runs.
Abrupt refuse(Vm& vm, Text message, Span span);
// A value for what is not part of the snippet: a package, or a file with --assume-defined.
Value unknown_package(Vm& vm, std::string_view origin, Span span);

class ModuleLoader {
 public:
  // What one import() had to load.
  struct Fetch {
    std::uint32_t levels = 0;  // Of new files: each level is known only once the one above has arrived.
    bool is_new = false;
    bool is_bare = false;  // Neither a path nor a URL.
    bool has_failed = false;
    bool awaits = false;
    bool has_read_file = false;  // Since the last level was counted.
  };

  explicit ModuleLoader(Vm& vm) : vm_(vm) {}
  ModuleLoader(const ModuleLoader&) = delete;
  ModuleLoader& operator=(const ModuleLoader&) = delete;

  // Loads, links and starts a module whose text is at hand, and gives the promise of its evaluation. An error before
  // it starts is thrown. `path` is empty for an inline script, which nothing can import.
  Completion<Promise*> run(const std::shared_ptr<const Program>& program, const std::string& path);
  // The module with all that it imports, linked. `referrer` is the path of the importing file.
  Completion<Module*> load(const std::string& specifier, const std::string& referrer, Span span, Fetch& fetch);
  // Host::import_dynamically
  Completion<Value> import_dynamically(Value specifier);

  // The path of the file that is running.
  [[nodiscard]] std::string running_path() const;
  // `specifier` as ModuleFiles wants it. It is `unsupported` if it leaves the snippet's folder.
  Completion<std::string> resolve_path(std::string_view specifier, std::string_view referrer, Span span);
  const SourceFile* find_file(const std::string& path);
  // Throws the SyntaxError of a file that this runtime cannot parse.
  Completion<std::shared_ptr<const Program>> compile_file(const SourceFile& file, Goal goal, bool may_become_module);
  Completion<std::shared_ptr<const Program>> accept(const Compiled& compiled);  // Likewise.
  // Says that a file is missing. False with --assume-defined, where it stands for an unknown value.
  bool report_missing(const std::string& path, Span span);
  void trace(Tracer& tracer) const;

 protected:
  ~ModuleLoader() = default;
  [[nodiscard]] Vm& vm() const { return vm_; }

  // Has `resume` called, with no arguments, when the runtime would start to evaluate.
  virtual Completion<void> wait_for_fetch(const Fetch& fetch, Value resume) = 0;
  // The microtasks between the end of the evaluation and the settling of import()'s promise.
  [[nodiscard]] virtual std::uint32_t steps_after_evaluation() const { return 1; }
  virtual Completion<Module*> make_package(const std::string& specifier, Span span);  // By default an unknown.
  virtual Completion<Module*> make_file(const std::string& path, const SourceFile& file);
  virtual Value make_import_meta(const std::string& path);
  virtual Abrupt throw_not_found(const std::string& path, const std::string& referrer);
  // The same module may have several specifiers.
  [[nodiscard]] virtual std::string package_name(const std::string& specifier) const { return specifier; }

  // Calls `function` in the last of `steps` microtasks, each queued by the one before; at once for none.
  static Completion<void> call_after_steps(Vm& vm, std::uint32_t steps, Value function);

 private:
  static Completion<Value> evaluate_import(Vm& vm, const NativeCall& call);
  Completion<Module*> find(const std::string& specifier, const std::string& referrer, Span span, Fetch& fetch);
  Completion<Module*> load_imports(Module* root, Fetch& fetch);
  Module* add(const std::string& key, Module* module);

  Vm& vm_;
  std::map<std::string, Module*> modules_;
  std::map<const Module*, Array*> waiting_imports_;
  std::map<const SourceFile*, std::string> paths_;
};

}  // namespace loopcast
