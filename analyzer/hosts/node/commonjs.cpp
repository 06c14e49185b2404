// https://nodejs.org/api/modules.html#all-together

#include "hosts/node/module_systems.h"

#include "builtins/json/json.h"
#include "builtins/library.h"
#include "hosts/modules/paths.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "hosts/runtime_host.h"
#include "machine/operations.h"
#include "machine/unknown.h"
#include "source/ascii.h"
#include "source/unicode.h"

namespace loopcast {

// A file's `module`.
class CommonJsFile final : public Object {
 public:
  CommonJsFile(Shape* shape, std::string file_path, CommonJsFile* requirer)
      : Object(shape), path(std::move(file_path)), parent(requirer) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(parent);
  }

  std::string path;
  CommonJsFile* parent;
  bool is_loaded = false;
};

namespace {

constexpr Cost kLoadFile{140, 300, 1300};
constexpr Cost kLoadLargeModule{1400, 2500, 9000};

// The rest of the library is loaded before the snippet starts. Streams are also most of what the first log loads.
void spend_loading_time(Vm& vm, std::string_view specifier) {
  RuntimeHost& host = RuntimeHost::of(vm);
  const std::string_view name = specifier.substr(specifier.find(':') + 1);
  if (is_one_of(name, "child_process crypto http https")) host.clock().spend(kLoadLargeModule);
  if (is_one_of(name, "assert net stream worker_threads")) host.clock().spend(host.profile().costs.first_log);
}

Abrupt throw_cannot_find(Vm& vm, const std::string& specifier) {
  std::string message = "Cannot find module '" + specifier + '\'';
  if (library_quirks(vm).shows_require_stack) message += "\nRequire stack:\n- ⟨files⟩";
  Object* error = vm.new_error(ErrorType::kError, message);
  put(vm, error, "code", vm.string("MODULE_NOT_FOUND"));
  if (library_quirks(vm).shows_require_stack)
    put(vm, error, "requireStack", Unknown::make(vm, UnknownType::kObject, "files"));
  return vm.throw_value(error);
}

Completion<std::string> specifier_of(Vm& vm, Value id) {
  return id.is_unknown() ? specifier_text(vm, id) : validate_string(vm, id, "id");
}

Completion<Value> require_function(Vm& vm, const NativeCall& call) {
  return NodeModules::of(vm).require(TRY(specifier_of(vm, call.argument(0))), *call.capture(0).as<CommonJsFile>());
}

Completion<Value> require_resolve(Vm& vm, const NativeCall& call) {
  const std::string specifier = TRY(specifier_of(vm, call.argument(0)));
  if (is_library_module(vm, specifier)) return call.argument(0);
  if (!is_path_specifier(specifier))
    return Unknown::make(vm, UnknownType::kString, "require.resolve('" + specifier + "')");
  const std::string path = TRY(NodeModules::of(vm).resolve(specifier, NodeModules::of(vm).running_path()));
  return path.empty() ? Completion<Value>(throw_cannot_find(vm, specifier)) : absolute_path_value(vm, path);
}

Completion<Value> require_main(Vm& vm, const NativeCall& /*call*/) {
  CommonJsFile* main = NodeModules::of(vm).main();
  return main != nullptr ? Value(main) : Value();
}

// Each file's `require` inherits these, which spares making them at start-up.
constexpr PropertySpec kRequireProperties[] = {open_method("resolve", 2, require_resolve),
                                               getter("main", require_main)};
constexpr ObjectSpec kRequirePrototype{
    .name = "require", .properties = kRequireProperties, .prototype = &kFunctionPrototype, .is_partial = true};

template <Value (*kRead)(Vm&, CommonJsFile&)>
Completion<Value> file_field(Vm& vm, const NativeCall& call) {
  return kRead(vm, *TRY(this_as<CommonJsFile>(vm, call, "module")));
}

Value filename_of(Vm& vm, CommonJsFile& file) { return absolute_path_value(vm, file.path); }
Value dirname_of(Vm& vm, CommonJsFile& file) { return absolute_path_value(vm, folder_of(file.path)); }
Value id_of(Vm& vm, CommonJsFile& file) {
  return &file == NodeModules::of(vm).main() ? vm.string(".") : filename_of(vm, file);
}
Value parent_of(Vm& /*vm*/, CommonJsFile& file) { return Value::object_or_null(file.parent); }
Value loaded_of(Vm& /*vm*/, CommonJsFile& file) { return Value::boolean(file.is_loaded); }

Value require_of(Vm& vm, CommonJsFile& file) {
  Object* require = vm.new_function("require", 1, require_function, {&file});
  static_cast<void>(require->set_prototype_of(vm, vm.builtin(kRequirePrototype)));
  return require;
}

constexpr PropertySpec kModuleProperties[] = {
    getter("id", file_field<id_of>),         getter("filename", file_field<filename_of>),
    getter("path", file_field<dirname_of>),  getter("parent", file_field<parent_of>),
    getter("loaded", file_field<loaded_of>), getter("require", file_field<require_of>),
};
constexpr ObjectSpec kModulePrototype{.name = "module", .properties = kModuleProperties, .is_partial = true};

Completion<Value> create_require(Vm& vm, const NativeCall& call) {
  const std::string place = TRY(specifier_text(vm, call.argument(0)));
  const std::string path = TRY(NodeModules::of(vm).resolve_path(place, "", vm.current_site().span));
  return require_of(
      vm, *vm.make<CommonJsFile>(vm.shape_for(kModulePrototype), place.ends_with('/') ? path + '/' : path, nullptr));
}

constexpr PropertySpec kModuleModuleProperties[] = {open_method("createRequire", 1, create_require)};

}  // namespace

