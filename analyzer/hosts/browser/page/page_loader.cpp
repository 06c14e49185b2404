#include "hosts/browser/page/page_loader.h"

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/markup.h"
#include "machine/cycles/watch.h"
#include "source/messages/browser.h"
#include "source/messages/limits.h"

namespace loopcast {
namespace {

namespace words = messages::browser;

constexpr JobKind kLoading{Queue::kScript, "script"};
constexpr JobKind kReadyStateChange{Queue::kTask, "readystatechange"};
constexpr JobKind kContentLoaded{Queue::kTask, "DOMContentLoaded"};
constexpr JobKind kLoad{Queue::kTask, "load"};
constexpr JobKind kError{Queue::kTask, "error"};
constexpr JobKind kPageShow{Queue::kTask, "pageshow"};
constexpr Cost kFileLatency{1'000, 4'000, 30'000};
constexpr double kShareOfPauses = 0.8;

PageLoader& page_of(Vm& vm) { return BrowserHost::of(vm).page(); }
ScriptSource* source_of(const Node& element) { return element.field("source").as<ScriptSource>(); }
bool is_file(const Node& element) { return source_of(element) != nullptr && !source_of(element)->path.empty(); }
bool is_awaited(const Node& element) { return element.field("is awaited").is_true(); }
bool is_module(const Node& element) { return element.attribute_or("type") == "module"; }

PageNode empty_page() {
  PageNode body{.name = "body", .children = {{.name = "script"}}};
  return {.name = "html", .children = {{.name = "head"}, std::move(body)}};
}

Completion<void> run_source(Vm& vm, Values values) { return page_of(vm).scripts().run(*values[0].as<ScriptSource>()); }

}  // namespace

PageLoader::PageLoader(BrowserHost& host) : host_(host), scripts_(host.vm()) {}

void PageLoader::start() {
  document_ = new_document(host_.vm());
  post_step([](Vm& vm, Values /*values*/) { return page_of(vm).begin(); }, *document_);
}

Completion<void> PageLoader::begin() {
  const Subject& subject = host_.subject();
  markup_ = subject.form() == Subject::Form::kPage ? read_page(subject.text(), subject.span().begin) : empty_page();
  if (!markup_) return host_.vm().limit(say(messages::limits::kBrokenMarkup), say(messages::limits::kFixed));
  Node* root = TRY(node_from_markup(host_.vm(), *markup_));
  TRY(document_->insert(host_.vm(), *root));
  open_.push_back({&*markup_, root});
  return advance();
}

Completion<void> PageLoader::advance() {
  TRY(parse());
  if (blocking_ != nullptr) return {};
  if (stage_ == Stage::kParsing) {
    stage_ = Stage::kInteractive;
    TRY(host_.clean_up_after_callback());
    TRY(set_ready_state("interactive"));
  }
  for (; !deferred_.empty(); deferred_.pop_front()) {
    if (is_awaited(*deferred_.front())) return {};
    TRY(execute(*deferred_.front()));
  }
  return finish();
}

Completion<void> PageLoader::parse() {
  Vm& vm = host_.vm();
  if (blocking_ != nullptr && is_awaited(*blocking_)) return {};
  if (Node* script = std::exchange(blocking_, nullptr); script != nullptr && source_of(*script) != nullptr) {
    TRY(execute(*vm.keep(script)));
  }
  while (blocking_ == nullptr && !open_.empty()) {
    const RootScope round(vm);
    vm.cycle_watch().note_hidden_progress();
    OpenElement& parent = open_.back();
    if (parent.next_child == parent.markup->children.size()) {
      open_.pop_back();
      continue;
    }
    const PageNode& markup = parent.markup->children[parent.next_child++];
    const bool is_script = markup.name == "script";
    Node* node = TRY(is_script ? tree_from_markup(vm, markup) : node_from_markup(vm, markup));
    TRY(parent.node->insert(vm, *node));
    if (is_script) {
      TRY(host_.subject().form() == Subject::Form::kPage ? prepare_parsed_script(*node, markup) : run_snippet(*node));
    } else if (!is_inert(markup)) {
      open_.push_back({&markup, node});
    }
  }
  return {};
}

Completion<void> PageLoader::run_snippet(Node& element) {
  Vm& vm = host_.vm();
  Subject& subject = host_.subject();
  auto* source = vm.make<ScriptSource>(subject.compiled(Goal::kScript));
  element.set_field("source", Value::internal(source));
  element.set_field("is fetched", Value::boolean(true));
  if (source->compiled.program->goal == Goal::kModule) {
    wait_for(element);
    source->path = subject.files().entry_name();
    deferred_.push_back(&element);
    return {};
  }
  TRY(execute(element));
  if (!host_.quirks().parser_pauses_after_fetched_script) return {};
  const bool can_show = host_.tasks().first_ready() != nullptr &&
                        (host_.window().has_listener(kLoad.api) || host_.window().has_listener(kContentLoaded.api) ||
                         document_->has_listener(kContentLoaded.api) || document_->has_listener(kReadyStateChange.api));
  if (!can_show || host_.clock().happens(kShareOfPauses, {words::kParserPauses, words::kParserGoesOn})) {
    wait_for(*(blocking_ = document_));
  }
  return {};
}

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
Completion<void> PageLoader::prepare_parsed_script(Node& element, const PageNode& markup) {
  Vm& vm = host_.vm();
  const ScriptType type = script_type(markup);
  const bool module = type == ScriptType::kModule;
  if (type == ScriptType::kNone || (!module && markup.attribute("nomodule") != nullptr)) return {};
  TRY(host_.clean_up_after_callback());
  const PageAttribute* url = markup.attribute("src");
  const CompileOptions options{.goal = module ? Goal::kModule : Goal::kScript};
  ScriptSource* source = url != nullptr
                             ? TRY(scripts_.fetch(url->value, module, {url->value_span, url->value_span.begin}))
                             : vm.make<ScriptSource>(host_.subject().compiled(markup.code, options));
  if (source != nullptr) element.set_field("source", Value::internal(source));
  element.set_field("is fetched", Value::boolean(url != nullptr));

  const bool can_wait = module || url != nullptr;
  if (can_wait && markup.attribute("async") != nullptr) {
    execute_when_fetched(element);
  } else if (module || (can_wait && markup.attribute("defer") != nullptr)) {
    deferred_.push_back(&element);
    if (is_file(element) || host_.quirks().deferred_scripts_wait_for_task) wait_for(element);
  } else if (is_file(element)) {
    wait_for(*(blocking_ = &element));
  } else {
    TRY(execute(element));
    // On a busy machine any parser may run out of its time.
    const bool can_show = host_.tasks().first_ready() != nullptr;
    if (can_show && host_.clock().happens(0, {words::kParserPauses, words::kParserGoesOn}))
      wait_for(*(blocking_ = document_));
  }
  return {};
}

Completion<void> PageLoader::prepare_made_script(Node& element) {
  Vm& vm = host_.vm();
  const std::string* url = element.attribute("src");
  const std::string text = element.text_content();
  const PageNode markup{.name = "script", .attributes = {{.name = "type", .value = element.attribute_or("type")}}};
  if (element.field("is started").is_true() || !element.is_connected() || (url == nullptr && text.empty()) ||
      script_type(markup) == ScriptType::kNone) {
    return {};
  }
  element.set_field("is started", Value::boolean(true));
  ScriptSource* source =
      TRY(url != nullptr ? scripts_.fetch(*url, is_module(element), vm.current_site())
                         : scripts_.from_text(text_value(vm, text), is_module(element), vm.current_site()));
  if (source != nullptr) element.set_field("source", Value::internal(source));
  element.set_field("is fetched", Value::boolean(url != nullptr));
  if (url == nullptr && !is_module(element)) return execute(element);
  execute_when_fetched(element);
  return {};
}

// https://html.spec.whatwg.org/multipage/scripting.html#execute-the-script-element
Completion<void> PageLoader::execute(Node& element) {
  Vm& vm = host_.vm();
  ScriptSource* source = source_of(element);
  if (source == nullptr) return fire(element, kError);
  const bool module = source->compiled.program != nullptr && source->compiled.program->goal == Goal::kModule;
  const bool is_fetched = element.field("is fetched").is_true();
  const Value outer_script = vm.keep(document_->field("currentScript"));
  Node* const outer_parent = insertion_parent_;
  document_->set_field("currentScript", module ? Value::null() : &element);
  if (stage_ == Stage::kParsing && element.attribute("async") == nullptr && !open_.empty())
    insertion_parent_ = open_.back().node;

  if (vm.stack_is_empty()) {
    TRY(host_.run_job(new_step(vm, jobs::kScript, run_source, {Value::internal(source)})));
    if (module && is_fetched && !host_.quirks().drains_after_fetched_module) host_.hold_microtasks_for_this_task();
    TRY(host_.clean_up_after_callback());
  } else if (scripts_.run(*source).is_abrupt()) {
    TRY(host_.report_callback_error());
  }
  insertion_parent_ = outer_parent;
  document_->set_field("currentScript", outer_script);
  return is_fetched ? fire(element, kLoad) : Completion<void>();
}

void PageLoader::post_step(StepJob::Step step, Node& element) {
  Job* job = new_step(host_.vm(), kLoading, step, {&element});
  job->renew(host_.vm(), kLoading, 0);
  Task* task = host_.new_silent_task(job);
  if (is_file(element)) return host_.tasks().post(task, host_.tasks().after(kFileLatency));
  host_.tasks().post(task);
}

void PageLoader::wait_for(Node& element) {
  element.set_field("is awaited", Value::boolean(true));
  const auto resume = [](Vm& vm, Values values) {
    values[0].as<Node>()->set_field("is awaited", Value::boolean(false));
    return page_of(vm).advance();
  };
  post_step(resume, element);
}

void PageLoader::execute_when_fetched(Node& element) {
  begin_resource();
  const auto run = [](Vm& vm, Values values) -> Completion<void> {
    TRY(page_of(vm).execute(*values[0].as<Node>()));
    page_of(vm).end_resource();
    return {};
  };
  post_step(run, element);
}

void PageLoader::end_resource() {
  if (--pending_resources_ == 0 && stage_ == Stage::kContentLoaded) wait_for(*(blocking_ = document_));
}

Completion<void> PageLoader::finish() {
  if (stage_ == Stage::kInteractive) {
    stage_ = Stage::kAwaitingContentLoaded;
    if (host_.quirks().content_loaded_is_task) {
      wait_for(*(blocking_ = document_));
      return {};
    }
  }
  if (stage_ == Stage::kAwaitingContentLoaded) {
    stage_ = Stage::kContentLoaded;
    TRY(fire(*document_, kContentLoaded, true));
  }
  if (stage_ == Stage::kLoaded || pending_resources_ > 0) return {};
  stage_ = Stage::kLoaded;
  TRY(set_ready_state("complete"));
  host_.release_held_messages();
  TRY(fire(host_.window(), kLoad));
  TRY(fire(host_.window(), kPageShow));
  post_user_clicks(host_.vm());
  return {};
}

Completion<void> PageLoader::set_ready_state(std::string_view state) {
  document_->set_field("readyState", host_.vm().string(state));
  return fire(*document_, kReadyStateChange);
}

Completion<void> PageLoader::fire(EventTarget& target, const JobKind& kind, bool bubbles) {
  const bool is_of_element = &target != document_ && &target != &host_.window();
  const bool is_heard = target.has_listener(kind.api) || host_.window().has_listener(kind.api) ||
                        (is_of_element && document_->has_listener(kind.api));
  if (!is_heard) return {};
  Event* event = new_event(host_.vm(), kind.api, {.bubbles = bubbles});
  if (&target == &host_.window()) event->set_field("shown target", document_);
  return host_.run_callback(new_firing(host_.vm(), kind, &target, event));
}

void PageLoader::trace(Tracer& tracer) const {
  scripts_.trace(tracer);
  tracer.visit(document_);
  tracer.visit(blocking_);
  tracer.visit_all(deferred_);
  for (const OpenElement& element : open_) tracer.visit(element.node);
}

}  // namespace loopcast
