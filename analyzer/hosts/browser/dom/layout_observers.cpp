#include "hosts/browser/dom/layout_observers.h"

#include <algorithm>

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/attribute_views.h"
#include "hosts/run_state.h"
#include "machine/unknown.h"
#include "source/messages/browser.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(ResizeObserverEntry);
LOOPCAST_DECLARE_INTERFACE(ResizeObserverSize);
LOOPCAST_DECLARE_INTERFACE(IntersectionObserverEntry);
LOOPCAST_DECLARE_INTERFACE(DOMRectReadOnly);

namespace {

constexpr JobKind kResize{Queue::kFrame, "ResizeObserver"};
constexpr JobKind kIntersection{Queue::kTask, "IntersectionObserver"};

// As the style has them. Empty leaves one to layout.
struct Box {
  std::string width = "0px";
  std::string height = "0px";
  bool is_shown = false;
  bool operator==(const Box&) const = default;
};

struct Observation {
  PlatformObject* observer;
  Node* target;
  Offset place;
  std::optional<Box> reported;
};

struct Observations final : Cell {
  static constexpr std::string_view kSlot = "layout observations";
  void trace(Tracer& tracer) const override {
    for (const Observation& observation : all) {
      tracer.visit(observation.observer);
      tracer.visit(observation.target);
    }
  }
  std::vector<Observation> all;  // By observer, the oldest first.
  std::int32_t observer_count = 0;
};

Box box_of(const Node& element) {
  if (!is_shown(element)) return {};
  return {inline_style(element, "width"), inline_style(element, "height"), true};
}

std::size_t depth_of(const Node& node) {
  std::size_t depth = 1;
  for (const Node* above = node.parent(); above != nullptr; above = above->parent()) ++depth;
  return depth;
}

bool watches_size(const Observation& observation) { return observation.observer->field("watches size").is_true(); }

bool has_news(const Observation& observation) {
  if (!observation.reported) return true;
  const Box box = box_of(*observation.target);
  if (!watches_size(observation)) return box.is_shown != observation.reported->is_shown;
  return box.width != observation.reported->width || box.height != observation.reported->height;
}

Completion<Value> pixels(Vm& vm, const std::string& length, const char* name) {
  if (length.ends_with("px")) {
    const Value number = TRY(apply_unary(vm, Opcode::kToNumber, text_value(vm, length.substr(0, length.size() - 2))));
    if (number.is_int()) return number;
  }
  return Unknown::make_number(vm, name, {0, INFINITY});
}

Completion<Value> new_entry(Vm& vm, Observation& observation) {
  const Box& box = observation.reported.emplace(box_of(*observation.target));
  if (!watches_size(observation)) {
    const Value is_seen =
        box.is_shown ? Unknown::make(vm, UnknownType::kBoolean, "isIntersecting") : Value::boolean(false);
    return new_platform_object(vm, kIntersectionObserverEntryPrototype,
                               {{"target", observation.target}, {"isIntersecting", is_seen}});
  }
  const Value width = TRY(pixels(vm, box.width, "width"));
  const Value height = TRY(pixels(vm, box.height, "height"));
  const Value size =
      new_platform_object(vm, kResizeObserverSizePrototype, {{"inlineSize", width}, {"blockSize", height}});
  return new_platform_object(
      vm, kResizeObserverEntryPrototype,
      {{"target", observation.target},
       {"contentRect", new_platform_object(vm, kDOMRectReadOnlyPrototype, {{"width", width}, {"height", height}})},
       {"contentBoxSize", vm.new_array({size})}});
}

// A job for each observer that has news of elements deeper than `depth`, which becomes the least of their depths.
Completion<std::vector<Job*>> gather(Vm& vm, const JobKind& kind, std::size_t& depth) {
  std::vector<Job*> jobs;
  const std::size_t deeper_than = std::exchange(depth, SIZE_MAX);
  const PlatformObject* observer = nullptr;
  Array* entries = nullptr;
  for (Observation& observation : run_state<Observations>(vm).all) {
    TRY(vm.spend());
    if (watches_size(observation) != (&kind == &kResize) || !has_news(observation) ||
        depth_of(*observation.target) <= deeper_than)
      continue;
    depth = std::min(depth, depth_of(*observation.target));
    if (std::exchange(observer, observation.observer) != observation.observer) {
      entries = vm.new_array();
      const std::array<Value, 2> arguments{entries, observation.observer};
      jobs.push_back(vm.make<CallbackJob>(vm, kind, observer->field("callback"), arguments, observation.observer));
      jobs.back()->renew(vm, kind, observation.place);
    }
    entries->push(TRY(new_entry(vm, observation)));
  }
  return jobs;
}

template <const ObjectSpec& kPrototype>
Completion<Value> construct_observer(Vm& vm, const NativeCall& call) {
  PlatformObject* observer = TRY(construct_instance(vm, call, kPrototype));
  observer->set_field("callback", TRY(callback_argument(vm, call.argument(0))));
  observer->set_field("watches size", Value::boolean(&kPrototype == &kResizeObserverPrototype));
  observer->set_field("number", Value::integer(++run_state<Observations>(vm).observer_count));
  return observer;
}

// unobserve(element) and disconnect().
Completion<Value> stop_observing(Vm& vm, const NativeCall& call) {
  const PlatformObject* observer = TRY(receiver<PlatformObject>(vm, call));
  const bool is_for_all = member_name(call) == "disconnect";
  std::erase_if(run_state<Observations>(vm).all, [&](const Observation& observation) {
    return observation.observer == observer && (is_for_all || call.argument(0).is(observation.target));
  });
  return Value();
}

Completion<Value> observe(Vm& vm, const NativeCall& call) {
  Observation added{TRY(receiver<PlatformObject>(vm, call)), TRY(argument_as<Node>(vm, call.argument(0))),
                    vm.current_site().focus};
  std::vector<Observation>& all = run_state<Observations>(vm).all;
  TRY(vm.spend(static_cast<std::int64_t>(all.size())));
  const auto is_same = [&](const Observation& known) {
    return known.observer == added.observer && known.target == added.target;
  };
  if (std::ranges::any_of(all, is_same)) return Value();
  const auto age = [](const Observation& observation) { return observation.observer->field("number").as_int(); };
  all.insert(std::ranges::upper_bound(all, age(added), {}, age), added);
  vm.report({Severity::kNote, "assumed-layout", say(messages::browser::kLayoutAssumed), vm.current_site().span}, true);
  note_layout_change(vm);
  return Value();
}

constexpr PropertySpec kObserverMembers[] = {method("observe", 1, observe), method("unobserve", 1, stop_observing),
                                             method("disconnect", 0, stop_observing)};
constexpr PropertySpec kResizeEntryMembers[] = {field("target"), field("contentRect"), field("contentBoxSize")};
constexpr PropertySpec kSizeMembers[] = {field("inlineSize"), field("blockSize")};
constexpr PropertySpec kRectMembers[] = {field("width"), field("height")};
constexpr PropertySpec kIntersectionEntryMembers[] = {field("target"), field("isIntersecting"),
                                                      getter("intersectionRatio", give_unknown_number)};

}  // namespace

