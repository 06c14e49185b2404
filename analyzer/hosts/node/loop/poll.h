#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "hosts/clock/clock.h"
#include "machine/job.h"

namespace loopcast {

class NodeLoop;

// Work for the thread pool: requests that follow one another, each answered in a later poll phase.
struct PoolWork {
  std::uint32_t requests = 1;
  std::optional<Cost> cost;  // Of each request, if it is more than a small file operation.
};

// The poll phase: where the loop waits, and where I/O calls back.
class Poll {
 public:
  explicit Poll(NodeLoop& loop) : loop_(loop) {}

  void submit(Job* completion, const PoolWork& work);
  void post(Job* job);
  void post_after(Job* job, const Cost& latency);

  [[nodiscard]] bool empty() const { return posted_.empty() && chains_.empty() && pool_.empty() && outside_.empty(); }
  Completion<void> run_phase(bool may_block);
  void list_jobs(std::vector<const Job*>& jobs) const;
  void trace(Tracer& tracer) const;

 private:
  struct Request {
    Job* job = nullptr;
    Arrival arrival;
    Cost cost;
    std::uint32_t to_follow = 0;
    std::uint64_t number = 0;
  };
  struct Place {
    std::deque<Request>* queue = nullptr;
    std::size_t index = 0;
    [[nodiscard]] const Request& request() const { return (*queue)[index]; }
  };

  void ask_pool(Request request);
  void announce(const Job& job);
  Place earliest();
  void take(Place place);
  // Whether a request is what ends the wait.
  bool wait();

  NodeLoop& loop_;
  std::deque<Job*> posted_;
  std::deque<Request> chains_;   // Requests that others follow. Their answers run nothing of the snippet.
  std::deque<Request> pool_;     // Last requests.
  std::deque<Request> outside_;  // Events from other processes.
  std::deque<Job*> ready_;
  std::optional<Place> earliest_;
  std::uint64_t submitted_ = 0;
  std::uint64_t links_followed_ = 0;
};

}  // namespace loopcast
