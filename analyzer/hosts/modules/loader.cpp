#include "hosts/modules/loader.h"

#include <algorithm>

#include "hosts/modules/file_url.h"
#include "hosts/modules/paths.h"
#include "hosts/runtime_host.h"
#include "machine/cycles/watch.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/messages/modules.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

namespace phrases = messages::modules;

// It exports every name, each an unknown.
class UnknownModule final : public Module {
 public:
  UnknownModule(const std::string& specifier, Value exports) : Module(specifier), exports_(exports) {}

  Value namespace_value(Vm& /*vm*/) override { return exports_; }
  Completion<std::vector<std::u16string>> exported_names(Vm& vm, std::vector<const Module*>& /*visited*/) override {
    return vm.unsupported("export * from '" + path() + "'");
  }
  Completion<Resolution> resolve_export(Vm& /*vm*/, std::u16string_view name, Asked& /*asked*/) override {
    return Resolution{Binding{.module = this, .name = std::u16string(name)}};
  }
  Completion<Value> read(Vm& vm, const Binding& binding) override { return get(vm, exports_, vm.key(binding.name)); }
  void trace(Tracer& tracer) const override {
    Module::trace(tracer);
    tracer.visit(exports_);
  }

 private:
  Completion<Value> execute(Vm& /*vm*/) override { return Value(); }
  Value exports_;
};

Completion<Value> settle(Vm& vm, const NativeCall& call) {
  auto* promise = call.capture(0).as<Promise>();
  if (call.capture(1).is_true()) {
    promise->reject(vm, call.capture(2));
  } else if (call.capture(2).is_unknown()) {
    promise->fulfill(vm, call.capture(2));
  } else {
    TRY(promise->resolve(vm, call.capture(2)));
  }
  return Value();
}

Value settler(Vm& vm, Value promise, bool rejects, Value result) {
  return vm.new_function("", 0, settle, {promise, Value::boolean(rejects), result});
}

}  // namespace

bool is_path_specifier(std::string_view specifier) {
  return specifier == "." || specifier == ".." || specifier.starts_with("./") || specifier.starts_with("../") ||
         specifier.starts_with('/') || specifier.starts_with(kSnippetFolder);
}

Completion<std::string> specifier_text(Vm& vm, Value specifier) {
  std::string shown = specifier.is_unknown() ? specifier.as_unknown()->shown() : "";
  if (const std::optional<std::string> path = path_of_file_url(specifier)) shown = *path;
  if (shown.starts_with(kSnippetFolder) && shown.find("⟨", 1) == std::string::npos) return shown;
  return to_utf8(vm, specifier);
}

Abrupt refuse(Vm& vm, Text message, Span span) {
  return vm.abort(
      {.reason = Abort::Reason::kUnsupported,
       .diagnostic = {
           .severity = Severity::kWarning, .code = "unsupported", .message = std::move(message), .span = span}});
}

Value unknown_package(Vm& vm, std::string_view origin, Span span) {
  vm.report(
      {.severity = Severity::kNote, .code = "unknown-package", .message = say(phrases::kPackage, origin), .span = span},
      true);
  return Unknown::make(vm, UnknownType::kObject, std::string(origin));
}

void ModuleLoader::trace(Tracer& tracer) const {
  for (const auto& [key, module] : modules_) tracer.visit(module);
  for (const auto& [module, promises] : waiting_imports_) tracer.visit(promises);
}

std::string ModuleLoader::running_path() const {
  Subject& subject = RuntimeHost::of(vm_).subject();
  const auto path = paths_.find(subject.sources().file_at(vm_.current_site().span.begin));
  return path != paths_.end() ? path->second : subject.files().entry_name();
}

Completion<std::string> ModuleLoader::resolve_path(std::string_view specifier, std::string_view referrer, Span span) {
  const bool starts_at_folder = specifier.starts_with(kSnippetFolder);
  const std::string joined = starts_at_folder ? std::string(specifier.substr(kSnippetFolder.size()))
                                              : std::string(folder_of(referrer)) + '/' + std::string(specifier);
  const std::string path = normalize_parts(joined, true);
  if (!specifier.starts_with('/') && path != ".." && !path.starts_with("../")) return path;
  return refuse(vm_, say(phrases::kOutsideFolder, specifier), span);
}

const SourceFile* ModuleLoader::find_file(const std::string& path) {
  const SourceFile* file = path.empty() ? nullptr : RuntimeHost::of(vm_).subject().files().find(path);
  if (file != nullptr) paths_.emplace(file, path);
  return file;
}

