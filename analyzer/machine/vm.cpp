#include "machine/vm.h"

#include <algorithm>

#include "machine/coroutine.h"
#include "machine/cycles/watch.h"
#include "machine/interpreter.h"
#include "machine/lazy_stack_error.h"
#include "machine/listener.h"
#include "machine/operations.h"
#include "machine/vm_tables.h"
#include "source/limits.h"
#include "source/messages/limits.h"
#include "source/messages/machine.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

namespace limits = messages::limits;

// Steps between looks at the budget, at cancellation and at whether a loop repeats.
constexpr std::uint64_t kFuelPerFill = 4096;
constexpr std::uint64_t kFillSpread = 251;
constexpr std::uint64_t kMostForks = 2000;
constexpr std::size_t kBytesPerStep = 32;
constexpr std::int64_t kStepsPerJob = 2;
constexpr std::uintptr_t kNativeStackBytes = std::uintptr_t{3} << 20;
constexpr double kLongestV8String = (1 << 29) - 24;
constexpr std::size_t kMemoryPerCharacter = 8;  // Building a string takes several copies of it.

}  // namespace

Vm::Vm(Host& host, Chooser& chooser, const VmOptions& options)
    : heap_(options.stress_heap),
      host_(host),
      chooser_(chooser),
      options_(options),
      tables_(std::make_unique<Tables>()),
      interpreter_(std::make_unique<Interpreter>(*this)),
      cycle_watch_(std::make_unique<CycleWatch>(*this)),
      native_stack_limit_(std::max(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)), kNativeStackBytes) -
                          kNativeStackBytes) {
#define LOOPCAST_INTERN_NAME(field, text) names_.field = atoms_.key(heap_, u##text);
  LOOPCAST_COMMON_NAMES(LOOPCAST_INTERN_NAME)
#undef LOOPCAST_INTERN_NAME
  if (listener() != nullptr) listener()->run_started(*this);
}

Vm::~Vm() = default;

String* Vm::string(std::u16string_view text) {
  if (text.size() != 1 || text[0] >= tables_->characters.size()) return keep(String::make_unrooted(heap_, text));
  String*& character = tables_->characters[text[0]];
  return character != nullptr ? character : character = String::make_unrooted(heap_, text);
}

String* Vm::string(std::string_view utf8) {
  std::array<char16_t, 64> units;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  if (utf8.size() > units.size() || std::any_of(utf8.begin(), utf8.end(), [](char byte) { return byte & 0x80; })) {
    return string(to_utf16(utf8));
  }
  std::copy(utf8.begin(), utf8.end(), units.begin());
  return string(std::u16string_view(units.data(), utf8.size()));
}

String* Vm::substring(String* whole, std::size_t from, std::size_t count) {
  const std::u16string_view part = whole->view().substr(from, count);
  return part.size() == 1 ? string(part) : keep(String::slice_unrooted(heap_, whole, part));
}

Object* Vm::new_object(Object* prototype) {
  Shape* shape = shape_for(prototype);
  return keep(Object::make_plain_unrooted(heap_, shape, shape->expected_slots()));
}

Array* Vm::new_array(Values elements) {
  return keep(Array::make_unrooted(heap_, plain_shape(Intrinsic::kArrayPrototype), elements));
}

NativeFunction* Vm::new_function(const NativeFunction::Signature& signature, Values captures) {
  Shape* shape = lazy_function_shape(Intrinsic::kFunctionPrototype);
  return keep(heap_.make_unrooted<NativeFunction>(captures.size_bytes(), shape, signature, captures));
}

[[gnu::flatten]] NativeFunction* Vm::new_function(std::string_view name, std::uint8_t length, NativeBody body,
                                                  std::initializer_list<Value> captures) {
  return new_function({name, length, body}, Values(captures.begin(), captures.size()));
}

ErrorObject* Vm::new_error(ErrorType type, std::string_view message) {
  const auto prototype = static_cast<int>(Intrinsic::kErrorPrototype) + static_cast<int>(type);
  auto* error = make<LazyStackError>(plain_shape(static_cast<Intrinsic>(prototype)), *this);
  error->put(*this, names_.stack, {}, kHiddenProperty);  // V8 lists it first.
  if (!message.empty()) error->put(*this, names_.message, string(message), kHiddenProperty);
  capture_stack(*this, error);
  return error;
}

