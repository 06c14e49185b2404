#include "explain/promise_form/driver.h"

#include <algorithm>

#include "explain/wording.h"

namespace loopcast::promise_form {
namespace {

// In these patterns `$name` is a helper, and a line that starts with `@condition ` is kept only if that holds.
// They are written in the JavaScript of Node 8, and follow machine/generator.cpp and lowering/async.cpp.
struct Pattern {
  std::string_view name;
  std::string_view text;
};

// Follows hosts/node/loop/process_life.cpp.
constexpr std::string_view kRunModule =
    R"(// Ends the process as the runtime does when a module fails, or never finishes.
function $runModule(body) {
  let isFinished = false;
@!strands   let isIdle = false;
@!strands   process.on("beforeExit", () => (isIdle = true));
@!strands   process.on("exit", () => {
@!strands     if (isIdle && !isFinished && process.exitCode == null) process.exitCode = 13;
@!strands   });
@strands   process.on("beforeExit", () => {
@strands     if (!isFinished) throw new Error("The module never finished");
@strands   });
  body().then(() => (isFinished = true), (error) => {
    isFinished = true;
@rejects     throw error;
@!rejects     const passOn = (steps) => {
@!rejects       if (steps === 0) throw error;
@!rejects       queueMicrotask(() => passOn(steps - 1));
@!rejects     };
@!rejects     passOn($steps);
  });
})";

constexpr std::string_view kRunSteps = R"(// Runs a generator, and resumes it when what it yields has settled.
function $runSteps(body, self, values = []) {
  return new $Promise((resolve, reject) => {
    const steps = body.apply(self, values);
    const resume = (method) => (input) => {
      let step;
      try {
        step = steps[method](input);
      } catch (error) {
        return reject(error);
      }
      if (step.done) resolve(step.value);
      else $promiseOf(step.value).then(resume("next"), resume("throw"));
    };
    resume("next")();
  });
})";

// https://tc39.es/ecma262/#sec-asyncgenerator-abstract-operations
constexpr std::string_view kIterateSteps =
    R"(// Makes an iterator of promises from a generator, serving one request at a time.
// A plain yield waits for a value; a signal talks to the consumer.
function $iterateSteps(body, self, values = []) {
  const steps = body.apply(self, values);
  const requests = [];
  let state = "new";
  const answer = (settle, result) => {
    requests[0][settle](result);
    requests.shift();
    if (requests.length > 0) serve(requests[0]);
  };
  const give = (value) => answer("resolve", { value, done: state === "done" });
  const fail = (error) => answer("reject", error);
  const resume = (method) => (input) => {
    let step;
    try {
      step = steps[method](input);
    } catch (error) {
      state = "done";
      return fail(error);
    }
    state = step.done ? "done" : step.value instanceof $Signal ? step.value.kind : "waiting";
    if (state === "done") give(step.value);
    else if (state === "waiting") $promiseOf(step.value).then(resume("next"), resume("throw"));
    else if (state === "value") $promiseOf(step.value.value).then(give, resume("throw"));
    else if (state === "forward") give(step.value.value);
@rethrows     else if (state === "end") steps.next(), (state = "done"), serve(requests[0]);
    else resume("return")(step.value.value);
  };
  const serve = ({ method, value }) => {
    if (state === "new" && method !== "next") state = "done";
    if (state === "forward") resume("next")({ method, value });
    else if (method === "return") $promiseOf(value).then(resume("return"), resume("throw"));
    else resume(method)(value);
  };
  const request = (method) => (value) => new $Promise((resolve, reject) => {
    if (requests.push({ method, value, resolve, reject }) === 1) serve(requests[0]);
  });
  return Object.create({
    next: request("next"),
    throw: request("throw"),
    return: request("return"),
    [Symbol.asyncIterator]() { return this; },
    [Symbol.toStringTag]: "AsyncGenerator",
  });
})";

// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
constexpr std::string_view kDelegateTo = R"(// Passes each request on to another iterator, as yield* does.
function* $delegateTo(iterable) {
  const iterator = $iteratorOf(iterable);
  const next = iterator.next;
  let method = "next", value;
  for (;;) {
    const forward = method === "next" ? next : iterator[method];
    if (forward == null && method === "throw") {
      if (iterator.return != null) $checkResult(yield iterator.return());
      throw new TypeError("The iterator does not provide a 'throw' method.");
    }
@returns     if (forward == null && method === "return") yield new $Signal("return", yield value);
@!returns     if (forward == null && method === "return") yield new $Signal("return", value);
    const result = $checkResult(yield forward.call(iterator, value));
    if (result.done) return method === "return" ? yield new $Signal("return", result.value) : result.value;
@values     ({ method, value } = yield new $Signal("forward", yield result.value));
@!values     ({ method, value } = yield new $Signal("forward", result.value));
    try {
      if (method === "return") value = yield value;
    } catch (error) {
      [method, value] = ["throw", error];
    }
  }
})";

