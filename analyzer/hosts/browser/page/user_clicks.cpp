// A real click: each of its events is dispatched with an empty stack, so microtasks run between its listeners.

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/queries.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

constexpr JobKind kPress{Queue::kTask, "mousedown"};
constexpr JobKind kRelease{Queue::kTask, "click"};
// In microseconds: from `load` or the last click until the button goes down, and from then until it comes up.
constexpr Cost kUntilPress{125'000, 135'000, 190'000};
constexpr Cost kUntilRelease{3'000, 6'000, 20'000};

void post_input(Vm& vm, const JobKind& kind, StepJob::Step step, std::initializer_list<Value> values,
                const Cost& wait) {
  BrowserHost& host = BrowserHost::of(vm);
  Job* job = new_step(vm, kind, step, values);
  job->renew(vm, kind, 0);
  host.tasks().post(host.new_task(job, Priority::kRendering), host.tasks().after(wait));
}

Completion<bool> fire_mouse_event(Vm& vm, Node& target, std::string_view type) {
  BrowserHost::of(vm).frames().note_input();
  return target.dispatch(vm, *new_mouse_event(vm, type, true));
}

void post_click(Vm& vm, std::size_t index);

Completion<void> release(Vm& vm, Values values) {
  Node& target = *values[0].as<Node>();
  for (const char* type : {"pointerup", "mouseup", "click"}) {
    if (!is_disabled(target)) TRY(fire_mouse_event(vm, target, type));
  }
  post_click(vm, values[1].as_int() + 1);
  return {};
}

Completion<void> press(Vm& vm, Values values) {
  BrowserHost& host = BrowserHost::of(vm);
  const std::string& selector = host.options().clicks[values[0].as_int()];
  Node* target = TRY(find_or_assume(vm, host.page().document(), selector));
  if (target == nullptr) {
    vm.report({Severity::kWarning, "nothing-to-click", say(messages::browser::kNothingToClick, selector)});
    post_click(vm, values[0].as_int() + 1);
    return {};
  }
  vm.keep(target);
  for (const char* type :
       {"pointerover", "pointerenter", "mouseover", "mouseenter", "pointermove", "mousemove", "pointerdown"}) {
    TRY(fire_mouse_event(vm, *target, type));
  }
  if (!is_disabled(*target) && TRY(fire_mouse_event(vm, *target, "mousedown"))) {
    Node* focusable = target;
    while (focusable != nullptr && !is_focusable(*focusable)) focusable = focusable->parent();
    TRY(move_focus(vm, focusable));
  }
  post_input(vm, kRelease, release, {target, values[0]}, kUntilRelease);
  return {};
}

void post_click(Vm& vm, std::size_t index) {
  if (index < RuntimeHost::of(vm).options().clicks.size())
    post_input(vm, kPress, press, {Value::number(index)}, kUntilPress);
}

}  // namespace

void post_user_clicks(Vm& vm) { post_click(vm, 0); }

}  // namespace loopcast
