// https://html.spec.whatwg.org/multipage/workers.html. A worker's tasks share the page's queue, but run with a global
// object of their own, and whatever passes between the two takes time.

#include "hosts/browser/workers/worker.h"

#include "builtins/library.h"
#include "hosts/browser/browser_host.h"
#include "hosts/run_state.h"
#include "hosts/web/dom_exception.h"
#include "hosts/web/messaging.h"
#include "source/ascii.h"

namespace loopcast {
namespace {

constexpr JobKind kStart{Queue::kScript, "Worker"};
constexpr JobKind kFailure{Queue::kTask, "Worker"};
constexpr Cost kStartUp{4'000, 10'000, 45'000};

constexpr std::string_view kOnlyInWorkers = "importScripts WorkerGlobalScope DedicatedWorkerGlobalScope FileReaderSync";
constexpr std::string_view kOnlyInPages =
    "window document alert confirm prompt parent top frames opener history localStorage sessionStorage screen status "
    "length open print event innerWidth innerHeight getComputedStyle customElements requestIdleCallback "
    "cancelIdleCallback Window Document Node Element HTMLElement Image Audio MutationObserver ResizeObserver "
    "IntersectionObserver DOMParser onload onclick";

struct WorkerCount final : Cell {
  static constexpr std::string_view kSlot = "workers";
  std::int32_t count = 0;
};

Completion<void> run_worker_script(Vm& vm, Values values) {
  return BrowserHost::of(vm).page().scripts().run(*values[0].as<ScriptSource>());
}

Completion<Value> construct_worker(Vm& vm, const NativeCall& call) {
  BrowserHost& host = BrowserHost::of(vm);
  EventTarget* worker = TRY(construct_instance<EventTarget>(vm, call, kWorkerPrototype));
  const std::string url = TRY(shown_text(vm, call.argument(0)));
  const bool is_module = same_value(TRY(option(vm, call.argument(1), "type")), vm.string("module"));
  const Value name = TRY(option(vm, call.argument(1), "name"));

  auto* scope = new_platform_object<GlobalScope>(vm, kWorkerScope);
  scope->set_field("number", Value::integer(++run_state<WorkerCount>(vm).count));
  scope->lexicals = vm.new_object(nullptr);
  scope->worker = worker;
  for (const char* alias : {"self", "globalThis"}) put(vm, scope, alias, scope, kHiddenProperty);
  put(vm, scope, "name", name.is_undefined() ? vm.string("") : TRY(to_string(vm, name)));
  worker->set_field("scope", scope);
  worker->set_field("owner", vm.global());

  ScriptSource* source = TRY(host.page().scripts().fetch(url, is_module, vm.current_site()));
  Task* task = host.new_task(source != nullptr ? new_step(vm, kStart, run_worker_script, {Value::internal(source)})
                                               : new_firing(vm, kFailure, worker, new_event(vm, "error")));
  if (source != nullptr) task->scope = scope;
  scope->is_closed = source == nullptr;
  host.tasks().post(task, host.tasks().after(kStartUp, stream_between(GlobalScope::current(vm), *scope)));
  return worker;
}

Completion<void> deliver(Vm& vm, Values values) {
  auto* target = values[0].as<EventTarget>();
  return target->field("is terminated").is_true() ? Completion<void>() : target->fire(vm, values[1].as<Event>());
}

Completion<Value> send(Vm& vm, const NativeCall& call, EventTarget* target, Value scope) {
  Event* message = TRY(pack_message(vm, call.argument(0), call.argument(1)));
  TRY(WebHost::of(vm).post(TaskSource::kOther, new_step(vm, jobs::kPostMessage, deliver, {target, message}),
                           scope.as_object()));
  return Value();
}

Completion<GlobalScope*> scope_of_receiver(Vm& vm, const NativeCall& call) {
  return argument_as<GlobalScope>(vm, TRY(receiver<EventTarget>(vm, call))->field("scope"));
}

Completion<Value> post_to_worker(Vm& vm, const NativeCall& call) {
  GlobalScope* scope = TRY(scope_of_receiver(vm, call));
  return send(vm, call, scope, scope);
}

Completion<Value> terminate(Vm& vm, const NativeCall& call) {
  GlobalScope* scope = TRY(scope_of_receiver(vm, call));
  scope->is_closed = true;
  scope->worker->set_field("is terminated", Value::boolean(true));
  return Value();
}

Completion<Value> post_to_owner(Vm& vm, const NativeCall& call) {
  EventTarget* worker = GlobalScope::current(vm).worker;
  return worker != nullptr ? send(vm, call, worker, worker->field("owner")) : Value();
}

Completion<Value> close_scope(Vm& vm, const NativeCall& /*call*/) {
  GlobalScope::current(vm).is_closed = true;
  return Value();
}

Completion<Value> import_scripts(Vm& vm, const NativeCall& call) {
  Scripts& scripts = BrowserHost::of(vm).page().scripts();
  for (const Value url : call.arguments) {
    const ScriptSource* source = TRY(scripts.fetch(TRY(shown_text(vm, url)), false, vm.current_site()));
    if (source == nullptr) return throw_dom_exception(vm, "NetworkError", "the script could not be loaded");
    TRY(scripts.run(*source));
  }
  return Value();
}

constexpr PropertySpec kWorkerMembers[] = {open_method("postMessage", 1, post_to_worker),
                                           method("terminate", 0, terminate), handler("onmessage"),
                                           handler("onmessageerror"), handler("onerror")};
constexpr PropertySpec kScopeRows[] = {
    open_method("postMessage", 1, post_to_owner),
    method("close", 0, close_scope),
    open_method("importScripts", 0, import_scripts),
    text("@@toStringTag", "DedicatedWorkerGlobalScope").with(kConfigurable),
};
constexpr const ObjectSpec* kScopeParts[] = {&kLanguageGlobals, &kGlobalScopeMembers};

}  // namespace

LOOPCAST_INTERFACE(Worker, .construct = construct_worker, .parent = &kEventTargetPrototype, .members = kWorkerMembers);
constinit const ObjectSpec kWorkerScope{.name = "self",
                                        .properties = kScopeRows,
                                        .prototype = &kEventTargetPrototype,
                                        .includes = kScopeParts,
                                        .is_partial = true};

NameStatus worker_name_status(std::string_view name) {
  if (is_one_of(name, kOnlyInWorkers)) return NameStatus::kPresent;
  return is_one_of(name, kOnlyInPages) ? NameStatus::kAbsent : NameStatus::kUnlisted;
}

TaskStream stream_between(const GlobalScope& sender, const GlobalScope& receiver) {
  const auto number = [](const GlobalScope& scope) -> std::uint64_t {
    return scope.worker != nullptr ? scope.field("number").as_int() : 0;
  };
  return {TaskStream::Kind::kToScope, number(sender) << 32U | number(receiver)};
}

}  // namespace loopcast