// https://tc39.es/ecma262/#sec-asynciteratorclose
constexpr std::string_view kOpenLoop =
    R"(// Takes values from an iterator of promises, and closes it if the loop is left early.
function $openLoop(iterable) {
  const iterator = $iteratorOf(iterable);
  const next = iterator.next;
  let isOpen = false;
  return {
    *next() {
@!continues       isOpen = false;
@continues       [isOpen, this.wasContinued] = [this.wasContinued, false];
      const result = $checkResult(yield next.call(iterator));
      if (result.done) return false;
      this.value = result.value;
      return (isOpen = true);
    },
    *close() {
      const close = isOpen ? iterator.return : null;
      if (close != null) $checkResult(yield close.call(iterator));
    },
    *fail(error) {
      try {
        yield* this.close();
      } finally {
        isOpen = false;
        throw error;
      }
    },
  };
})";

// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
constexpr std::string_view kIteratorOf =
    R"(// An iterator of promises. A plain iterator is wrapped, so that each value settles first.
function $iteratorOf(iterable) {
  const open = iterable[Symbol.asyncIterator];
  if (open != null) return open.call(iterable);
  const iterator = iterable[Symbol.iterator]();
  const next = iterator.next;
  const forward = (name) => (...values) => new $Promise((resolve, reject) => {
    const method = name === "next" ? next : iterator[name];
    if (method == null && name === "return") return resolve({ value: values[0], done: true });
@!closes     if (method == null && name === "throw") throw values[0];
@closes     if (method == null && name === "throw") {
@closes       if (iterator.return != null) $checkResult(iterator.return());
@closes       throw new TypeError("The iterator does not provide a 'throw' method");
@closes     }
    const { done, value } = $checkResult(method.apply(iterator, values));
@!closes     $promiseOf(value).then((value) => resolve({ value, done: Boolean(done) }), reject);
@closes     $promiseOf(value).then((value) => resolve({ value, done: Boolean(done) }), (error) => {
@closes       try {
@closes         if (!done && name !== "return") iterator.return();
@closes       } catch (ignored) {}
@closes       reject(error);
@closes     });
  });
  return { next: forward("next"), throw: forward("throw"), return: forward("return") };
})";

constexpr std::string_view kCheckResult = R"(function $checkResult(result) {
  if (Object(result) !== result) throw new TypeError(`Iterator result ${String(result)} is not an object`);
  return result;
})";

constexpr std::string_view kSignal = R"(function $Signal(kind, value) {
  this.kind = kind;
  this.value = value;
})";

constexpr std::string_view kLegacyPromiseOf =
    R"(// Older engines wrap even a promise in a new one, which costs two more microtasks.
function $promiseOf(value) {
  return new Promise((resolve) => resolve(value));
})";

// Nothing shows whether a promise has settled, but then its reaction runs before a job that is queued right after it.
constexpr std::string_view kNode8PromiseOf =
    R"(// Node 8 wraps a value in a new promise, unless it is a promise that has settled.
function $promiseOf(value) {
  if (!(value instanceof Promise) || value.constructor !== Promise) return new Promise((resolve) => resolve(value));
  return {
    then(onValue, onError) {
      let isDecided = false;
      const ifFirst = (action) => (result) => {
        if (isDecided) return;
        isDecided = true;
        action(result);
      };
      const wrap = () => new Promise((resolve, reject) => value.then(resolve, reject)).then(onValue, onError);
      value.then(ifFirst(onValue), ifFirst(onError));
      Promise.resolve().then(ifFirst(wrap));
    },
  };
})";