// Native code names properties with literals, so the address of the text is a good guess at its atom.
PropertyKey Vm::key(std::string_view utf8) {
  const auto hash = reinterpret_cast<std::uintptr_t>(utf8.data()) * 0x9E3779B97F4A7C15ULL >> 32;
  String*& guess = tables_->recent_names[hash % tables_->recent_names.size()];
  if (guess != nullptr && guess->equals(utf8)) return PropertyKey(keep(guess));
  const PropertyKey key = atoms_.key(heap_, utf8);
  if (key.is_name() && key.as_name()->length() == utf8.size()) guess = key.as_name();
  return keep(key);
}

PropertyKey Vm::key(std::u16string_view text) { return keep(atoms_.key(heap_, text)); }

PropertyKey Vm::key_for_index(std::uint64_t index) {
  return index <= PropertyKey::kMaxIndex ? PropertyKey::index(index) : key(std::to_string(index));
}

Value Vm::key_to_value(PropertyKey key) {
  return key.is_index() ? to_string(*this, Value::number(key.as_index())).value() : keep(key.value_);
}

Symbol* Vm::registered_symbol(String* description) {
  Symbol*& symbol = tables_->registered_symbols[description->view()];
  return symbol != nullptr ? symbol : symbol = make<Symbol>(description, Symbol::Form::kRegistered);
}

Symbol* Vm::hidden_slot(std::string_view name) {
  for (Symbol* symbol : tables_->hidden_slots) {
    if (symbol->description()->equals(name)) return symbol;
  }
  return tables_->hidden_slots.emplace_back(make<Symbol>(string(name), Symbol::Form::kPrivate));
}

Object* Vm::global_lexicals() {
  return global_lexicals_ != nullptr ? global_lexicals_ : global_lexicals_ = new_object(nullptr);
}

Abrupt Vm::throw_value(Value exception) {
  thrown_at_ = current_site();
  return rethrow(exception);
}

Abrupt Vm::rethrow(Value exception) {
  exception_ = exception;
  return {};
}

Abrupt Vm::throw_error(ErrorType type, std::string_view message) {
  return throw_value(
      new_error(type, quirks().has_v8_messages ? std::string(message) : "⟨" + std::string(message) + "⟩"));
}

Completion<Value> Vm::catch_exception() {
  if (abort_) return Abrupt{};
  return keep(exception_);
}

Abrupt Vm::abort(Abort abort) {
  if (!abort_) abort_ = std::move(abort);
  return {};
}

Abrupt Vm::unsupported(std::string_view name) { return unsupported(say(messages::kNotModelled, name)); }

Abrupt Vm::unsupported(Text message, Text help) {
  return abort({Abort::Reason::kUnsupported,
                {Severity::kWarning, "unsupported", std::move(message), current_site().span, std::move(help)}});
}

Abrupt Vm::limit(Text message, Text help) {
  return abort(
      {Abort::Reason::kLimit, {Severity::kWarning, "limit", std::move(message), current_site().span, std::move(help)}});
}

void Vm::report(Diagnostic diagnostic, bool is_assumption) {
  constexpr std::size_t kMostReports = 100;
  has_assumed_ |= is_assumption;
  if (reports_.size() < kMostReports && std::find(reports_.begin(), reports_.end(), diagnostic) == reports_.end()) {
    reports_.push_back(std::move(diagnostic));
  }
}

Completion<void> Vm::refuel() {
  const Budget& budget = options_.budget;
  if (budget.cancelled != nullptr && budget.cancelled->load(std::memory_order_relaxed)) {
    return abort({Abort::Reason::kCancelled});
  }
  const std::uint64_t spent = steps_spent();
  if (budget.steps != 0 && spent + tables_->allocation_steps > budget.steps) {
    return limit(say(limits::kTooManySteps, budget.steps), lifted_by("--max-steps"));
  }
  if (budget.steps != 0 && forks_ > kMostForks)
    return limit(say(limits::kTooManyForks, kMostForks), say(limits::kLiftedOnlyByZero, "--max-steps"));
  // Native code cannot collect, so it is allowed some garbage.
  if (budget.heap_bytes != 0 && heap_.bytes_in_use() > 2 * budget.heap_bytes) {
    return check_allocation(static_cast<double>(heap_.bytes_in_use()));
  }
  // With equal fills a regular loop could always run dry inside a builtin, and never at the safepoint in pause().
  const std::uint64_t fill = kFuelPerFill - spent / kFuelPerFill % kFillSpread;
  fuel_ = static_cast<std::int64_t>(budget.steps != 0 ? std::min(fill, budget.steps + 1 - spent) : fill);
  fuel_granted_ = spent + fuel_;
  return {};
}

