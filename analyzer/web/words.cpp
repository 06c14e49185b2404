#include "web/words.h"

#include <array>

#include "explain/json/writer.h"
#include "explain/orders.h"
#include "source/messages/narration.h"

namespace loopcast {
namespace {

using messages::page::Word;

constexpr std::array kAllQueues = {Queue::kScript, Queue::kNextTick,  Queue::kMicrotask, Queue::kTimer,
                                   Queue::kPoll,   Queue::kImmediate, Queue::kClose,     Queue::kTask,
                                   Queue::kFrame,  Queue::kIdle,      Queue::kExit};

}  // namespace

nlohmann::ordered_json page_words(std::span<const Word> more) {
  nlohmann::ordered_json words;
  const auto add = [&](const std::string& name, const Text& text) { words[name] = results::in_both_languages(text); };
  for (const std::span<const Word> table : {std::span<const Word>(messages::page::kWords), more}) {
    for (const Word& word : table) add(std::string(word.name), say(word.phrase, "{0}", "{1}"));
  }
  add("queue.waiting", say(messages::narration::kWaitingJobs));
  for (const Queue queue : kAllQueues) {
    add("queue." + std::string(name_of(queue)), queue_word(queue));
    add("job." + std::string(name_of(queue)), job_word(queue));
  }
  return words;
}

}  // namespace loopcast