constexpr std::string_view kGuardedPromiseOf = R"(// Waits as the engine does: it looks up neither `then` nor a species.
function $promiseOf(value) {
  return {
    then(onValue, onError) {
      let promise;
      try {
@modern         promise = $natives.resolve.call($Promise, value);
@!modern         promise = new $Promise((resolve) => resolve(value));
      } catch (error) {
        return onError(error);
      }
      const own = Reflect.getOwnPropertyDescriptor(promise, "constructor");
      Reflect.defineProperty(promise, "constructor", { value: undefined, configurable: true });
      $natives.then.call(promise, onValue, onError);
      if (own) Reflect.defineProperty(promise, "constructor", own);
      else Reflect.deleteProperty(promise, "constructor");
    },
  };
})";

constexpr std::string_view kNatives = R"(// Saved before the code below can change them.
var $natives = ((Promise) => ({ Promise, resolve: Promise.resolve, then: Promise.prototype.then }))(
@!hidden   Promise
@hidden   Function("return this")().Promise
);)";

// In the order of Helper.
constexpr Pattern kPatterns[] = {
    {"runModule", kRunModule},     {"runSteps", kRunSteps}, {"iterateSteps", kIterateSteps},
    {"delegateTo", kDelegateTo},   {"openLoop", kOpenLoop}, {"iteratorOf", kIteratorOf},
    {"checkResult", kCheckResult}, {"Signal", kSignal},     {"promiseOf", kLegacyPromiseOf},
};

}  // namespace

std::string Driver::unused_name(std::string_view wanted) const {
  const auto& tokens = editor_.tokens();
  std::string name(wanted);
  const auto is_name = [&](const Token& token) { return token.text == name; };
  for (int number = 2; std::any_of(tokens.begin(), tokens.end(), is_name); ++number) {
    name = std::string(wanted) + std::to_string(number);
  }
  return name;
}

std::string Driver::use(Helper helper) {
  if (helper == Helper::kPromiseOf && holds("modern") && !needs_.saves_natives) return "Promise.resolve";
  const auto index = static_cast<std::size_t>(helper);
  if (names_[index].empty()) names_[index] = unused_name(kPatterns[index].name);
  return names_[index];
}

bool Driver::holds(std::string_view condition) const {
  if (condition.starts_with('!')) return !holds(condition.substr(1));
  return (condition == "modern" && quirks_.await_mode == AwaitMode::kModern) ||
         (condition == "rethrows" && quirks_.async_generator_end == GeneratorEnd::kRethrows) ||
         (condition == "returns" && quirks_.yield_star_awaits_return) ||
         (condition == "values" && quirks_.yield_star_awaits_values) ||
         (condition == "closes" && quirks_.for_await_closes_sync_iterator) ||
         (condition == "continues" && quirks_.closes_after_continue) ||
         (condition == "strands" && loop_.unsettled_module_is_error) ||
         (condition == "rejects" && loop_.module_throw_is_rejection) || (condition == "hidden" && needs_.finds_promise);
}

std::string Driver::fill(std::string_view pattern) const {
  std::string text;
  for (std::string_view line : split(pattern, '\n')) {
    if (line.starts_with('@')) {
      if (!holds(line.substr(1, line.find(' ') - 1))) continue;
      line.remove_prefix(line.find(' ') + 1);
    }
    const std::size_t margin = line.find_first_not_of(' ');
    text = lines({text, replace_all(line.substr(0, margin), "  ", editor_.indent_unit()).append(line.substr(margin))});
  }
  text = replace_all(text, "$steps", std::to_string(loop_.module_throw_steps));
  text = replace_all(text, "$Promise", needs_.saves_natives ? "$natives.Promise" : "Promise");
  return replace_all(text, "$natives", unused_name("natives"));
}

std::string Driver::prologue() const { return needs_.saves_natives ? fill(kNatives) : ""; }

std::string Driver::definitions() {
  std::string text;
  for (std::size_t index = 0; index < names_.size(); ++index) {
    if (names_[index].empty()) continue;
    std::string_view pattern = kPatterns[index].text;
    if (static_cast<Helper>(index) == Helper::kPromiseOf) {
      if (quirks_.await_mode == AwaitMode::kNode8) pattern = kNode8PromiseOf;
      if (needs_.saves_natives) pattern = kGuardedPromiseOf;
    }
    std::string definition = fill(pattern);
    for (std::size_t used = index; used < names_.size(); ++used) {
      const std::string mark = "$" + std::string(kPatterns[used].name);
      if (definition.find(mark) != std::string::npos) {
        definition = replace_all(definition, mark, use(static_cast<Helper>(used)));
      }
    }
    text += "\n" + definition + "\n";
  }
  return text;
}

}  // namespace loopcast::promise_form