Completion<void> Vm::pause() {
  if (heap_.wants_collection()) {
    tables_->allocation_steps += heap_.bytes_since_collection() / kBytesPerStep;
    collect();
    TRY(check_allocation(static_cast<double>(heap_.bytes_in_use())));
    const std::uint64_t budget = options_.budget.steps;
    if (budget != 0 && steps_spent() + tables_->allocation_steps > budget) return refuel();
  }
  if (fuel_ > 0) return {};
  cycle_watch_->time_passes();
  return refuel();
}

void Vm::collect() {
  Tracer tracer;
  heap_.trace_roots(tracer);
  host_.trace(tracer);
  interpreter_->trace(tracer);
  cycle_watch_->trace(tracer);
  microtasks_.trace(tracer);
  tracer.visit(exception_);
  tracer.visit(orphan_shape_);
  tracer.visit(global_lexicals_);
  tracer.visit_all(lazy_function_shapes_);
  tracer.visit(iterator_result_shape_);
  tracer.visit_all(symbols_);
  tables_->builtins.trace(tracer);
  tracer.visit_all(tables_->characters);
  for (const auto& [name, symbol] : tables_->registered_symbols) tracer.visit(symbol);
  tracer.visit_all(tables_->hidden_slots);
#define LOOPCAST_TRACE_NAME(field, text) names_.field.trace(tracer);
  LOOPCAST_COMMON_NAMES(LOOPCAST_TRACE_NAME)
#undef LOOPCAST_TRACE_NAME
  tracer.finish();
  tables_->inherited.fill({});
  tables_->recent_names.fill(nullptr);
  atoms_.forget_unmarked();
  heap_.sweep();
}

Completion<void> Vm::check_string_length(double length) {
  if (length > kLongestV8String) return throw_range_error("Invalid string length");
  const std::size_t most = options_.budget.heap_bytes / kMemoryPerCharacter;
  if (most == 0 || length <= static_cast<double>(most)) return {};
  return limit(say(limits::kStringTooLong, most), lifted_by("--max-memory"));
}

Completion<void> Vm::check_allocation(double bytes) {
  const std::size_t most = options_.budget.heap_bytes;
  if (most == 0 || bytes <= static_cast<double>(most)) return {};
  return limit(say(limits::kTooMuchMemory, most >> 20), lifted_by("--max-memory"));
}

Abrupt Vm::throw_stack_overflow() {
  if (interpreter_->recursion_shows_its_depth()) {
    report({Severity::kNote, "assumption", say(messages::kStackDepthDiffers), current_site().span}, true);
  }
  return throw_range_error("Maximum call stack size exceeded");
}

void Vm::enqueue(JobQueue& queue, Job* job) {
  queue.push(job);
  if (listener() != nullptr) listener()->job_queued(*job, nullptr);
}

Completion<void> Vm::run_job(Job* job) {
  const RootScope scope(*this);
  Job* outer = std::exchange(current_job_, keep(job));
  ++jobs_started_;
  charge(kStepsPerJob);
  const Completion<void> completion = [&]() -> Completion<void> {
    TRY(safepoint());
    TRY(cycle_watch_->job_starts(*job));
    if (listener() == nullptr) return job->run(*this);
    listener()->job_started(*job);
    const Completion<void> ran = job->run(*this);
    listener()->job_finished(*job);
    return ran;
  }();
  current_job_ = outer;
  return completion;
}

std::vector<Offset> Vm::suspended_awaits() const {
  std::vector<Offset> awaits;
  if (!interpreter_->has_awaits()) return awaits;
  for (Cell* cell : heap_.cells()) {
    const auto* coroutine = cell->as<Coroutine>();
    if (coroutine != nullptr && coroutine->state() == Coroutine::State::kAwaiting)
      awaits.push_back(coroutine->made_at());
  }
  std::sort(awaits.begin(), awaits.end());
  awaits.erase(std::unique(awaits.begin(), awaits.end()), awaits.end());
  return awaits;
}

Site Vm::current_site() const {
  if (!stack_is_empty()) return interpreter_->site();
  const Offset at = current_job_ != nullptr ? current_job_->made_at() : 0;
  return {{at, at}, at};
}

bool Vm::stack_is_empty() const { return interpreter_->is_idle(); }

}  // namespace loopcast
