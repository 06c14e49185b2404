// What `import` does in Node beyond the specification: https://nodejs.org/api/esm.html

#include <algorithm>

#include "hosts/modules/file_url.h"
#include "hosts/modules/paths.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/node/loop/node_loop.h"
#include "hosts/node/module_systems.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/messages/modules.h"
#include "source/tokens.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr JobKind kReadModule{Queue::kPoll, "import"};

// A module whose default export is one value, and whose other exports are properties of it.
class ValueModule : public Module {
 public:
  ValueModule(const std::string& path, Value exports) : Module(path), exports_(exports) {}

  Completion<std::vector<std::u16string>> exported_names(Vm& /*vm*/, std::vector<const Module*>& /*visited*/) override {
    return names_;
  }
  Completion<Resolution> resolve_export(Vm& /*vm*/, std::u16string_view name, Asked& /*asked*/) override {
    return std::ranges::find(names_, name) != names_.end() ? found(name) : Resolution();
  }
  Completion<Value> read(Vm& vm, const Binding& binding) override {
    if (binding.name == u"default" || binding.name == u"module.exports" || exports_.is_nullish()) return exports_;
    return get(vm, snapshot_ != nullptr ? snapshot_ : exports_, vm.key(binding.name));
  }
  void trace(Tracer& tracer) const override {
    Module::trace(tracer);
    tracer.visit(exports_);
    tracer.visit(snapshot_);
  }

 protected:
  Resolution found(std::u16string_view name) { return {Binding{.module = this, .name = std::u16string(name)}}; }
  Completion<Value> execute(Vm& /*vm*/) override { return Value(); }

  Value exports_;
  Object* snapshot_ = nullptr;
  std::vector<std::u16string> names_{u"default"};
};

class LibraryModule final : public ValueModule {
 public:
  using ValueModule::ValueModule;

  Completion<std::vector<std::u16string>> exported_names(Vm& vm, std::vector<const Module*>& /*visited*/) override {
    return vm.unsupported("Object.keys(await import('" + path() + "'))");
  }
  // A real name that is not modelled is `unsupported` only where it is used.
  Completion<Resolution> resolve_export(Vm& vm, std::u16string_view name, Asked& /*asked*/) override {
    const NameStatus status = vm.host().name_status(exports_.as_object()->shape()->spec()->name, to_utf8(name));
    const bool exists = status == NameStatus::kUnlisted ? TRY(has_own_property(vm, exports_.as_object(), vm.key(name)))
                                                        : status == NameStatus::kPresent;
    return exists || name == u"default" ? found(name) : Resolution();
  }
};

// The names that Node finds in a CommonJS file without running it: `exports.a =`, `defineProperty(exports, 'a'`, and
// the start of `module.exports = { a, b: c }`.
std::vector<std::u16string> scan_exports(std::string_view source) {
  const std::vector<Token> tokens = tokenize(source);
  const auto at = [&](std::size_t index) -> const Token& { return tokens[std::min(index, tokens.size() - 1)]; };
  std::vector<std::u16string> names;
  const auto take = [&](const Token& token) {
    if (token.kind == Token::Kind::kWord) names.push_back(to_utf16(token.text));
    if (token.kind == Token::Kind::kString) names.push_back(to_utf16(token.text.substr(1, token.text.size() - 2)));
    return token.kind == Token::Kind::kWord || token.kind == Token::Kind::kString;
  };
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (at(index).text != "exports") continue;
    const std::string_view next = at(index + 1).text;
    const bool is_quoted = at(index + 2).kind == Token::Kind::kString;
    if ((next == "." && at(index + 3).text == "=") || (is_quoted && (next == "[" || next == ","))) take(at(index + 2));
    if (next != "=" || at(index + 2).text != "{") continue;
    for (std::size_t key = index + 3;; key += 2) {
      const bool has_value = at(key + 1).text == ":";
      if ((has_value && at(key + 2).kind != Token::Kind::kWord) || !take(at(key))) break;
      if (has_value) key += 2;
      if (at(key + 1).text != ",") break;
    }
  }
  return names;
}

class CommonJsModule final : public ValueModule {
 public:
  CommonJsModule(Vm& vm, const std::string& path, std::shared_ptr<const Program> code)
      : ValueModule(path, {}), code_(std::move(code)) {
    for (std::u16string& name : scan_exports(code_->source)) names_.push_back(std::move(name));
    if (library_quirks(vm).exports_module_exports) names_.emplace_back(u"module.exports");
  }

 private:
  // The named exports are copies, which do not follow later changes.
  Completion<Value> execute(Vm& vm) override {
    exports_ = TRY(NodeModules::of(vm).run_file(path(), code_, nullptr));
    snapshot_ = vm.new_object(nullptr);
    for (const std::u16string& name : names_) {
      if (exports_.is_object()) put(vm, snapshot_, vm.key(name), TRY(get(vm, exports_, vm.key(name))));
    }
    return Value();
  }
  std::shared_ptr<const Program> code_;
};

