// https://fetch.spec.whatwg.org/#fetch-method

#include "hosts/web/fetch.h"

#include "hosts/web/abort_signal.h"
#include "hosts/web/dom_exception.h"
#include "machine/cycles/watch.h"
#include "machine/promise.h"
#include "machine/unknown.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

constexpr JobKind kFetch{Queue::kTask, "fetch"};
constexpr JobKind kFetchInPoll{Queue::kPoll, "fetch"};
constexpr JobKind kAbortStep{Queue::kMicrotask, "fetch"};
constexpr double kShareThatSucceeds = 0.8;

// The first of the answer and an abort settles the promise.
Completion<void> settle(Vm& vm, Values values) {
  auto* promise = values[0].as<Promise>();
  if (promise->state() != Promise::State::kPending) return {};
  if (const AbortSignal* signal = AbortSignal::of(values[2]); signal != nullptr && signal->is_aborted()) {
    const bool passes_reason = RuntimeHost::of(vm).profile().web.abort_rejects_fetch_at_once;
    promise->reject(
        vm, passes_reason ? signal->reason() : new_dom_exception(vm, "AbortError", vm.string("Fetch is aborted")));
  } else if (values[1].is_null()) {
    promise->reject(vm, new_web_type_error(vm, "failed to fetch"));
  } else {
    promise->fulfill(vm, values[1]);
  }
  return {};
}

// Node's fetch is JavaScript, and its own promises pass an abort on. The last value counts the microtasks.
Completion<void> pass_abort_on(Vm& vm, Values values) {
  const std::int32_t left = values[3].as_int();
  if (left == 0) return settle(vm, values);
  vm.cycle_watch().note_hidden_progress();
  vm.enqueue_microtask(
      new_step(vm, kAbortStep, pass_abort_on, {values[0], values[1], values[2], Value::integer(left - 1)}));
  return {};
}

Completion<void> reject_as_aborted(Vm& vm, Value promise, Value signal) {
  const WebHost& host = WebHost::of(vm);
  const Value steps = Value::integer(host.is_browser() ? 0 : host.profile().library.fetch_abort_steps);
  return pass_abort_on(vm, std::array{promise, Value::null(), signal, steps});
}

Completion<Value> abort_fetch(Vm& vm, const NativeCall& call) {
  WebHost& host = WebHost::of(vm);
  const Value promise = call.capture(0);
  const Value signal = call.capture(1);
  TRY(host.profile().web.abort_rejects_fetch_at_once
          ? reject_as_aborted(vm, promise, signal)
          : host.post(TaskSource::kOther, new_step(vm, kFetch, settle, {promise, Value::null(), signal})));
  return Value();
}

Completion<Value> start_fetch(Vm& vm, const NativeCall& call) {
  if (call.arguments.empty()) return throw_web_type_error(vm, "fetch needs a URL");
  const std::string url = TRY(shown_text(vm, call.argument(0)));
  AbortSignal* signal = TRY(signal_option(vm, call.argument(1)));
  WebHost& host = WebHost::of(vm);
  if (!host.is_browser() && !host.profile().loop.has_io) return vm.unsupported(kFetch.api);
  Promise* promise = Promise::make(vm);
  if (signal != nullptr && signal->is_aborted()) {
    if (host.is_browser()) return vm.throw_value(signal->reason());
    TRY(reject_as_aborted(vm, promise, signal));
    return promise;
  }
  if (signal != nullptr) TRY(signal->on_abort(vm, vm.new_function("", 0, abort_fetch, {promise, signal})));
  const RequestAnswer answer = TRY(request(vm, url));
  if (answer.response != nullptr) answer.response->set_field("signal", Value::object_or_null(signal));
  TRY(host.post(answer.source,
                new_step(vm, host.is_browser() ? kFetch : kFetchInPoll, settle,
                         {promise, Value::object_or_null(answer.response), Value::object_or_null(signal)})));
  return promise;
}

}  // namespace

Completion<RequestAnswer> request(Vm& vm, const std::string& url) {
  const auto unknown_text = [&](const char* origin) { return Unknown::make(vm, UnknownType::kString, origin); };
  RequestAnswer answer;
  if (const std::optional<LocalResource> local = find_local_resource(vm, url)) {
    answer.source = local->is_blob ? TaskSource::kBlob : TaskSource::kDataResponse;
    if (local->content == nullptr) return answer;
    answer.response = new_response(vm, Value::integer(200), vm.string("OK"), local->content, false);
    answer.response->set_field("url", text_value(vm, url));
    answer.response->set_field("type", vm.string("basic"));
  } else {
    namespace words = messages::browser;
    const Question question{words::kRequestSucceeds, words::kRequestFails, vm.current_site().focus};
    if (!RuntimeHost::of(vm).clock().happens(kShareThatSucceeds, question)) return answer;
    Blob* content = new_blob(vm, unknown_text("response.text()"), unknown_text("the content type"));
    const Value status = Unknown::make_number(vm, "response.status", {200, 599}, true);
    answer.response = new_response(vm, status, unknown_text("response.statusText"), content, true);
    answer.response->set_field("url", unknown_text("response.url"));
    answer.response->set_field("type", unknown_text("response.type"));
    answer.response->set_field("redirected", Unknown::make(vm, UnknownType::kBoolean, "response.redirected"));
  }
  answer.response->set_field("is fetched", Value::boolean(true));
  return answer;
}

Completion<Value> fetch(Vm& vm, const NativeCall& call) { return reject_if_thrown(vm, start_fetch(vm, call)); }

}  // namespace loopcast