Completion<std::shared_ptr<const Program>> ModuleLoader::compile_file(const SourceFile& file, Goal goal,
                                                                      bool may_become_module) {
  ModuleFiles& files = RuntimeHost::of(vm_).subject().files();
  return accept(files.compiled(file, {.goal = goal, .may_become_module = may_become_module}));
}

Completion<std::shared_ptr<const Program>> ModuleLoader::accept(const Compiled& compiled) {
  if (!compiled.error) {
    TRY(RuntimeHost::of(vm_).check_syntax(*compiled.program));
    return compiled.program;
  }
  Diagnostic problem = *compiled.error;
  if (problem.code != "syntax-error") {
    return vm_.abort({.reason = problem.code == "limit" ? Abort::Reason::kLimit : Abort::Reason::kUnsupported,
                      .diagnostic = problem});
  }
  problem.severity = Severity::kWarning;
  vm_.report(problem);
  return vm_.throw_error(ErrorType::kSyntax, problem.message.en);
}

bool ModuleLoader::report_missing(const std::string& path, Span span) {
  if (RuntimeHost::of(vm_).options().assume_defined) return false;
  vm_.report({.severity = Severity::kWarning,
              .code = "missing-import",
              .message = say(phrases::kMissingFile, "./" + path),
              .span = span,
              .help = say(phrases::kMissingFileHelp)});
  return true;
}

Completion<Module*> ModuleLoader::make_package(const std::string& specifier, Span span) {
  // These are the snippet's own code, so taking them for a package would lose what they print.
  const std::string scheme = specifier.substr(0, specifier.find(':') + 1);
  if (scheme == "data:" || scheme == "blob:" || scheme == "file:" || specifier.starts_with('#')) {
    return refuse(vm_, say(phrases::kUnmodelled, scheme.empty() ? specifier : scheme + "…"), span);
  }
  return vm_.make<UnknownModule>(specifier, unknown_package(vm_, "import('" + specifier + "')", span));
}

Completion<Module*> ModuleLoader::make_file(const std::string& path, const SourceFile& file) {
  return vm_.make<Module>(path, TRY(compile_file(file, Goal::kModule, false)));
}

Value ModuleLoader::make_import_meta(const std::string& /*path*/) {
  Object* meta = vm_.new_object(nullptr);
  put(vm_, meta, "url", Unknown::make(vm_, UnknownType::kString, "import.meta.url"));
  return meta;
}

Abrupt ModuleLoader::throw_not_found(const std::string& path, const std::string& /*referrer*/) {
  return vm_.throw_type_error("⟨Failed to fetch⟩ " + absolute_path(path));
}

Module* ModuleLoader::add(const std::string& key, Module* module) {
  // Its unknown values would slow a run that never reads them.
  const bool reads_meta = module->program() != nullptr && module->program()->source.find("meta") != std::string::npos;
  if (reads_meta) module->set_import_meta(make_import_meta(module->path()));
  return modules_[key] = module;
}

Completion<Module*> ModuleLoader::find(const std::string& specifier, const std::string& referrer, Span span,
                                       Fetch& fetch) {
  const bool is_path = is_path_specifier(specifier);
  // A query makes another instance of the same file.
  const std::size_t query = std::min(specifier.find_first_of("?#"), specifier.size());
  const std::string path = is_path ? TRY(resolve_path(specifier.substr(0, query), referrer, span)) : "";
  const std::string key = is_path ? "./" + path + specifier.substr(query) : package_name(specifier);
  if (const auto known = modules_.find(key); known != modules_.end()) return known->second;
  fetch.is_new = true;
  if (!is_path) return add(key, TRY(make_package(specifier, span)));
  if (const SourceFile* file = find_file(path)) {
    Module* module = add(key, TRY(make_file(path, *file)));
    fetch.has_read_file = true;
    return module;
  }
  if (report_missing(path, span)) return throw_not_found(path, referrer);
  return add(key, TRY(ModuleLoader::make_package(specifier, span)));
}

