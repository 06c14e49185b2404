#pragma once

#include <array>

#include "hosts/run.h"
#include "machine/vm.h"

namespace loopcast {

namespace jobs {
inline constexpr JobKind kScript{Queue::kScript, "script"};
}  // namespace jobs

// What Node's host and the browsers' share: the machine, the clock, the log and the end of the run.
class RuntimeHost : public Host {
 public:
  RuntimeHost(const RuntimeHost&) = delete;
  RuntimeHost& operator=(const RuntimeHost&) = delete;
  static RuntimeHost& of(const Vm& vm) { return static_cast<RuntimeHost&>(vm.host()); }

  Outcome run();  // Once.

  [[nodiscard]] Vm& vm() { return vm_; }
  [[nodiscard]] Clock& clock() { return clock_; }
  [[nodiscard]] Subject& subject() const { return setup_.subject; }
  [[nodiscard]] const Profile& profile() const { return setup_.profile; }
  [[nodiscard]] const RunOptions& options() const { return setup_.options; }

  // One line of the log; `text` has no final newline. It is abrupt only when the output is past its budget.
  Completion<void> print(Stream stream, std::string text);
  // As process.stdout.write does. What follows on that stream continues the line, until a newline ends it.
  Completion<void> write(Stream stream, std::string_view text);
  // What the runtime itself says about something at `site`, such as an uncaught error.
  void report(std::string text, const Site& site);
  virtual Completion<void> warn(std::string_view message);  // Of a misuse of the console.

  // Whether the program parses on this runtime. If not, throws the SyntaxError and says which syntax is missing.
  Completion<void> check_syntax(const Program& program);

  // At a natural end, when nothing is left that could resume them.
  void point_out_suspended_awaits();

  // These only tell the listener, if there is one.
  void enter_phase(Queue phase);
  template <typename... Arguments>
  void remark(const Phrase& phrase, const Arguments&... arguments) {
    if (vm_.listener() != nullptr) tell_remark(say(phrase, arguments...));
  }

  [[nodiscard]] std::size_t output_size() const override { return output_bytes_; }
  [[nodiscard]] bool has_task_waiting_since(std::uint64_t job_number) const override;
  Timeline* timeline() override { return &clock_; }
  [[nodiscard]] NameStatus name_status(std::string_view owner, std::string_view name) const override;
  Completion<Value> read_undefined_global(Vm& vm, std::string_view name) override;

 protected:
  RuntimeHost(const RunSetup& setup, const ObjectSpec& global);
  ~RuntimeHost() = default;

  // Runs the snippet until nothing is left to do. It is abrupt only on an abort, which run() turns into the End.
  virtual Completion<void> run_loop() = 0;
  virtual Completion<void> check_write() { return {}; }  // Before anything is printed.
  // A job has thrown. Node ends the process unless a listener takes it; a browser reports it and goes on.
  virtual Completion<void> report_exception(Value exception, const Site& thrown_at) = 0;
  // The jobs outside the microtask queue that are still to run, to name what a starved run never gets to.
  [[nodiscard]] virtual std::vector<const Job*> waiting_jobs() const = 0;

  // Runs any job, charges its cost and reports what it throws. False if it threw; abrupt only on an abort.
  Completion<bool> run_job(Job* job);
  Completion<void> run_microtasks();
  // Ends the run at once.
  Abrupt end_run(End end, int exit_code);

 private:
  void tell_remark(const Text& remark);
  Completion<void> append(Stream stream, std::string text, bool ends_line);
  void add_line(std::string text, Stream stream, const Site& site);
  void settle_abort(const Abort& abort);
  void name_starved_jobs();

  RunSetup setup_;
  Vm vm_;
  Clock clock_;
  Outcome outcome_;
  std::size_t output_bytes_ = 0;
  std::array<std::optional<std::size_t>, 2> open_lines_;  // By stream.
  const Job* thrower_ = nullptr;                          // The job whose exception is being reported.
  std::size_t writes_ = 0;
  std::uint32_t warm_queues_ = 0;
  std::optional<Diagnostic> undefined_name_;  // The latest, in case its ReferenceError goes uncaught.
};

}  // namespace loopcast
