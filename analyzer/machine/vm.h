#pragma once

#include <array>
#include <atomic>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "machine/array.h"
#include "machine/function.h"
#include "machine/host.h"
#include "machine/job.h"
#include "source/diagnostic.h"

namespace loopcast {

class Chooser;
class CycleWatch;
class Interpreter;
class Listener;

// 0 lifts a budget.
struct Budget {
  // A call or a round of a loop is one. Jobs, memory and output count too, so that steps follow the time taken.
  std::uint64_t steps = 0;
  std::size_t heap_bytes = 0;
  const std::atomic<bool>* cancelled = nullptr;
};

// Why a run stops at once. No `catch` or `finally` sees it.
struct Abort {
  enum class Reason : std::uint8_t {
    kUnsupported,
    kLimit,
    kCancelled,
    kExit,     // The host ends the process.
    kRepeats,  // The run is shown to repeat itself for ever.
  };
  Reason reason{};
  Diagnostic diagnostic;     // Empty for kCancelled and kExit.
  bool loop_turns = false;   // For kRepeats: tasks still run, so the run is endless rather than starved.
  std::uint64_t period = 0;  // For kRepeats: the jobs in one round, or 0 for a loop inside one job.
};

struct VmOptions {
  IntrinsicSpecs intrinsics = nullptr;
  const ObjectSpec* global = nullptr;
  EngineQuirks quirks;
  Budget budget;
  Listener* listener = nullptr;
  bool stress_heap = false;  // Collects at every safepoint, for tests.
};

// clang-format off
#define LOOPCAST_COMMON_NAMES(X) \
  X(constructor, "constructor") X(done, "done") X(length, "length") X(message, "message") X(name, "name") \
  X(next, "next") X(prototype, "prototype") X(return_, "return") X(stack, "stack") X(then, "then") \
  X(value, "value")
// clang-format on

struct CommonNames {
#define LOOPCAST_NAME_FIELD(field, text) PropertyKey field;
  LOOPCAST_COMMON_NAMES(LOOPCAST_NAME_FIELD)
#undef LOOPCAST_NAME_FIELD
};

// Where a search along a chain of prototypes ended.
struct FoundProperty {
  Object* holder = nullptr;  // Null if no object of the chain has the property.
  std::uint32_t slot = Shape::kAbsent;
  Attributes attributes = 0;

  // The holder stores no such property, and its internal methods have to be asked.
  [[nodiscard]] bool is_special() const { return holder != nullptr && slot == Shape::kAbsent; }
  [[nodiscard]] bool is_accessor() const { return (attributes & kAccessor) != 0; }
  [[nodiscard]] Value stored() const { return holder != nullptr ? holder->slot(slot) : Value(); }
};

// The state of one run: its heap, builtins, stack and microtasks. Making one is cheap, since every replay does.
class Vm {
 public:
  // The host is only stored here, so it may still be under construction.
  Vm(Host& host, Chooser& chooser, const VmOptions& options);
  Vm(const Vm&) = delete;
  Vm& operator=(const Vm&) = delete;
  ~Vm();

  [[nodiscard]] Host& host() const { return host_; }
  [[nodiscard]] Chooser& chooser() const { return chooser_; }
  [[nodiscard]] Listener* listener() const { return options_.listener; }  // May be null.
  [[nodiscard]] const EngineQuirks& quirks() const { return options_.quirks; }
  [[nodiscard]] Heap& heap() { return heap_; }
  [[nodiscard]] Interpreter& interpreter() const { return *interpreter_; }

  // Making things. Each result is rooted; see heap.h.
  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    return keep(heap_.make_unrooted<T>(0, std::forward<Arguments>(arguments)...));
  }
  template <std::derived_from<Cell> T>
  T* keep(T* cell) {
    heap_.keep(cell);
    return cell;
  }
  Value keep(Value value) {
    if (value.is_cell()) heap_.keep(value.as_cell());
    return value;
  }
  String* string(std::u16string_view text);
  String* string(std::string_view utf8);
  String* substring(String* whole, std::size_t from, std::size_t count);  // As std::string::substr.
  Object* new_object() {
    return keep(Object::make_plain_unrooted(heap_, plain_shape(Intrinsic::kObjectPrototype), Object::kUsualSlots));
  }
  Object* new_object(Object* prototype);
  Array* new_array(Values elements = {});
  Array* new_array(std::initializer_list<Value> elements) {
    return new_array(Values(elements.begin(), elements.size()));
  }
  // The body reads what it captured with NativeCall::capture. `name` is a literal.
  NativeFunction* new_function(std::string_view name, std::uint8_t length, NativeBody body,
                               std::initializer_list<Value> captures = {});
  // With the `stack` and, unless it is empty, the `message`.
  ErrorObject* new_error(ErrorType type, std::string_view message);
  // The shape of an empty object that inherits from `prototype`, which may be null.
  Shape* shape_for(Object* prototype);
  Shape* shape_for(const ObjectSpec& prototype) { return shape_for(builtin(prototype)); }
  Shape* plain_shape(Intrinsic prototype) {
    Shape*& shape = plain_shapes_[static_cast<std::size_t>(prototype)];
    return shape != nullptr ? shape : shape = shape_for(intrinsic(prototype));
  }