Completion<Module*> ModuleLoader::load_imports(Module* root, Fetch& fetch) {
  std::vector<Module*> seen{root};
  for (std::size_t begin = 0; begin < seen.size();) {
    if (std::exchange(fetch.has_read_file, false)) ++fetch.levels;
    for (const std::size_t end = seen.size(); begin < end; ++begin) {
      Module& module = *seen[begin];
      fetch.awaits |= module.awaits();
      while (module.program() != nullptr && module.requested().size() < module.program()->links.requests.size()) {
        const auto& request = module.program()->links.requests[module.requested().size()];
        module.requested().push_back(TRY(find(request.specifier, module.path(), request.span, fetch)));
      }
      for (Module* imported : module.requested()) {
        if (std::ranges::find(seen, imported) == seen.end()) seen.push_back(imported);
      }
    }
  }
  TRY(root->link(vm_));
  return root;
}

Completion<Module*> ModuleLoader::load(const std::string& specifier, const std::string& referrer, Span span,
                                       Fetch& fetch) {
  return load_imports(TRY(find(specifier, referrer, span, fetch)), fetch);
}

Completion<Promise*> ModuleLoader::run(const std::shared_ptr<const Program>& program, const std::string& path) {
  const std::string key = path.empty() ? '#' + std::to_string(modules_.size()) : "./" + path;
  const auto known = modules_.find(key);
  Module* module = known != modules_.end() ? known->second : add(key, vm_.make<Module>(path, program));
  Fetch fetch;
  return TRY(load_imports(module, fetch))->evaluate(vm_);
}

Completion<void> ModuleLoader::call_after_steps(Vm& vm, std::uint32_t steps, Value function) {
  const NativeBody step = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    vm.cycle_watch().note_hidden_progress();
    TRY(call_after_steps(vm, call.capture(0).as_int() - 1, call.capture(1)));
    return Value();
  };
  if (steps == 0) {
    TRY(call(vm, function, {}));
  } else {
    vm.enqueue_microtask(
        vm.make<CallbackJob>(vm, jobs::kImportStep, vm.new_function("", 0, step, {Value::number(steps), function})));
  }
  return {};
}

// It has captured the promises of the import() calls, the module, and the steps that follow the evaluation.
Completion<Value> ModuleLoader::evaluate_import(Vm& vm, const NativeCall& call) {
  const NativeBody finish = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
    const bool rejects = call.capture(1).is_empty();
    const Value result = rejects ? call.argument(0) : call.capture(1);
    TRY(call_after_steps(vm, std::max(call.capture(2).as_int() - 1, 0), settler(vm, call.capture(0), rejects, result)));
    return Value();
  };
  const std::vector<Value> promises = TRY(create_list_from_array_like(vm, call.capture(0)));
  call.capture(0).as<Array>()->resize(0);
  auto* module = call.capture(1).as<Module>();
  Promise* evaluation = TRY(module->evaluate(vm));
  for (const Value promise : promises) {
    const auto finisher = [&](Value result) {
      return vm.new_function("", 1, finish, {promise, result, call.capture(2)});
    };
    if (call.capture(2).as_int() == 0 && evaluation->state() == Promise::State::kFulfilled) {
      TRY(loopcast::call(vm, finisher(module->namespace_value(vm)), {}));
    } else {
      perform_promise_then(vm, *evaluation, finisher(module->namespace_value(vm)), finisher(Value::empty()), {},
                           jobs::kImportStep);
    }
  }
  return Value();
}

// https://tc39.es/ecma262/#sec-import-calls
Completion<Value> ModuleLoader::import_dynamically(Value specifier) {
  Promise* promise = Promise::make(vm_);
  const Completion<std::string> text = specifier_text(vm_, specifier);
  if (text.is_abrupt()) {
    promise->reject(vm_, TRY(vm_.catch_exception()));
    return promise;
  }
  Fetch fetch;
  const Completion<Module*> module = load(text.value(), running_path(), vm_.current_site().span, fetch);
  fetch.has_failed = module.is_abrupt();
  fetch.is_bare = !is_path_specifier(text.value()) && text.value().find(':') == std::string::npos;
  if (fetch.has_failed) {
    TRY(wait_for_fetch(fetch, settler(vm_, promise, true, TRY(vm_.catch_exception()))));
    return promise;
  }
  // An import() of a module that is still on its way joins the one that asked first.
  Array*& waiting = waiting_imports_[module.value()];
  if (waiting != nullptr && waiting->length() != 0) {
    waiting->push(promise);
    return promise;
  }
  waiting = vm_.new_array({promise});
  const Value steps = Value::number(steps_after_evaluation());
  TRY(wait_for_fetch(fetch,
                     vm_.new_function("", 0, evaluate_import, {waiting, Value::internal(module.value()), steps})));
  return promise;
}

}  // namespace loopcast
