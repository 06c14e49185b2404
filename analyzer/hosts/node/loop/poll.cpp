#include "hosts/node/loop/poll.h"

#include <algorithm>

#include "hosts/node/loop/node_loop.h"
#include "machine/listener.h"
#include "source/messages/timing.h"

namespace loopcast {
namespace {

namespace words = messages::timing;

constexpr std::size_t kThreads = 4;
constexpr std::size_t kEarlyLinks = 3;

constexpr Question kByNumber{words::kFirstNumberDoneEarlier, words::kSecondNumberDoneEarlier};

}  // namespace

void Poll::announce(const Job& job) {
  if (Listener* listener = loop_.vm().listener()) listener->job_queued(job, nullptr);
}

void Poll::submit(Job* completion, const PoolWork& work) {
  const Costs& costs = loop_.profile().costs;
  if (submitted_ == 0) loop_.clock().spend_on_first_use(costs.start_pool);
  ask_pool({.job = completion,
            .cost = work.cost.value_or(costs.pool_request),
            .to_follow = work.requests - 1,
            .number = ++submitted_});
  announce(*completion);
}

void Poll::ask_pool(Request request) {
  Clock& clock = loop_.clock();
  // With every thread busy, it starts when one is free.
  request.arrival = pool_.size() >= kThreads ? clock.expect_after(pool_[pool_.size() - kThreads].arrival, request.cost)
                                             : clock.expect_after(request.arrival, request.cost);
  clock.spend(loop_.profile().costs.ask_pool);
  (request.to_follow != 0 ? chains_ : pool_).push_back(request);
  if (request.to_follow == 0) earliest_.reset();
}

void Poll::post(Job* job) {
  posted_.push_back(job);
  announce(*job);
}

void Poll::post_after(Job* job, const Cost& latency) {
  outside_.push_back({.job = job, .arrival = loop_.clock().expect(latency)});
  earliest_.reset();
  announce(*job);
}

// Only a request that has a thread can be the next to finish.
Poll::Place Poll::earliest() {
  if (earliest_) return *earliest_;
  const auto consider = [&](Place place) {
    if (earliest_) {
      const Request& best = earliest_->request();
      const Request& other = place.request();
      const Question question{
          words::kFirstDoneEarlier,   words::kSecondDoneEarlier, best.job->made_at(), other.job->made_at(), &kByNumber,
          {best.number, other.number}};
      if (loop_.clock().arrives_before(best.arrival, other.arrival, question)) return;
    }
    earliest_ = place;
  };
  for (std::size_t index = 0; index < std::min(pool_.size(), kThreads); ++index) consider({&pool_, index});
  if (!outside_.empty()) consider({&outside_, 0});
  return *earliest_;
}

void Poll::take(Place place) {
  ready_.push_back(place.request().job);
  place.queue->erase(place.queue->begin() + static_cast<std::ptrdiff_t>(place.index));
  earliest_.reset();
}

bool Poll::wait() {
  Timers& timers = loop_.timers();
  bool request_is_first = !empty();
  if (request_is_first && !timers.empty()) {
    const Request& request = earliest().request();
    const TimerList& list = timers.earliest();
    const Question question{words::kDoneBeforeTimer, words::kTimerBeforeDone, request.job->made_at(), place_of(list)};
    request_is_first = loop_.clock().arrives_before(request.arrival, list.expiry, question);
  }
  if (request_is_first) {
    loop_.clock().sleep_until(earliest().request().arrival);
  } else {
    timers.sleep_until_due();
  }
  return request_is_first;
}

Completion<void> Poll::run_phase(bool may_block) {
  if (may_block && posted_.empty() && chains_.empty()) {
    if (!wait()) return {};
    take(earliest());
  }
  ready_.insert(ready_.end(), posted_.begin(), posted_.end());
  posted_.clear();
  while (!pool_.empty() || !outside_.empty()) {
    const Request& request = earliest().request();
    const Question question{words::kDoneByPoll, words::kNotDoneByPoll, request.job->made_at()};
    if (!loop_.clock().has_arrived(request.arrival, question)) break;
    take(earliest());
  }
  // A chain advances by one request in each turn. If a request is late, so is the chain's last.
  for (std::size_t count = chains_.size(); count != 0; --count) {
    Request request = chains_.front();
    chains_.pop_front();
    --request.to_follow;
    if (++links_followed_ <= kEarlyLinks) loop_.clock().spend(loop_.profile().costs.early_request);
    ask_pool(request);
  }

  if (!ready_.empty()) loop_.enter_phase(Queue::kPoll);
  while (!ready_.empty()) {
    Job* const job = ready_.front();
    ready_.pop_front();
    TRY(loop_.run_and_drain(job));
  }
  return {};
}

void Poll::list_jobs(std::vector<const Job*>& jobs) const {
  jobs.insert(jobs.end(), ready_.begin(), ready_.end());
  jobs.insert(jobs.end(), posted_.begin(), posted_.end());
  for (const std::deque<Request>* queue : {&chains_, &pool_, &outside_}) {
    for (const Request& request : *queue) jobs.push_back(request.job);
  }
}

void Poll::trace(Tracer& tracer) const {
  std::vector<const Job*> jobs;
  list_jobs(jobs);
  for (const Job* job : jobs) tracer.visit(job);
}

}  // namespace loopcast
