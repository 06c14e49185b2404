#include "explain/story_formats.h"

#include <set>

#include "explain/naming.h"
#include "explain/orders.h"
#include "explain/wording.h"
#include "source/messages/narration.h"

namespace loopcast {
namespace {

using namespace messages::narration;

// https://mermaid.js.org/syntax/sequenceDiagram.html#entity-codes-to-escape-characters
std::string mermaid_text(const std::string& text) {
  std::string escaped;
  for (const char byte : visible(text)) {
    const bool is_special = std::string_view("#;%<>&`${}\\").find(byte) != std::string_view::npos;
    escaped += is_special ? "#" + std::to_string(byte) + ";" : std::string(1, byte);
  }
  return escaped;
}

class Diagram {
 public:
  Diagram(const Trace& trace, const SourceMap& sources, Language language)
      : trace_(trace), names_(trace, sources), language_(language) {}

  void add(const Chapter& chapter) {
    if (chapter.step == kNoId) return note(say(kQueueHolds, chapter.title, chapter.heading));
    const TraceId job = trace_.job_in(chapter.step);
    if (job != kNoId && trace_.jobs[job].queued_in != kNoId && trace_.jobs[job].started_in == chapter.step) {
      arrow(participant(job) + "->>stack", say(kQueueHolds, chapter.title, names_.label(job)));
    } else {
      note(job != kNoId ? say(kQueueHolds, chapter.title, names_.job_by_place(job)) : chapter.title);
    }
    for (const StoryLine& line : chapter.lines) add(line);
  }

  [[nodiscard]] std::string finish() const {
    std::string diagram = "```mermaid\nsequenceDiagram\n" + declare("stack", say(kCallStack));
    for (const Queue queue : queues_) diagram += declare(id_of(queue), queue_word(queue));
    return diagram + declare("console", say(kConsole)) + body_ + "```\n";
  }

 private:
  static std::string id_of(Queue queue) { return std::string(name_of(queue)) + "_queue"; }

  void add(const StoryLine& line) {
    if (line.event == nullptr) return note(line.text);
    const TraceId subject = line.event->subject;
    switch (line.event->kind) {
      case TraceEvent::Kind::kPrinted: return arrow("stack->>console", quote(trace_.lines[subject].text));
      case TraceEvent::Kind::kQueued: return arrow("stack--)" + participant(subject), names_.label(subject));
      case TraceEvent::Kind::kCancelled: return arrow("stack--x" + participant(subject), names_.label(subject));
      default: return;
    }
  }

  std::string participant(TraceId job) { return id_of(*queues_.insert(trace_.jobs[job].queue).first); }
  [[nodiscard]] std::string declare(const std::string& id, const Text& name) const {
    return "  participant " + id + " as " + name.in(language_) + "\n";
  }
  void arrow(const std::string& route, const Text& label) {
    body_ += "  " + route + ": " + mermaid_text(label.in(language_)) + "\n";
  }
  void note(const Text& text) { arrow("Note over stack,console", text); }

  const Trace& trace_;
  Naming names_;
  Language language_;
  std::set<Queue> queues_;
  std::string body_;
};

}  // namespace

std::string markdown_text(const std::string& text) {
  std::string escaped;
  for (const char byte : visible(text)) {
    if (std::string_view("\\`*_[]<>&|~$").find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string to_markdown(const Story& story, Language language) {
  const auto text = [&](const Text& prose) { return markdown_text(prose.in(language)); };
  std::string markdown;
  for (const Text& line : story.opening) markdown += "**" + text(line) + "**\n\n";
  markdown += text(story.legend) + "\n\n";
  for (const Chapter& chapter : story.chapters) {
    markdown += "**" + text(chapter.title) + "** " + text(chapter.heading) + "\n\n";
    for (const StoryLine& line : chapter.lines) {
      markdown += "- " + (line.place.empty() ? "" : markdown_text(line.place) + " ") + text(line.text);
      markdown += line.stack.empty() ? "\n" : " (" + text(line.stack) + ")\n";
    }
    if (!chapter.lines.empty()) markdown += "\n";
    for (const StoryQueue& queue : chapter.queues) {
      markdown += "> " + text(queue.text) + (&queue == &chapter.queues.back() ? "\n\n" : "\\\n");
    }
  }
  for (const Text& line : story.closing) markdown += text(line) + (&line == &story.closing.back() ? "\n" : "\n\n");
  return markdown;
}

std::string to_mermaid(const Story& story, const Trace& trace, const SourceMap& sources, Language language) {
  Diagram diagram(trace, sources, language);
  for (const Chapter& chapter : story.chapters) diagram.add(chapter);
  return diagram.finish();
}

}  // namespace loopcast