// What overtakes import() by a few microtasks may not do so on the next release.
Completion<Value> resume_import(Vm& vm, const NativeCall& call) {
  for (const Job* job = vm.microtasks().front(); job != nullptr; job = JobQueue::after(*job)) {
    if (&job->job_kind() == &jobs::kImportStep) continue;
    const Profile& profile = RuntimeHost::of(vm).profile();
    vm.report({.severity = Severity::kNote,
               .code = "import-steps",
               .message = say(messages::modules::kImportSteps,
                              std::string(profile.product) + ' ' + std::string(profile.version)),
               .span = vm.current_site().span});
    break;
  }
  return loopcast::call(vm, call.capture(0), {});
}

}  // namespace

Completion<void> NodeModules::wait_for_fetch(const Fetch& fetch, Value resume) {
  Vm& vm = this->vm();
  const LibraryQuirks& quirks = library_quirks(vm);
  const ImportSteps& steps = quirks.import_steps;
  if (fetch.levels != 0 && quirks.imports_through_pool) {
    if (!NodeLoop::of(vm).quirks().has_io) return vm.unsupported("import('./…')");
    const NativeBody on_read = [](Vm& vm, const NativeCall& call) -> Completion<Value> {
      TRY(call_after_steps(vm, library_quirks(vm).import_steps.first, call.capture(0)));
      return Value();
    };
    constexpr std::uint32_t kRequestsPerFile = 4;  // open, stat, read and close
    NodeLoop::of(vm).submit(vm.make<CallbackJob>(vm, kReadModule, vm.new_function("", 0, on_read, {resume})),
                            {.requests = kRequestsPerFile * fetch.levels});
    return {};
  }
  const std::uint32_t loading =
      fetch.is_new ? steps.first + steps.per_level * (std::max(fetch.levels, 1U) - 1) : steps.again;
  return call_after_steps(vm,
                          fetch.has_failed ? steps.failure : loading + (fetch.is_bare ? steps.bare_start : steps.start),
                          vm.new_function("", 0, resume_import, {resume}));
}

std::uint32_t NodeModules::steps_after_evaluation() const { return library_quirks(vm()).import_steps.after; }

std::string NodeModules::package_name(const std::string& specifier) const {
  return is_library_module(vm(), specifier) && !specifier.starts_with("node:") ? "node:" + specifier : specifier;
}

Completion<Module*> NodeModules::make_package(const std::string& specifier, Span span) {
  if (is_library_module(vm(), specifier)) {
    return vm().make<LibraryModule>(specifier, TRY(load_library_module(vm(), specifier, span)));
  }
  if (!report_missing_library(vm(), specifier, span)) return ModuleLoader::make_package(specifier, span);
  return throw_node_error(vm(), ErrorType::kError, "ERR_UNKNOWN_BUILTIN_MODULE",
                          "No such built-in module: " + specifier);
}

Completion<Module*> NodeModules::make_file(const std::string& path, const SourceFile& file) {
  if (path.ends_with(".json")) return vm().unsupported("import '" + path + "'");
  const std::shared_ptr<const Program> program = TRY(compile_by_extension(path, file));
  if (program->links.has_top_level_await && library_quirks(vm()).evaluates_imports_in_turn) {
    return vm().unsupported(say(messages::modules::kAwaitInImport, path, RuntimeHost::of(vm()).profile().name));
  }
  if (program->goal == Goal::kModule) return vm().make<Module>(path, program);
  return vm().make<CommonJsModule>(vm(), path, program);
}

Value NodeModules::make_import_meta(const std::string& path) {
  Vm& vm = this->vm();
  Object* meta = vm.new_object(nullptr);
  const auto has = [&](std::string_view name) {
    return vm.host().name_status("import.meta", name) == NameStatus::kPresent;
  };
  if (has("dirname")) put(vm, meta, "dirname", absolute_path_value(vm, folder_of(path)));
  if (has("filename")) put(vm, meta, "filename", absolute_path_value(vm, path));
  if (has("main")) put(vm, meta, "main", Value::boolean(path == RuntimeHost::of(vm).subject().files().entry_name()));
  if (has("resolve")) {
    put(vm, meta, "resolve", vm.new_function("resolve", 1, [](Vm& vm, const NativeCall& /*call*/) -> Completion<Value> {
      return Unknown::make(vm, UnknownType::kString, "import.meta.resolve()");
    }));
  }
  put(vm, meta, "url", Unknown::make_text(vm, std::string(kFileScheme) + absolute_path(path)));
  return meta;
}

Abrupt NodeModules::throw_not_found(const std::string& path, const std::string& referrer) {
  return throw_node_error(vm(), ErrorType::kError, "ERR_MODULE_NOT_FOUND",
                          "Cannot find module '" + absolute_path(path) + "' imported from " + absolute_path(referrer));
}

}  // namespace loopcast
