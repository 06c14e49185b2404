#include "test262/runner.h"

#include "builtins/binary/array_buffer.h"
#include "builtins/library.h"
#include "hosts/modules/loader.h"
#include "hosts/runtime_host.h"
#include "machine/choice.h"
#include "machine/operations.h"
#include "machine/promise.h"

namespace loopcast::test262 {
namespace {

using Programs = std::vector<std::shared_ptr<const Program>>;

// Past the end of every test, so that the harness has no place in a test's files.
constexpr Offset kHarnessBase = 1U << 30;
constexpr std::uint64_t kMaxSteps = 100'000'000;

Completion<Value> run_script(Vm& vm, const NativeCall& call) {
  const std::string source = TRY(to_utf8(vm, call.argument(0)));
  return run_compiled(vm, compile(source, kHarnessBase, {}));
}

Completion<Value> detach(Vm& /*vm*/, const NativeCall& call) {
  if (auto* buffer = call.argument(0).as<ArrayBuffer>()) buffer->detach();
  return Value();
}

Completion<Value> print(Vm& vm, const NativeCall& call) {
  TRY(RuntimeHost::of(vm).print(Stream::kStdout, TRY(to_utf8(vm, call.argument(0)))));
  return Value();
}

constexpr PropertySpec kHookProperties[] = {
    computed("global", [](Vm& vm) { return Value(vm.global()); }),
    method("evalScript", 1, run_script),
    method("detachArrayBuffer", 1, detach),
};
constexpr ObjectSpec kHooks{.name = "$262", .properties = kHookProperties};
constexpr PropertySpec kGlobalProperties[] = {link("$262", kHooks), method("print", 1, print)};
constexpr const ObjectSpec* kGlobalParts[] = {&kLanguageGlobals};
constexpr ObjectSpec kGlobal{.name = "globalThis", .properties = kGlobalProperties, .includes = kGlobalParts};

class FirstChooser final : public Chooser {
  std::size_t choose(const Choice& /*choice*/) override { return 0; }
};

class Loader final : public ModuleLoader {
 public:
  using ModuleLoader::ModuleLoader;

 private:
  Completion<void> wait_for_fetch(const Fetch& /*fetch*/, Value resume) override {
    return call_after_steps(vm(), 1, resume);
  }
};

// Runs the harness, the test and then the microtasks. The first uncaught error ends the run, as its last line.
class SuiteHost final : public RuntimeHost {
 public:
  SuiteHost(const RunSetup& setup, Programs programs)
      : RuntimeHost(setup, kGlobal), programs_(std::move(programs)), loader_(vm()) {}

  [[nodiscard]] NameStatus name_status(std::string_view /*owner*/, std::string_view /*name*/) const override {
    return NameStatus::kUnlisted;
  }
  Completion<Value> import_dynamically(Vm& /*vm*/, Value specifier, Value /*options*/) override {
    return loader_.import_dynamically(specifier);
  }
  [[nodiscard]] bool is_in_utc() const override { return true; }
  void trace(Tracer& tracer) const override {
    loader_.trace(tracer);
    tracer.visit(evaluation_);
  }

 private:
  Completion<void> start() {
    for (const auto& program : programs_) {
      if (program->goal == Goal::kModule) {
        evaluation_ = TRY(loader_.run(program, subject().files().entry_name()));
      } else {
        TRY(call(vm(), instantiate(vm(), program), vm().global()));
      }
    }
    return {};
  }

  Completion<void> run_loop() override {
    const NativeBody start = [](Vm& vm, const NativeCall& /*call*/) -> Completion<Value> {
      TRY(static_cast<SuiteHost&>(vm.host()).start());
      return Value();
    };
    TRY(run_job(vm().make<CallbackJob>(vm(), jobs::kScript, vm().new_function("", 0, start))));
    TRY(run_microtasks());
    if (evaluation_ == nullptr || evaluation_->state() != Promise::State::kRejected) return {};
    return report_exception(evaluation_->result(), {});
  }