constinit const ObjectSpec kModuleModule{
    .name = "Module", .properties = kModuleModuleProperties, .is_partial = true, .is_enumerable = true};

void NodeModules::trace(Tracer& tracer) const {
  ModuleLoader::trace(tracer);
  for (const auto& [path, file] : files_) tracer.visit(file);
  for (const auto& [path, value] : values_) tracer.visit(value);
  tracer.visit(main_);
}

Completion<Value> NodeModules::run_entry(const std::shared_ptr<const Program>& program) {
  const std::string& path = RuntimeHost::of(vm()).subject().files().entry_name();
  if (program->goal == Goal::kModule) {
    js_means_module_ = path.ends_with(".js");
    return run(program, path);
  }
  main_ = vm().make<CommonJsFile>(vm().shape_for(kModulePrototype), path, nullptr);
  TRY(run_commonjs(*main_, program));
  return Value();
}

Completion<Value> NodeModules::run_file(const std::string& path, const std::shared_ptr<const Program>& program,
                                        CommonJsFile* parent) {
  const auto known = files_.find(path);
  if (known != files_.end()) return get(vm(), known->second, "exports");
  return run_commonjs(*vm().make<CommonJsFile>(vm().shape_for(kModulePrototype), path, parent), program);
}

Completion<Value> NodeModules::run_commonjs(CommonJsFile& file, const std::shared_ptr<const Program>& program) {
  Vm& vm = this->vm();
  files_[file.path] = &file;
  Object* exports = vm.new_object();
  put(vm, &file, "exports", exports);
  // A run without unknown values is faster, so these are made only for a file that may read them.
  const auto mentions = [&](std::string_view word) { return program->source.find(word) != std::string::npos; };
  const bool has_paths = mentions("__filename") || mentions("__dirname") || mentions("arguments") || mentions("eval");
  if (call(vm, instantiate(vm, program), exports,
           {exports, require_of(vm, file), &file, has_paths ? filename_of(vm, file) : Value(),
            has_paths ? dirname_of(vm, file) : Value()})
          .is_abrupt()) {
    files_.erase(file.path);
    return Abrupt{};
  }
  file.is_loaded = true;
  return get(vm, &file, "exports");
}

