#include "explain/story.h"

#include <algorithm>

#include "explain/naming.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/answer.h"
#include "source/messages/narration.h"

namespace loopcast {
namespace {

using namespace messages::narration;

constexpr std::size_t kLongestPeriod = 12;
constexpr std::size_t kRoundsKept = 2;
constexpr std::size_t kFewestRoundsFolded = 4;
constexpr std::size_t kMostChapters = 200;
constexpr std::size_t kMostLinesPerChapter = 80;

std::uint64_t key_of(const TraceEvent& event) {
  return std::uint64_t{event.at} << 8U | static_cast<unsigned>(event.kind);
}

// Two steps are alike if the same job does the same things at the same places.
std::uint64_t key_of(const Trace& trace, const TraceStep& step) {
  constexpr std::uint64_t kMultiplier = 0x100000001B3;
  std::uint64_t key = step.job != kNoId ? trace.jobs[step.job].made_at : 0;
  for (const TraceEvent& event : step.events) key = key * kMultiplier + key_of(event);
  return key;
}

class StoryTeller {
 public:
  StoryTeller(const Trace& trace, const SourceMap& sources)
      : trace_(trace), names_(trace, sources), passages_(narrate(trace, sources)) {}

  [[nodiscard]] std::vector<Chapter> chapters() const {
    std::vector<std::uint64_t> keys;
    keys.reserve(trace_.steps.size());
    for (const TraceStep& step : trace_.steps) keys.push_back(key_of(trace_, step));
    const std::vector<Fold> folds = find_folds(keys);
    auto fold = folds.begin();
    std::vector<Chapter> chapters;
    for (std::size_t step = 0; step < keys.size();) {
      if (chapters.size() >= kMostChapters && step + 1 < keys.size()) {
        chapters.push_back({.title = say(kSteps, step + 1, keys.size()), .heading = sentence(say(kMoreSteps))});
        break;
      }
      const bool is_folded = fold != folds.end() && fold->first == step;
      chapters.push_back(is_folded ? folded_chapter(*fold) : chapter(step));
      step = is_folded ? fold++->end() : step + 1;
    }
    return chapters;
  }

 private:
  [[nodiscard]] Text repeat(std::size_t rounds, const std::vector<const TraceEvent*>& events) const {
    std::vector<TraceId> lines;
    for (const TraceEvent* event : events) {
      if (event != nullptr && event->kind == TraceEvent::Kind::kPrinted) lines.push_back(event->subject);
    }
    Text again = say(kRepeats, rounds);
    if (lines.empty()) return again;
    const std::string& first = trace_.lines[lines.front()].text;
    const std::string& last = trace_.lines[lines.back()].text;
    return first == last ? again : say(kRepeatsPrinting, again, quote(first), quote(last));
  }

  [[nodiscard]] Chapter folded_chapter(const Fold& fold) const {
    std::vector<const TraceEvent*> events;
    for (std::size_t step = fold.first; step < fold.end(); ++step) {
      for (const TraceEvent& event : trace_.steps[step].events) events.push_back(&event);
    }
    return {.title = say(kSteps, fold.first + 1, fold.end()),
            .heading = sentence(repeat(fold.rounds, events)),
            .queues = queues_after(fold.end() - 1)};
  }

  [[nodiscard]] Chapter chapter(TraceId step) const {
    return {step, say(kStep, step + 1), passages_[step].heading, lines_of(passages_[step].notes), queues_after(step)};
  }

  [[nodiscard]] std::vector<StoryLine> lines_of(const std::vector<Note>& notes) const {
    std::vector<std::uint64_t> keys;
    std::vector<const TraceEvent*> events;
    for (const Note& note : notes) {
      keys.push_back(note.event != nullptr ? key_of(*note.event) : 0);
      events.push_back(note.event);
    }
    const std::vector<Fold> folds = find_folds(keys);
    auto fold = folds.begin();
    std::vector<StoryLine> lines;
    for (std::size_t at = 0; at < notes.size();) {
      if (lines.size() >= kMostLinesPerChapter && at + 1 < notes.size()) {
        lines.push_back({.text = say(kMoreEvents, notes.size() - at)});
        break;
      }
      if (fold != folds.end() && fold->first == at) {
        lines.push_back({.text = repeat(fold->rounds, {events.begin() + at, events.begin() + fold->end()})});
        at = fold++->end();
      } else {
        lines.push_back(line_of(notes[at++]));
      }
    }
    return lines;
  }

  [[nodiscard]] StoryLine line_of(const Note& note) const {
    const TraceEvent* event = note.event;
    if (event == nullptr) return {.text = note.text};
    const bool shows_stack = event->kind == TraceEvent::Kind::kPrinted && event->depth > 1;
    return {event, names_.place(event->at), note.text, shows_stack ? say(kStack, names_.stack(*event)) : Text()};
  }

  [[nodiscard]] std::vector<StoryQueue> queues_after(std::size_t step) const {
    std::vector<StoryQueue> queues;
    for (const QueueContents& contents : trace_.steps[step].queues) {
      std::vector<Text> labels;
      for (const TraceId job : contents.first_jobs) labels.push_back(names_.label(job));
      if (contents.size > labels.size()) labels.push_back(say(kMoreJobs, contents.size - labels.size()));
      const Text name = contents.queue ? queue_word(*contents.queue) : say(kWaitingJobs);
      queues.push_back({contents.queue, say(kQueueHolds, name, join(labels))});
    }
    return queues;
  }

  const Trace& trace_;
  Naming names_;
  std::vector<Passage> passages_;
};

}  // namespace

std::vector<Fold> find_folds(std::span<const std::uint64_t> keys) {
  std::vector<Fold> folds;
  for (std::size_t start = 0; start < keys.size();) {
    Fold best;
    for (std::size_t period = 1; period <= kLongestPeriod; ++period) {
      std::size_t end = start + period;
      while (end < keys.size() && keys[end] == keys[end - period]) ++end;
      const std::size_t rounds = (end - start) / period;
      if (rounds < kRoundsKept + kFewestRoundsFolded) continue;
      const Fold fold{start + kRoundsKept * period, period, rounds - kRoundsKept};
      if (fold.end() > best.end()) best = fold;
    }
    if (best.rounds != 0) folds.push_back(best);
    start = std::max(start + 1, best.end());
  }
  return folds;
}

std::vector<Text> tell_ending(const Trace& trace, const Order& order) {
  std::vector<Text> sentences;
  if (trace.is_cut_short) sentences.push_back(say(kTraceEnds, trace.limits.steps, trace.limits.events));
  const Text ending = ending_of(order);
  if (!ending.empty() || !trace.is_cut_short) {
    sentences.push_back(ending.empty() ? say(messages::answer::kEndsNormally) : ending);
  }
  return sentences;
}

Story tell_story(const Trace& trace, const SourceMap& sources, const Answer& answer, std::size_t order) {
  const auto& orders = answer.prediction.orders;
  Story story{.opening = {headline_of(answer.profile.name, answer.prediction)},
              .legend = say(kLegend),
              .chapters = StoryTeller(trace, sources).chapters()};
  if (orders.size() > 1) story.opening.push_back(title_of(answer.prediction, order));
  story.closing = tell_ending(trace, orders[order]);
  story.closing.push_back(recall_output(trace.lines));
  if (orders.size() > 1) story.closing.push_back(say(kOtherOrders, orders.size()));
  return story;
}

}  // namespace loopcast
