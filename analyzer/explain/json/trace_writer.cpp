#include <algorithm>

#include "explain/json/writer.h"
#include "explain/naming.h"
#include "explain/narration.h"
#include "explain/orders.h"

namespace loopcast::results {
namespace {

Json id_json(TraceId id) { return id != kNoId ? Json(id) : Json(); }

class TraceWriter : public Writer {
 public:
  TraceWriter(const Writer& writer, const Trace& trace, const SourceMap& sources)
      : Writer(writer), trace_(trace), names_(trace, sources), passages_(narrate(trace, sources)) {}

  [[nodiscard]] Json steps() const {
    return array_of(trace_.steps,
                    [&](const TraceStep& one) { return step(one, passages_[&one - trace_.steps.data()]); });
  }
  [[nodiscard]] Json jobs() const {
    return array_of(trace_.jobs, [&](const TracedJob& one) { return job(one, &one - trace_.jobs.data()); });
  }
  [[nodiscard]] Json promises() const {
    return array_of(trace_.promises,
                    [&](const TracedPromise& one) { return promise(one, &one - trace_.promises.data()); });
  }

 private:
  [[nodiscard]] Json step(const TraceStep& step, const Passage& passage) const {
    const auto queue = [](const QueueContents& contents) {
      return Json{{"queue", contents.queue ? name_of(*contents.queue) : "waiting"},
                  {"size", contents.size},
                  {"jobs", contents.first_jobs}};
    };
    return {{"job", id_json(step.job)},
            {"phase", name_of(step.phase)},
            {"clock_ms", step.clock_ms},
            {"text", text(passage.heading)},
            {"events", array_of(passage.notes, [&](const Note& one) { return note(one); })},
            {"queues", array_of(step.queues, queue)}};
  }

  [[nodiscard]] Json note(const Note& note) const {
    if (note.event == nullptr) return {{"kind", "remark"}, {"text", text(note.text)}};
    const TraceEvent& event = *note.event;
    Json json = placed(
        {{"kind", word_for(event.kind, "printed waits queued cancelled settled remark")}, {"text", text(note.text)}},
        event.at);
    if (event.kind != TraceEvent::Kind::kRemark)
      json[std::string(word_for(event.kind, "index job job job promise"))] = event.subject;
    json["stack"] = array_of(event.stack, [&](const StackFrame& frame) {
      return placed({{"name", text(frame_name(frame))}}, frame.at);
    });
    json["depth"] = event.depth;
    return json;
  }

  [[nodiscard]] Json job(const TracedJob& job, TraceId id) const {
    return placed({{"label", text(names_.label(id))},
                   {"queue", name_of(job.queue)},
                   {"api", job.api},
                   {"hidden", job.is_hidden()},
                   {"delay_ms", job.delay_ms ? Json(*job.delay_ms) : Json()},
                   {"promise", id_json(job.promise)},
                   {"made_in", id_json(job.made_in)},
                   {"queued_in", id_json(job.queued_in)},
                   {"started_in", id_json(job.started_in)},
                   {"behind", id_json(job.behind)},
                   {"cancelled", job.is_cancelled},
                   {"prints", job.lines}},
                  job.made_at);
  }

  [[nodiscard]] Json promise(const TracedPromise& promise, TraceId id) const {
    return placed({{"label", text(names_.promise(id))},
                   {"state", word_for(promise.state, "pending fulfilled rejected")},
                   {"made_in", id_json(promise.made_in)},
                   {"made_after", notes_before(promise.made_in, promise.made_after)},
                   {"settled_in", id_json(promise.settled_in)},
                   {"settled_after", notes_before(promise.settled_in, promise.settled_after)}},
                  promise.made_at);
  }

  // Some events have no note, and some notes no event: those lead up to the next note.
  [[nodiscard]] Json notes_before(TraceId step, std::size_t events) const {
    if (step == kNoId) return {};
    const std::vector<Note>& notes = passages_[step].notes;
    const TraceEvent* end = trace_.steps[step].events.data() + events;
    const auto is_earlier = [&](const Note& note) {
      const Note* own = &note;
      while (own->event == nullptr && own != &notes.back()) ++own;
      return own->event != nullptr && own->event < end;
    };
    return std::partition_point(notes.begin(), notes.end(), is_earlier) - notes.begin();
  }

  const Trace& trace_;
  Naming names_;
  std::vector<Passage> passages_;
};

}  // namespace

Json Writer::trace(const Trace& trace) const {
  const TraceWriter writer(*this, trace, analysis_.sources());
  return {{"steps", writer.steps()},
          {"jobs", writer.jobs()},
          {"promises", writer.promises()},
          {"cut_short", trace.is_cut_short}};
}

}  // namespace loopcast::results