  // Keys
  [[nodiscard]] const CommonNames& names() const { return names_; }
  PropertyKey key(std::string_view utf8);
  PropertyKey key(std::u16string_view text);
  PropertyKey key(String* string) { return keep(atoms_.key(string)); }
  PropertyKey key_for_index(std::uint64_t index);  // Any integer below 2^53.
  PropertyKey keep(PropertyKey key) { return PropertyKey(keep(key.value_)); }
  Value key_to_value(PropertyKey key);  // A string or a symbol.
  Symbol* symbol(WellKnown which);
  Symbol* registered_symbol(String* description);  // Symbol.for
  // The private symbol of this name, for state that native code keeps on objects of any class.
  Symbol* hidden_slot(std::string_view name);

  // Builtins
  Object* builtin(const ObjectSpec& spec);
  Object* intrinsic(Intrinsic which) {
    Object*& object = intrinsics_[static_cast<std::size_t>(which)];
    return object != nullptr ? object : object = builtin(options_.intrinsics(which));
  }
  // The function of the method `name` in the table, whatever JavaScript has done to the property.
  Object* original_method(const ObjectSpec& owner, std::string_view name);
  Object* original_method(Intrinsic owner, std::string_view name) {
    return original_method(options_.intrinsics(owner), name);
  }
  bool is_pristine(Intrinsic which) { return !intrinsic(which)->has(Object::kModified); }
  // No array inherits an element, so a hole reads as undefined and a store past the end meets no setter.
  [[nodiscard]] bool prototypes_have_no_elements() const { return !prototype_has_elements_; }
  Object* global() { return global_ != nullptr ? global_ : global_ = builtin(*options_.global); }
  Object* global_lexicals();
  // Between jobs, for a worker, which has a global scope of its own. The host keeps both alive.
  void use_global(Object* global, Object* lexicals) {
    global_ = global;
    global_lexicals_ = lexicals;
  }

  // Throwing. These are for the engine's own errors, whose messages read as V8's.
  Abrupt throw_value(Value exception);
  Abrupt throw_error(ErrorType type, std::string_view message);
  Abrupt throw_type_error(std::string_view message) { return throw_error(ErrorType::kType, message); }
  Abrupt throw_range_error(std::string_view message) { return throw_error(ErrorType::kRange, message); }
  // After an abrupt completion: the exception, which is then caught. It stays abrupt for an abort.
  Completion<Value> catch_exception();
  Abrupt rethrow(Value exception);                             // Keeps thrown_at().
  [[nodiscard]] Site thrown_at() const { return thrown_at_; }  // Of the latest throw.
  [[nodiscard]] bool was_last_thrown(Value value) const { return value.is(exception_) && !value.is_undefined(); }

  // Aborting
  Abrupt abort(Abort abort);
  Abrupt unsupported(std::string_view name);  // A real API or behaviour that is not modelled, at the current site.
  Abrupt unsupported(Text message, Text help = {});
  Abrupt limit(Text message, Text help = {});
  [[nodiscard]] const std::optional<Abort>& aborted() const { return abort_; }
  // Says something about the run without stopping it. `is_assumption` makes the result incomplete.
  void report(Diagnostic diagnostic, bool is_assumption = false);
  [[nodiscard]] const std::vector<Diagnostic>& reports() const { return reports_; }
  [[nodiscard]] bool has_assumed() const { return has_assumed_; }

