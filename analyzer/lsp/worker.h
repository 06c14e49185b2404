#pragma once

// Analysis runs beside the thread that talks to the editor, and hands its results back to it.

#include <pthread.h>

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

namespace loopcast::lsp {

using Task = std::function<void()>;

// A thread with a stack as large as the main one's, which the machine's depth guards assume.
class Worker {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Waits for every task, so cancel them first.
  ~Worker();

  // False where no thread could be started, as in WebAssembly.
  [[nodiscard]] bool has_thread() const { return has_thread_; }
  void add(Task task);

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> tasks_;
  bool is_closing_ = false;
  bool has_thread_ = false;
  pthread_t thread_{};
};

// Tasks for a thread that sleeps in poll().
class Inbox {
 public:
  Inbox();
  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;
  ~Inbox();

  // Readable while a task waits.
  [[nodiscard]] int descriptor() const { return pipe_[0]; }
  [[nodiscard]] bool is_empty();
  void add(Task task);
  void run_all();

 private:
  std::mutex mutex_;
  std::vector<Task> tasks_;
  std::array<int, 2> pipe_{-1, -1};
};

}  // namespace loopcast::lsp
