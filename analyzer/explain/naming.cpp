#include "explain/naming.h"

#include "explain/wording.h"
#include "source/ascii.h"
#include "source/messages/naming.h"
#include "source/number_text.h"

namespace loopcast {
namespace {

using namespace messages::naming;

constexpr std::size_t kWidestName = 30;
constexpr std::size_t kMostFramesNamed = 4;

std::string short_name(std::string_view name) { return visible(shorten(name, kWidestName)); }

const Phrase& label_phrase(JobRole role) {
  switch (role) {
    case JobRole::kSubscribe: return kFirstHiddenLabel;
    case JobRole::kAdopt: return kSecondHiddenLabel;
    case JobRole::kCallThenable: return kThenableLabel;
    case JobRole::kInternal: return kInternalLabel;
    case JobRole::kRestoreResult:
    case JobRole::kCombine:
    case JobRole::kIterate: return kHiddenLabel;
    default: return kPlainLabel;
  }
}

}  // namespace

std::string Naming::place(Offset offset) const { return place_of(sources_, offset); }

std::string_view Naming::word_at(Offset offset) const {
  const SourceFile* file = sources_.file_at(offset);
  if (file == nullptr) return "";
  const std::string_view rest = file->text({offset, file->span().end});
  std::size_t length = 0;
  while (length < rest.size() && is_ascii_letter(rest[length])) ++length;
  return rest.substr(0, length);
}

const Phrase& Naming::hidden_cost(TraceId job) const {
  const TracedJob& traced = trace_.jobs[job];
  if (traced.api == "await") return kCostOfLegacyAwait;
  return word_at(traced.made_at) == "finally" ? kCostOfFinally : kCostOfResolving;
}

Text Naming::printed_by(const TracedJob& job) const {
  const Text first = quote(trace_.lines[job.lines[0]].text);
  return job.lines.size() == 1 ? first : say(kAndMoreLines, first);
}

Text Naming::paused_function(TraceId job) const {
  if (trace_.jobs[job].resumes_module) return say(kTheModule);
  const std::string& name = trace_.jobs[job].function;
  return name.empty() ? say(kAsyncCode) : say(kNamedFunction, short_name(name));
}

std::string Naming::combinator(TraceId job) const {
  const std::string_view method = word_at(trace_.jobs[job].made_at);
  return "Promise." + std::string(is_one_of(method, "race any allSettled") ? method : "all");
}

Text Naming::kind_of(TraceId job) const {
  const TracedJob& traced = trace_.jobs[job];
  switch (traced.role) {
    case JobRole::kScript: return say(kTheScript);
    case JobRole::kCallback: return say(kCallback, traced.api);
    case JobRole::kResume: return say(kRestOf, paused_function(job));
    case JobRole::kSubscribe: return say(kFirstHidden);
    case JobRole::kAdopt: return say(kSecondHidden);
    case JobRole::kCallThenable: return say(kThenableCall);
    case JobRole::kPassThrough: return say(kEmptyHandler, traced.api);
    case JobRole::kRestoreResult: return say(kHiddenOf, "finally");
    case JobRole::kCombine: return say(kHiddenOf, combinator(job));
    case JobRole::kIterate: return say(kIterationStep);
    case JobRole::kInternal: return say(kInternalStep);
  }
  return {};
}

Text Naming::job_by_place(TraceId job) const {
  const TracedJob& traced = trace_.jobs[job];
  const std::string at = place(traced.made_at);
  if (at.empty() || traced.role == JobRole::kScript) return kind_of(job);
  return say(traced.role == JobRole::kResume ? kAfterAwait : kAt, kind_of(job), at);
}

Text Naming::job(TraceId job) const {
  const TracedJob& traced = trace_.jobs[job];
  if (traced.lines.empty() || traced.role == JobRole::kScript) return job_by_place(job);
  return with_output(job, kind_of(job));
}

Text Naming::with_output(TraceId job, const Text& text) const {
  return trace_.jobs[job].lines.empty() ? text : say(kPrinting, text, printed_by(trace_.jobs[job]));
}

Text Naming::label(TraceId job) const {
  const TracedJob& traced = trace_.jobs[job];
  const std::string at = place(traced.made_at);
  const Text what = say(label_phrase(traced.role), traced.api);
  const Text name = !traced.lines.empty() ? printed_by(traced) : at.empty() ? what : say(kAt, what, at);
  return traced.delay_ms ? say(kWithDelay, name, number_to_string(*traced.delay_ms)) : name;
}

Text Naming::promise(TraceId promise) const {
  if (promise == kNoId) return say(kSomePromise);
  const TracedPromise& traced = trace_.promises[promise];
  // These make promises of their own at the same place, which a count would include.
  const bool is_numbered = traced.ordinal != 0 && traced.made_at != 0 &&
                           !is_one_of(word_at(traced.made_at), "finally await for yield all race any allSettled");
  return is_numbered ? say(kNumbered, origin_of(traced), traced.ordinal) : origin_of(traced);
}

Text Naming::origin_of(const TracedPromise& traced) const {
  if (traced.async_function && !traced.async_function->empty()) {
    return say(kPromiseOfCall, short_name(*traced.async_function));
  }
  const std::string at = place(traced.made_at);
  if (at.empty()) return say(kSomePromise);
  if (traced.async_function) return say(kPromiseOfAsync, at);
  const std::string_view word = word_at(traced.made_at);
  if (is_one_of(word, "then catch finally await")) return say(kPromiseOfMethod, word, at);
  if (is_one_of(word, "all race any allSettled")) return say(kPromiseOfMethod, "Promise." + std::string(word), at);
  return say(kPromiseMadeAt, at);
}

Text Naming::stack(const TraceEvent& event) const {
  const std::size_t shown = std::min(event.stack.size(), kMostFramesNamed);
  Text text = verbatim(event.depth > shown ? "…" : "");
  for (const StackFrame& frame : std::span(event.stack).last(shown)) {
    if (!text.empty()) text += verbatim(" › ");
    text += frame_name(frame);
  }
  return text;
}

Text frame_name(const StackFrame& frame) {
  if (frame.kind == StackFrame::Kind::kScript) return say(kScriptFrame);
  if (!frame.name.empty()) return verbatim(short_name(frame.name));
  return say(frame.kind == StackFrame::Kind::kPromiseExecutor ? kExecutorFrame : kAnonymousFrame);
}

Text queue_noun(Queue queue) {
  switch (queue) {
    case Queue::kNextTick: return say(kTickQueue);
    case Queue::kMicrotask: return say(kMicrotaskQueue);
    case Queue::kImmediate: return say(kImmediateQueue);
    case Queue::kClose: return say(kCloseQueue);
    case Queue::kFrame: return say(kFrameQueue);
    case Queue::kIdle: return say(kIdleQueue);
    default: return say(kTaskQueue);
  }
}

}  // namespace loopcast