Completion<std::string> NodeModules::resolve(const std::string& specifier, const std::string& referrer) {
  const std::string path = TRY(resolve_path(specifier, referrer, vm().current_site().span));
  for (const std::string_view ending : {"", ".js", ".json", "/index.js", "/index.json"}) {
    std::string candidate = normalize_parts(path + std::string(ending), false);
    if (files_.contains(candidate) || find_file(candidate) != nullptr) return candidate;
  }
  return std::string();
}

Completion<std::shared_ptr<const Program>> NodeModules::compile_by_extension(const std::string& path,
                                                                             const SourceFile& file) {
  if (path.ends_with(".node")) return vm().unsupported("require('" + path + "')");
  const bool is_module =
      path.ends_with(".mjs") || path.ends_with(".mts") || (js_means_module_ && path.ends_with(".js"));
  return compile_file(file, is_module ? Goal::kModule : Goal::kCommonJs,
                      !path.ends_with(".cjs") && !path.ends_with(".cts"));
}

Completion<Value> NodeModules::parse_json(const std::string& path, const SourceFile& file) {
  if (!values_.contains(path)) values_[path] = TRY(json_parse(vm(), to_utf16(file.text())));
  return values_[path];
}

Completion<Value> NodeModules::require_es_module(const std::string& path) {
  Vm& vm = this->vm();
  if (!library_quirks(vm).requires_es_modules) {
    return throw_node_error(vm, ErrorType::kError, "ERR_REQUIRE_ESM",
                            "⟨require() cannot load the ES module " + path + "⟩");
  }
  Fetch fetch;
  Module* module = TRY(load("./" + path, "", vm.current_site().span, fetch));
  if (fetch.awaits) {
    return throw_node_error(vm, ErrorType::kError, "ERR_REQUIRE_ASYNC_MODULE",
                            "⟨require() cannot wait for " + path + "⟩");
  }
  Promise* evaluation = TRY(module->evaluate(vm));
  evaluation->mark_handled();
  if (evaluation->state() == Promise::State::kRejected) return vm.rethrow(evaluation->result());
  if (evaluation->state() == Promise::State::kPending) {
    return throw_node_error(vm, ErrorType::kError, "ERR_REQUIRE_CYCLE_MODULE",
                            "⟨require() of " + path + " is in a cycle⟩");
  }
  return module->namespace_value(vm);
}

Completion<Value> NodeModules::require(const std::string& specifier, CommonJsFile& parent) {
  Vm& vm = this->vm();
  const Span span = vm.current_site().span;
  if (is_library_module(vm, specifier)) {
    const auto [known, is_first] = values_.try_emplace(package_name(specifier));
    if (is_first) spend_loading_time(vm, specifier);
    return known->second = TRY(load_library_module(vm, specifier, span));
  }
  const bool is_path = is_path_specifier(specifier);
  const std::string path = is_path ? TRY(resolve(specifier, parent.path)) : "";
  if (path.empty()) {
    if (is_path ? report_missing(TRY(resolve_path(specifier, parent.path, span)), span)
                : report_missing_library(vm, specifier, span)) {
      return throw_cannot_find(vm, specifier);
    }
    const std::string origin = "require('" + specifier + "')";
    if (!values_.contains(origin)) values_[origin] = unknown_package(vm, origin, span);
    return values_[origin];
  }
  if (files_.contains(path)) return run_file(path, nullptr, &parent);
  const SourceFile& file = *find_file(path);
  RuntimeHost::of(vm).clock().spend(kLoadFile);
  if (path.ends_with(".json")) return parse_json(path, file);
  const std::shared_ptr<const Program> program = TRY(compile_by_extension(path, file));
  return program->goal == Goal::kModule ? require_es_module(path) : run_file(path, program, &parent);
}

}  // namespace loopcast
