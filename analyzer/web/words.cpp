#include "web/words.h"

#include <array>

#include "explain/orders.h"
#include "source/messages/narration.h"
#include "source/messages/page.h"

namespace loopcast {
namespace {

using namespace messages::page;

constexpr auto kWords =
    std::to_array<std::pair<std::string_view, const Phrase*>>({{"source", &kSource},
                                                               {"console", &kConsole},
                                                               {"stack", &kStack},
                                                               {"queues", &kQueues},
                                                               {"promises", &kPromises},
                                                               {"loop", &kLoop},
                                                               {"clock", &kClock},
                                                               {"milliseconds", &kMilliseconds},
                                                               {"empty", &kEmpty},
                                                               {"noneYet", &kNoneYet},
                                                               {"more", &kMore},
                                                               {"hidden", &kHidden},
                                                               {"pending", &kPending},
                                                               {"fulfilled", &kFulfilled},
                                                               {"rejected", &kRejected},
                                                               {"stepOf", &kStepOf},
                                                               {"end", &kEnd},
                                                               {"jumpToLine", &kJumpToLine},
                                                               {"runtime", &kRuntime},
                                                               {"order", &kOrder},
                                                               {"first", &kFirst},
                                                               {"back", &kBack},
                                                               {"play", &kPlay},
                                                               {"pause", &kPause},
                                                               {"forward", &kForward},
                                                               {"last", &kLast},
                                                               {"position", &kPosition},
                                                               {"speed", &kSpeed},
                                                               {"theme", &kTheme},
                                                               {"otherLanguage", &kOtherLanguage},
                                                               {"sameAs", &kSameAs},
                                                               {"differsFrom", &kDiffersFrom},
                                                               {"notCompared", &kNotCompared},
                                                               {"firstOrder", &kFirstOrder},
                                                               {"toDifference", &kToDifference},
                                                               {"leftOut", &kLeftOut},
                                                               {"phase.script", &kScriptPhase},
                                                               {"phase.timer", &kTimerPhase},
                                                               {"phase.poll", &kPollPhase},
                                                               {"phase.immediate", &kCheckPhase},
                                                               {"phase.close", &kClosePhase},
                                                               {"phase.task", &kTaskPhase},
                                                               {"phase.frame", &kFramePhase},
                                                               {"phase.idle", &kIdlePhase},
                                                               {"phase.exit", &kExitPhase},
                                                               {"queue.waiting", &messages::narration::kWaitingJobs}});

constexpr std::array kAllQueues = {Queue::kScript, Queue::kNextTick,  Queue::kMicrotask, Queue::kTimer,
                                   Queue::kPoll,   Queue::kImmediate, Queue::kClose,     Queue::kTask,
                                   Queue::kFrame,  Queue::kIdle,      Queue::kExit};

}  // namespace

std::vector<std::pair<std::string, Text>> page_words() {
  std::vector<std::pair<std::string, Text>> words;
  words.reserve(kWords.size() + 2 * kAllQueues.size());
  for (const auto& [name, phrase] : kWords) words.emplace_back(name, say(*phrase, "{0}", "{1}"));
  for (const Queue queue : kAllQueues) {
    words.emplace_back("queue." + std::string(name_of(queue)), queue_word(queue));
    words.emplace_back("job." + std::string(name_of(queue)), job_word(queue));
  }
  return words;
}

}  // namespace loopcast