  // Budgets. A native loop whose length the snippet controls spends a step per round.
  // charge() is for work that cannot stop where it is; the next safepoint notices.
  void charge(std::int64_t steps) { fuel_ -= steps; }
  Completion<void> spend(std::int64_t steps = 1) { return (fuel_ -= steps) > 0 ? Completion<void>() : refuel(); }
  [[nodiscard]] std::uint64_t steps_spent() const { return fuel_granted_ - fuel_; }
  [[nodiscard]] const Budget& budget() const { return options_.budget; }
  // Before native code builds something big: the RangeError of real engines, or a `limit`.
  Completion<void> check_string_length(double length);
  Completion<void> check_allocation(double bytes);
  // In native recursion that the snippet controls: the RangeError of a stack overflow.
  Completion<void> check_native_stack() {
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) > native_stack_limit_) return {};
    return throw_stack_overflow();
  }

  // Jobs
  void enqueue(JobQueue& queue, Job* job);  // Tells the listener.
  void enqueue_microtask(Job* job) { enqueue(microtasks_, job); }
  [[nodiscard]] JobQueue& microtasks() { return microtasks_; }
  // It may nest, as when a browser runs microtasks between two listeners. It leaves an exception for the host to catch.
  Completion<void> run_job(Job* job);
  [[nodiscard]] Job* current_job() const { return current_job_; }  // May be null.
  [[nodiscard]] std::uint64_t jobs_started() const { return jobs_started_; }

  // The awaits that still wait, other than those that the collector has found to be unreachable.
  [[nodiscard]] std::vector<Offset> suspended_awaits() const;

  // Where the snippet is. With no JavaScript on the stack, that is where the current job was made.
  [[nodiscard]] Site current_site() const;
  [[nodiscard]] bool stack_is_empty() const;

  // For the machine itself.
  [[nodiscard]] bool has_unknowns() const { return has_unknowns_; }
  void note_unknowns() {
    constexpr std::int64_t kStepsPerUnknown = 30;
    has_unknowns_ = true;
    charge(kStepsPerUnknown);
  }
  // A run that forks without end can be neither shown to repeat nor explored, so its forks have a limit.
  void note_fork() { ++forks_; }
  [[nodiscard]] std::uint32_t prototype_epoch() const { return prototype_epoch_; }
  void forget_inherited_properties() { ++prototype_epoch_; }
  // Searches from `prototype` upwards. The answers are cached, since most searches pass the same few prototypes.
  FoundProperty find_inherited(Object* prototype, PropertyKey key);
  Abrupt throw_stack_overflow();
  Shape* new_shape(Object* prototype) { return make<Shape>(++last_shape_id_, prototype); }
  // Apart from the shape of empty objects, so that no cache mistakes a function that still owes properties for one.
  Shape* lazy_function_shape(Intrinsic prototype) {
    Shape*& shape = lazy_function_shapes_[static_cast<std::size_t>(prototype)];
    return shape != nullptr ? shape : shape = new_shape(plain_shape(prototype)->prototype());
  }
  // Null until one has been made.
  Shape*& iterator_result_shape() { return iterator_result_shape_; }
  [[nodiscard]] CycleWatch& cycle_watch() const { return *cycle_watch_; }
  // Collects if it is time to. The interpreter must have saved its place.
  Completion<void> safepoint() { return --fuel_ > 0 && !heap_.wants_collection() ? Completion<void>() : pause(); }

 private:
  friend class Object;
  friend class Interpreter;
  struct Tables;

  Completion<void> refuel();
  Completion<void> pause();
  void collect();
  Object* make_builtin(const ObjectSpec& spec);
  Value value_of(const PropertySpec& row);
  Object* function_of(const PropertySpec& row);
  NativeFunction* new_function(const NativeFunction::Signature& signature, Values captures);

  std::int64_t fuel_ = 0;
  Heap heap_;
  Host& host_;
  Chooser& chooser_;
  VmOptions options_;
  Atoms atoms_;
  CommonNames names_;
  std::unique_ptr<Tables> tables_;
  std::unique_ptr<Interpreter> interpreter_;
  std::unique_ptr<CycleWatch> cycle_watch_;

  template <typename T>
  using PerIntrinsic = std::array<T*, static_cast<std::size_t>(Intrinsic::kCount)>;
  PerIntrinsic<Object> intrinsics_{};
  PerIntrinsic<Shape> plain_shapes_{};
  PerIntrinsic<Shape> lazy_function_shapes_{};
  std::array<Symbol*, static_cast<std::size_t>(WellKnown::kCount)> symbols_{};
  Shape* iterator_result_shape_ = nullptr;
  Shape* orphan_shape_ = nullptr;
  Object* global_ = nullptr;
  Object* global_lexicals_ = nullptr;
  std::uint32_t last_shape_id_ = 0;
  std::uint32_t prototype_epoch_ = 1;
  bool prototype_has_elements_ = false;
  bool has_unknowns_ = false;
  bool has_assumed_ = false;

  JobQueue microtasks_;
  Job* current_job_ = nullptr;
  std::uint64_t jobs_started_ = 0;
  std::uint64_t fuel_granted_ = 0;
  std::uint64_t forks_ = 0;
  std::uintptr_t native_stack_limit_;

  Value exception_;
  Site thrown_at_;
  std::optional<Abort> abort_;
  std::vector<Diagnostic> reports_;
};

// Lets go of everything that was rooted during its life.
class RootScope {
 public:
  explicit RootScope(Vm& vm) : heap_(vm.heap()), count_(heap_.root_count()) {}
  RootScope(const RootScope&) = delete;
  RootScope& operator=(const RootScope&) = delete;
  ~RootScope() { heap_.cut_roots(count_); }

 private:
  Heap& heap_;
  std::size_t count_;
};

}  // namespace loopcast
