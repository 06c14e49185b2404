#include "test262/workers.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace loopcast::test262 {
namespace {

constexpr unsigned kSecondsPerTask = 30;

struct Slot {
  pid_t running_in = 0;
  Result::Verdict verdict = Result::Verdict::kFailed;
  std::array<char, 240> reason{};

  void record(const Result& result) {
    verdict = result.verdict;
    result.reason.copy(reason.data(), reason.size() - 1);
    running_in = 0;
  }
};

[[noreturn]] void give_up(const char* call) {
  std::perror(call);
  std::_Exit(2);
}

// It lasts as long as the process.
template <typename T>
T* make_shared_with_children(std::size_t count) {
  void* memory = mmap(nullptr, count * sizeof(T), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) give_up("mmap");
  std::uninitialized_value_construct_n(static_cast<T*>(memory), count);
  return static_cast<T*>(memory);
}

}  // namespace

std::vector<Result> run_in_workers(std::size_t count, unsigned workers,
                                   const std::function<Result(std::size_t)>& task) {
  auto& next = *make_shared_with_children<std::atomic<std::size_t>>(1);
  Slot* slots = make_shared_with_children<Slot>(count);
  const auto start_worker = [&] {
    const pid_t child = fork();
    if (child < 0) give_up("fork");
    if (child > 0) return;
    for (std::size_t index = next++; index < count; index = next++) {
      slots[index].running_in = getpid();
      alarm(kSecondsPerTask);
      slots[index].record(task(index));
    }
    std::_Exit(0);
  };

  for (unsigned started = 0; started < workers; ++started) start_worker();
  int status = 0;
  for (pid_t ended = wait(&status); ended > 0; ended = wait(&status)) {
    for (std::size_t index = 0; index < count; ++index) {
      if (slots[index].running_in != ended) continue;
      const char* cause = WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit";
      slots[index].record({.reason = std::string("crashed: ") + cause});
      start_worker();
    }
  }

  std::vector<Result> results;
  results.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    results.push_back({slots[index].verdict, slots[index].reason.data()});
  return results;
}

}  // namespace loopcast::test262
