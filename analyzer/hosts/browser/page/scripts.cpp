#include "hosts/browser/page/scripts.h"

#include "hosts/browser/browser_host.h"
#include "hosts/web/blob.h"
#include "machine/made_source.h"
#include "machine/promise.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

namespace words = messages::browser;

constexpr JobKind kImport{Queue::kTask, "import"};

Completion<Value> report_module_error(Vm& vm, const NativeCall& call) {
  const Offset place = call.capture(0).as<Promise>()->settled_at();
  TRY(BrowserHost::of(vm).report_exception(call.argument(0), {{place, place}, place}));
  return Value();
}

}  // namespace

Completion<ScriptSource*> Scripts::from_text(Value text, bool is_module, const Site& site) {
  if (!text.is_string()) return refuse(vm(), say(words::kUnknownCode), site.span);
  const std::string code = text.as_string()->utf8();
  TRY(charge_for_source(vm(), code));
  return vm().make<ScriptSource>(compile_made(code, site, is_module ? Goal::kModule : Goal::kScript));
}

Completion<ScriptSource*> Scripts::fetch(const std::string& url, bool is_module, const Site& site) {
  if (const std::optional<LocalResource> local = find_local_resource(vm(), url)) {
    if (local->content == nullptr) return nullptr;
    return from_text(local->content->text(), is_module, site);
  }
  if (url.starts_with('/') || url.find(':') != std::string::npos || url.find("⟨") != std::string::npos) {
    return refuse(vm(), say(words::kScriptElsewhere, url), site.span);
  }
  const std::string path = TRY(resolve_path(url.substr(0, url.find_first_of("?#")), "", site.span));
  const SourceFile* file = find_file(path);
  if (file == nullptr) {
    report_missing(path, site.span);
    return nullptr;
  }
  const CompileOptions options{.goal = is_module ? Goal::kModule : Goal::kScript};
  return vm().make<ScriptSource>(RuntimeHost::of(vm()).subject().files().compiled(*file, options), path);
}

Completion<void> Scripts::run(const ScriptSource& source) {
  const std::shared_ptr<const Program> program = TRY(accept(source.compiled));
  if (program->goal != Goal::kModule) {
    TRY(call(vm(), instantiate(vm(), program), vm().global()));
    return {};
  }
  Promise* evaluation = TRY(ModuleLoader::run(program, source.path));
  perform_promise_then(vm(), *evaluation, {}, vm().new_function("", 1, report_module_error, {evaluation}), {},
                       jobs::kImportStep);
  return {};
}

Completion<void> Scripts::wait_for_fetch(const Fetch& fetch, Value resume) {
  const TaskSource source = fetch.levels > 0 ? TaskSource::kBlob : TaskSource::kOther;
  return WebHost::of(vm()).post(source, vm().make<CallbackJob>(vm(), kImport, resume));
}

Completion<Module*> Scripts::make_package(const std::string& specifier, Span span) {
  if (!find_local_resource(vm(), specifier)) return ModuleLoader::make_package(specifier, span);
  const ScriptSource* source = TRY(fetch(specifier, true, {span, span.begin}));
  if (source == nullptr) return throw_web_type_error(vm(), "the module could not be loaded");
  return vm().make<Module>("", TRY(accept(source->compiled)));
}

Completion<void> run_made_script(Vm& vm, Value text) {
  Scripts& scripts = BrowserHost::of(vm).page().scripts();
  return scripts.run(*TRY(scripts.from_text(text, false, vm.current_site())));
}

}  // namespace loopcast