LOOPCAST_INTERFACE(ResizeObserver, .construct = construct_observer<kResizeObserverPrototype>,
                   .members = kObserverMembers);
LOOPCAST_INTERFACE(IntersectionObserver, .construct = construct_observer<kIntersectionObserverPrototype>,
                   .members = kObserverMembers);
LOOPCAST_INTERFACE(ResizeObserverEntry, .members = kResizeEntryMembers);
LOOPCAST_INTERFACE(ResizeObserverSize, .members = kSizeMembers);
LOOPCAST_INTERFACE(IntersectionObserverEntry, .members = kIntersectionEntryMembers);
LOOPCAST_INTERFACE(DOMRectReadOnly, .members = kRectMembers);

void note_layout_change(Vm& vm) {
  if (!run_state<Observations>(vm).all.empty()) BrowserHost::of(vm).frames().request();
}

// https://drafts.csswg.org/resize-observer/#html-event-loop
Completion<void> notify_layout_observers(Vm& vm) {
  BrowserHost& host = BrowserHost::of(vm);
  for (std::size_t depth = 0; depth != SIZE_MAX;) {
    for (Job* job : TRY(gather(vm, kResize, depth))) TRY(host.run_callback(job));
  }
  const auto is_skipped = [](const Observation& observation) {
    return watches_size(observation) && has_news(observation);
  };
  if (std::ranges::any_of(run_state<Observations>(vm).all, is_skipped)) {
    TRY(host.report_error(vm.string("ResizeObserver loop completed with undelivered notifications."), Value::null(),
                          {}));
  }
  std::size_t any_depth = 0;
  for (Job* job : TRY(gather(vm, kIntersection, any_depth))) TRY(host.post(TaskSource::kOther, job));
  return {};
}

}  // namespace loopcast