  Completion<void> report_exception(Value exception, const Site& thrown_at) override {
    const Completion<std::string> text = to_utf8(vm(), exception);
    report(text.is_abrupt() ? "an exception without a text" : text.value(), thrown_at);
    return end_run(End::kUncaught, 1);
  }

  [[nodiscard]] std::vector<const Job*> waiting_jobs() const override { return {}; }

  Programs programs_;
  Loader loader_;
  Promise* evaluation_ = nullptr;
};

std::string judge_compile_error(const Test& test, const Diagnostic& error) {
  if (test.failing_phase == "parse" && error.code == "syntax-error") return {};
  return std::string(error.code) + ": " + error.message.en;
}

std::string judge(const Test& test, const Outcome& outcome) {
  std::string last_line = outcome.lines.empty() ? "" : outcome.lines.back().text;
  if (outcome.end == End::kUncaught) {
    const bool is_expected = !test.failing_type.empty() && last_line.starts_with(test.failing_type);
    return is_expected ? "" : "threw " + last_line;
  }
  if (outcome.end != End::kExit) {
    return std::string(name_of(outcome.end)) + ": " +
           (outcome.diagnostics.empty() ? "" : outcome.diagnostics.front().message.en);
  }
  if (!test.failing_type.empty()) return "threw no " + test.failing_type;
  if (!test.has_flag("async") || last_line == "Test262:AsyncTestComplete") return {};
  return last_line.empty() ? "never finished" : last_line;
}

}  // namespace

const std::shared_ptr<const Program>& Runner::harness(const std::string& name) {
  const auto [entry, is_new] = harness_.try_emplace(name);
  if (!is_new) return entry->second;
  if (const auto source = read_text(suite_ + "/harness/" + name))
    entry->second = compile(*source, kHarnessBase, {}).program;
  return entry->second;
}

std::string Runner::failure_of(const Test& test) {
  if (!test.has_flag("onlyStrict")) {
    std::string failure = failure_of(test, test.source);
    if (!failure.empty()) return failure;
  }
  if (test.has_flag("noStrict") || test.has_flag("raw") || test.has_flag("module")) return {};
  const std::string failure = failure_of(test, "\"use strict\";\n" + test.source);
  return failure.empty() ? "" : "strict: " + failure;
}

std::string Runner::failure_of(const Test& test, const std::string& source) {
  SourceMap sources;
  const auto read = [&](const std::string& path) -> const SourceFile* {
    if (path == test.path) return sources.file_at(1);
    auto text = read_text(suite_ + "/test/" + path);
    return text ? &sources.add(path, std::move(*text)) : nullptr;
  };
  const Offset base = sources.add(test.path, source).span().begin;
  const auto form = test.has_flag("module") ? Subject::Form::kModule : Subject::Form::kCommonJs;
  Subject subject(sources, source, base, form, test.path, read);
  const Compiled& compiled = subject.compiled(Goal::kScript);
  if (compiled.error) return judge_compile_error(test, *compiled.error);
  if (test.failing_phase == "parse") return "no early error";

  std::vector<std::string> includes;
  if (!test.has_flag("raw")) includes = {"assert.js", "sta.js"};
  if (test.has_flag("async")) includes.emplace_back("doneprintHandle.js");
  includes.insert(includes.end(), test.includes.begin(), test.includes.end());
  Programs programs;
  for (const std::string& name : includes) {
    programs.push_back(harness(name));
    if (programs.back() == nullptr) return "cannot compile harness/" + name;
  }
  programs.push_back(compiled.program);

  FirstChooser chooser;
  const RunOptions options{.max_steps = kMaxSteps, .stress_heap = stress_heap_};
  return judge(test, SuiteHost({subject, *find_profile("node26"), options, chooser}, std::move(programs)).run());
}

}  // namespace loopcast::test262
