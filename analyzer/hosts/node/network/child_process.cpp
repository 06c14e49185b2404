// https://nodejs.org/api/child_process.html. No shell is imitated: what a child writes and how it ends are unknown.

#include "hosts/node/library/emitter.h"
#include "hosts/node/loop/files.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/network/network.h"
#include "hosts/node/network/socket.h"
#include "machine/promise.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/messages/network.h"

namespace loopcast::streams {
namespace {

namespace words = messages::network;
using Call = const NativeCall&;

constexpr JobKind kChildEvent{Queue::kPoll, "child_process"};
constexpr JobKind kChildTick{Queue::kNextTick, "child_process"};
constexpr Cost kSpawnCost{1500, 3000, 8000};
constexpr Cost kChildLife{300, 2500, 60'000};
constexpr Interval kFailingCodes{1, 255};
constexpr std::string_view kPipeNames[] = {"stdin", "stdout", "stderr"};
// The shares of real runs.
constexpr double kExitFirstShare = 0.8;
constexpr double kSameTurnShare = 0.7;

extern const ObjectSpec kChildPrototype;

Completion<std::string> command_of(Vm& vm, Call call) {
  TRY(require_io(vm, kChildEvent));
  if (!call.argument(0).is_string() && !call.argument(0).is_unknown())
    return vm.unsupported("a command that is not text");
  NodeLoop::of(vm).clock().spend(kSpawnCost);
  return to_path(vm, call.argument(0));
}

Completion<Value> options_of(Vm& vm, Call call) {
  for (const Value argument : call.arguments_from(1)) {
    if (!argument.is_object() || argument.is_callable() || argument.as<Array>() != nullptr) continue;
    TRY(refuse_options(vm, argument, kChildEvent.api, "signal timeout"));
    return argument;
  }
  return Value();
}

bool succeeds(Vm& vm, const std::string& command) {
  return fork(vm, 2, [&](std::size_t way) {
           return say(way == 0 ? words::kCommandSucceeds : words::kCommandFails, command);
         }) == 0;
}

Value new_failure(Vm& vm, std::string_view status_name) {
  Object* const error = vm.new_error(ErrorType::kError, "");
  put(vm, error, "message", Unknown::make_text(vm, "Command failed: ⟨command and stderr⟩"), kHiddenProperty);
  put(vm, error, status_name, Unknown::make_number(vm, "exit code", kFailingCodes, true));
  for (const char* name : {"killed", "signal", "cmd"})
    put(vm, error, name, Unknown::make(vm, UnknownType::kAnything, name));
  return error;
}

Completion<Value> collected(Vm& vm, Value options, std::string_view name, bool is_text) {
  if (const Value encoding = TRY(option(vm, options, "encoding")); !encoding.is_undefined())
    is_text = encoding.is_string() && !encoding.as_string()->equals("buffer");
  return Unknown::make(vm, is_text ? UnknownType::kString : UnknownType::kObject, std::string(name));
}

class Child final : public Actor {
 public:
  Child(Vm& vm, std::string command)
      : Actor(vm, vm.make<Object>(vm.shape_for(kChildPrototype))),
        command_(std::move(command)),
        place_(vm.current_site().span.begin) {}
  void trace(Tracer& tracer) const override {
    Actor::trace(tracer);
    tracer.visit_all(pipes_);
    tracer.visit_all(ValueList{code_, signal_});
  }

  Done start(Value stdio, bool uses_shell) {
    Object* const child = object().as_object();
    TRY(initialize_emitter(vm_, child));
    put(vm_, child, "pid", Unknown::make_number(vm_, "pid", {1, INT32_MAX}, true));
    put(vm_, child, "connected", Value::boolean(false));
    put(vm_, child, "killed", Value::boolean(false));
    put(vm_, child, "exitCode", Value::null());
    put(vm_, child, "signalCode", Value::null());
    TRY(refuse_properties("stdio spawnargs spawnfile"));
    TRY(tick([this, uses_shell] { return launch(uses_shell); }));
    for (std::size_t index = 0; index < pipes_.size(); ++index) {
      const Value given = stdio.is_object() ? TRY(get_index(vm_, stdio, index)) : stdio;
      const std::string mode = given.is_nullish() ? "pipe" : TRY(to_utf8(vm_, given));
      if (mode != "pipe" && mode != "ignore") return vm_.unsupported("a child's stdio set to " + mode);
      if (mode == "pipe") TRY(open_pipe(index));
      put(vm_, child, kPipeNames[index], mode == "pipe" ? pipes_.at(index)->object() : Value::null());
    }
    return {};
  }

  Completion<Value> kill() {
    if (has_exited_) return Value::boolean(false);
    code_ = Unknown::make(vm_, UnknownType::kAnything, "exit code");
    signal_ = Unknown::make(vm_, UnknownType::kAnything, "signal");
    TRY(set(vm_, object(), "killed", Value::boolean(true)));
    return Value::boolean(true);
  }

  // For `exec`, which reads all the output itself.
  Done collect(Value options, Value callback) {
    const Step report = [this, options, callback]() -> Done {
      const Value error = code_.is_int() ? Value::null() : new_failure(vm_, "code");
      return call_back(callback, {error, TRY(collected(vm_, options, "stdout", true)),
                                  TRY(collected(vm_, options, "stderr", true))});
    };
    has_collector_ = callback.is_callable();
    for (Socket* const pipe : {pipes_[1], pipes_[2]}) {
      TRY(pipe->set_encoding({}));
      TRY(pipe->resume());
    }
    return on("close", report, {options, callback});
  }

 private:
  [[nodiscard]] const JobKind& tick_kind() const override { return kChildTick; }

  Done open_pipe(std::size_t index) {
    Socket* const pipe = pipes_.at(index) = vm_.make<Socket>(vm_);
    TRY(pipe->open(index == 0 ? NodeStream::Sides::kWritable : NodeStream::Sides::kReadable, false));
    if (index == 0) return {};
    ++closes_needed_;
    TRY(pipe->read_nothing());
    return listen(pipe->object(), "close", [this] { return count_close(); });
  }

  // A program is taken to exist unless the snippet is ready for its absence.
  Done launch(bool uses_shell) {
    const bool hears_errors = TRY(has_listener("error"));
    if (!uses_shell && !hears_errors && command_ != "⟨process.execPath⟩")
      vm_.report({Severity::kNote, "assumption", say(words::kProgramExists, command_), {place_, place_}}, true);
    if (!uses_shell && hears_errors && Files::of(vm_).look_up(vm_, command_).kind == File::Kind::kMissing) {
      constexpr int kNoEntry = -2;
      Object* const error = vm_.new_error(ErrorType::kError, "spawn " + command_ + " ENOENT");
      put(vm_, error, "code", vm_.string("ENOENT"));
      code_ = Value::integer(kNoEntry);
      TRY(exit(error));
      NodeLoop::of(vm_).post_poll(job(kChildEvent, [this] { return end_output(); }));
      return {};
    }
    NodeLoop::of(vm_).submit(job(kChildEvent, [this] { return finish_or_go_on(); }), {.cost = kChildLife});
    return network_quirks(vm_).emits_spawn ? emit("spawn") : Done();
  }

  Done next_turn(const Step& step) {
    NodeLoop::of(vm_).post_poll(job(kChildEvent, step));
    return {};
  }

  // How long a program runs is unknown, so it may outlast any timer.
  Done finish_or_go_on() {
    Timers& timers = NodeLoop::of(vm_).timers();
    const std::size_t quick = command_.find("sleep") == std::string::npos ? 0 : 1;  // Only says which is listed first.
    const auto describe = [&](std::size_t way) {
      return say(way == quick ? words::kChildIsQuick : words::kChildIsSlow, command_);
    };
    if (timers.empty() || fork(vm_, 2, describe) == quick) return wind_up();
    const Timer::Delay rest{Unknown::make_number(vm_, command_, {1, INT32_MAX}, true)};
    const Value finish = function([this] { return next_turn([this] { return wind_up(); }); });
    timers.start(*vm_.make<Timer>(vm_, kChildEvent, finish, Values(), Value(), rest));
    return {};
  }

  Done wind_up() {
    const bool has_written = TRY(write_output());
    if (closes_needed_ == 1) return exit({});
    Clock& clock = NodeLoop::of(vm_).clock();
    const double exit_first = network_quirks(vm_).end_waits_a_turn ? kExitFirstShare : 0;
    if (has_written && clock.happens(exit_first, {words::kExitBeforeEnd, words::kEndBeforeExit, place_})) {
      TRY(exit({}));
      return next_turn([this] { return end_output(); });
    }
    TRY(end_output());
    if (clock.happens(kSameTurnShare, {words::kExitInSameTurn, words::kExitInLaterTurn, place_})) return exit({});
    return next_turn([this] { return exit({}); });
  }

  // Whether there was any that the snippet can see.
  Completion<bool> write_output() {
    bool has_written = false;
    for (std::size_t index = 1; index < pipes_.size(); ++index) {
      Socket* const pipe = pipes_.at(index);
      if (pipe == nullptr || !(TRY(pipe->has_listener("data")) || TRY(pipe->has_listener("readable")))) continue;
      const auto writes = [&](std::size_t way) { return (way == 0) == (index == 1); };
      const auto describe = [&](std::size_t way) {
        return say(writes(way) ? words::kChildWrites : words::kChildIsSilent, command_, kPipeNames[index]);
      };
      if (!writes(fork(vm_, 2, describe))) continue;
      has_written = true;
      TRY(pipe->push(Unknown::make(vm_, UnknownType::kObject, std::string(kPipeNames[index]))));
      TRY(NodeLoop::of(vm_).drain());
    }
    return has_written;
  }

  Done end_output() {
    for (Socket* const pipe : {pipes_[1], pipes_[2]}) {
      if (pipe == nullptr || pipe->destroyed) continue;
      TRY(pipe->receive_end());
      TRY(NodeLoop::of(vm_).drain());
    }
    return {};
  }

  Done exit(Value error) {
    has_exited_ = true;
    if (code_.is_undefined() && has_collector_ && succeeds(vm_, command_)) code_ = Value::integer(0);
    if (code_.is_undefined())
      code_ = Unknown::make_number(vm_, "exit code", {has_collector_ ? 1.0 : 0.0, kFailingCodes.high}, true);
    TRY(set(vm_, object(), "exitCode", code_));
    TRY(set(vm_, object(), "signalCode", signal_));
    if (pipes_[0] != nullptr) TRY(pipes_[0]->send("destroy"));
    TRY(error.is_object() ? emit("error", {error}) : emit("exit", {code_, signal_}));
    TRY(tick([this]() -> Done {
      for (Socket* const pipe : {pipes_[1], pipes_[2]}) {
        if (pipe != nullptr && pipe->is_readable()) TRY(pipe->send("resume"));
      }
      return {};
    }));
    return count_close();
  }

  Done count_close() { return --closes_needed_ == 0 ? emit("close", {code_, signal_}) : Done(); }

  std::string command_;
  Offset place_;
  std::array<Socket*, 3> pipes_{};
  Value code_;
  Value signal_ = Value::null();
  int closes_needed_ = 1;
  bool has_exited_ = false;
  bool has_collector_ = false;
};

Completion<Value> spawn(Vm& vm, Call call) {
  const Value options = TRY(options_of(vm, call));
  auto* const child = vm.make<Child>(vm, TRY(command_of(vm, call)));
  TRY(child->start(TRY(option(vm, options, "stdio")), TRY(flag_option(vm, options, "shell"))));
  return child->object();
}

Completion<Value> exec(Vm& vm, Call call) {
  const Value options = TRY(options_of(vm, call));
  auto* const child = vm.make<Child>(vm, TRY(command_of(vm, call)));
  TRY(child->start({}, true));
  TRY(child->collect(options, trailing_callback(call)));
  return child->object();
}

Completion<Value> promised_exec(Vm& vm, Call call) {
  const NativeBody settle = [](Vm& vm, Call call) -> Completion<Value> {
    const bool has_failed = call.argument(0).is_object();
    Object* const result = has_failed ? call.argument(0).as_object() : vm.new_object();
    put(vm, result, "stdout", call.argument(1));
    put(vm, result, "stderr", call.argument(2));
    auto* const promise = call.capture(0).as<Promise>();
    has_failed ? promise->reject(vm, result) : promise->fulfill(vm, result);
    return Value();
  };
  return call_with_settler(vm, call, exec, settle);
}

Completion<Value> exec_blocking(Vm& vm, Call call) {
  const Value options = TRY(options_of(vm, call));
  TRY(refuse_options(vm, options, "execSync", "stdio"));
  if (!succeeds(vm, TRY(command_of(vm, call)))) return vm.throw_value(new_failure(vm, "status"));
  return collected(vm, options, "stdout", false);
}

constexpr PropertySpec kChildProperties[] = {actor_method<Child, &Child::kill>("kill", 1)};
constinit const ObjectSpec kChildPrototype{.name = "child_process.ChildProcess.prototype",
                                           .properties = kChildProperties,
                                           .prototype = &kEventEmitterPrototype,
                                           .is_partial = true};

constexpr PropertySpec kExecProperties[] = {open_method("@@for:nodejs.util.promisify.custom", 0, promised_exec)};
constexpr ObjectSpec kExec{.name = "child_process.exec",
                           .properties = kExecProperties,
                           .body = exec,
                           .length = 3,
                           .on_unknown = OnUnknown::kAccept};
constexpr ObjectSpec kExecFile{.name = "child_process.execFile",
                               .properties = kExecProperties,
                               .body = exec,
                               .length = 4,
                               .on_unknown = OnUnknown::kAccept};
constexpr PropertySpec kModuleProperties[] = {
    open_method("spawn", 3, spawn),
    link("exec", kExec),
    link("execFile", kExecFile),
    open_method("execSync", 2, exec_blocking),
    open_method("execFileSync", 3, exec_blocking),
};

}  // namespace

constinit const ObjectSpec kChildProcessModule{
    .name = "child_process", .properties = kModuleProperties, .is_partial = true, .is_enumerable = true};

}  // namespace loopcast::streams
