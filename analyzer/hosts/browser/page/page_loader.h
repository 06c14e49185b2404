#pragma once

// Builds the document from the markup and runs its scripts, up to the `load` event. A bare snippet is a script at the
// end of an empty body. https://html.spec.whatwg.org/multipage/parsing.html#the-end

#include <deque>

#include "hosts/browser/page/scripts.h"
#include "hosts/web/event_target.h"
#include "hosts/web/web_host.h"
#include "source/page.h"

namespace loopcast {

class BrowserHost;
class Node;

class PageLoader {
 public:
  explicit PageLoader(BrowserHost& host);

  void start();
  [[nodiscard]] Node& document() const { return *document_; }
  [[nodiscard]] Scripts& scripts() { return scripts_; }
  [[nodiscard]] bool is_loaded() const { return stage_ == Stage::kLoaded; }
  // Where document.write() puts its markup. Null unless the parser is waiting for a script.
  [[nodiscard]] Node* insertion_parent() const { return insertion_parent_; }
  // For a <script> that the snippet has put in the document or filled in.
  Completion<void> prepare_made_script(Node& element);
  // Something that `load` waits for.
  void begin_resource() { ++pending_resources_; }
  void end_resource();
  void trace(Tracer& tracer) const;

 private:
  enum class Stage : std::uint8_t { kParsing, kInteractive, kAwaitingContentLoaded, kContentLoaded, kLoaded };
  struct OpenElement {
    const PageNode* markup;
    Node* node;
    std::size_t next_child = 0;
  };

  Completion<void> begin();
  Completion<void> advance();
  Completion<void> parse();
  Completion<void> finish();
  Completion<void> run_snippet(Node& element);
  Completion<void> prepare_parsed_script(Node& element, const PageNode& markup);
  Completion<void> execute(Node& element);
  void execute_when_fetched(Node& element);
  // The page goes on in a later task, after the element's script has arrived if it is a file.
  void wait_for(Node& element);
  void post_step(StepJob::Step step, Node& element);
  Completion<void> set_ready_state(std::string_view state);
  Completion<void> fire(EventTarget& target, const JobKind& kind, bool bubbles = false);

  BrowserHost& host_;
  Scripts scripts_;
  std::optional<PageNode> markup_;
  Node* document_ = nullptr;
  std::vector<OpenElement> open_;
  Node* blocking_ = nullptr;  // What the page waits for. If it is a script that has not run, it runs then.
  Node* insertion_parent_ = nullptr;
  std::deque<Node*> deferred_;
  std::size_t pending_resources_ = 0;
  Stage stage_ = Stage::kParsing;
};

// The user's clicks, each some time after the one before.
void post_user_clicks(Vm& vm);

}  // namespace loopcast
