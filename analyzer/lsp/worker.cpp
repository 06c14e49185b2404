#include "lsp/worker.h"

#include <unistd.h>

#include <tuple>
#include <utility>

namespace loopcast::lsp {
namespace {

constexpr std::size_t kStackBytes = std::size_t{8} << 20;

}  // namespace

Worker::Worker() {
  const auto start = [](void* worker) -> void* {
    static_cast<Worker*>(worker)->run();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  has_thread_ = pthread_create(&thread_, &attributes, start, this) == 0;
  pthread_attr_destroy(&attributes);
}

Worker::~Worker() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  changed_.notify_one();
  if (has_thread_) pthread_join(thread_, nullptr);
}

void Worker::add(Task task) {
  {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
  }
  changed_.notify_one();
}

void Worker::run() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closing_ || !tasks_.empty(); });
    if (tasks_.empty()) return;
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
  }
}

Inbox::Inbox() { std::ignore = pipe(pipe_.data()); }

Inbox::~Inbox() {
  for (const int end : pipe_) close(end);
}

bool Inbox::is_empty() {
  const std::lock_guard lock(mutex_);
  return tasks_.empty();
}

void Inbox::add(Task task) {
  const std::lock_guard lock(mutex_);
  if (tasks_.empty()) std::ignore = write(pipe_[1], "!", 1);
  tasks_.push_back(std::move(task));
}

void Inbox::run_all() {
  std::unique_lock lock(mutex_);
  const std::vector<Task> tasks = std::exchange(tasks_, {});
  char bell = 0;
  if (!tasks.empty()) std::ignore = read(pipe_[0], &bell, 1);
  lock.unlock();
  for (const Task& task : tasks) task();
}

}  // namespace loopcast::lsp
