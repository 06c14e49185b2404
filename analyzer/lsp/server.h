#pragma once

// The state of one connection. Only the thread that reads the input touches it.

#include <map>

#include "lsp/page_folder.h"
#include "lsp/protocol.h"
#include "lsp/serve.h"
#include "lsp/worker.h"

namespace loopcast::lsp {

class Server {
 public:
  Server(int output, ServerOptions options);

  void receive(const Message& message);
  // Sleeps until something happens, and deals with it. True if that is input.
  bool work_until_readable(int input);
  // Answers what is still open, for a short while, and closes every document.
  void finish();

  [[nodiscard]] bool is_running() const { return stage_ != Stage::kExited && stage_ != Stage::kAbandoned; }
  [[nodiscard]] bool has_ended_well() const { return stage_ != Stage::kAbandoned; }

 private:
  using Clock = std::chrono::steady_clock;
  enum class Stage : std::uint8_t { kNew, kServing, kShutDown, kExited, kAbandoned };

  struct HintRequest {
    std::string id;
    Span wanted;
    Clock::time_point due;
  };

  // Each has a thread, so that a slow one holds up no other.
  struct Document {
    std::string uri;
    std::string path;
    std::int64_t version = 0;
    Buffer buffer{""};
    std::shared_ptr<Review> review;  // Of the text as it is now.
    Hints hints;
    bool has_fresh_hints = false;
    bool owes_refresh = false;
    std::vector<HintRequest> hint_requests;
    std::optional<Clock::time_point> findings_due;
    Worker worker;
  };

  // What to do with a result, back on this thread.
  using Delivery = std::function<void(Document&)>;

  void dispatch(const Message& message);
  void initialize(const Message& message);
  void shut_down(const Message& message);
  void configure(const Message& message);
  void open(const Message& message);
  void change(const Message& message);
  void close(const Message& message);
  void give_hints(const Message& message);
  void give_hover(const Message& message);
  void give_actions(const Message& message);
  void give_page(const Message& message);
  void run_command(const Message& message);

  // Runs `work` on the document's thread. If an edit overtakes it, the request with this `id` gets null.
  void consult(Document& document, const std::string& id, std::function<Delivery(Review&)> work);
  void start_review(Document& document);
  void stop_review(Document& document);
  void answer_hint_requests(Document& document);
  void publish_findings(Document& document);
  void with_page(const Message& message, std::function<void(const std::string& page)> use);
  void show_page(const std::string& id, const std::string& page);
  bool wait(int input, Clock::time_point latest);

  // Null, after the right reply, for a request that lacks parameters or names a document that is not open.
  Document* document_for(const Message& message, bool has_parameters);
  void send(const std::string& body);
  void refuse(const std::string& id, ErrorCode code, const Text& why);
  void tell_user(Severity severity, const Text& text);

  int output_;
  ServerOptions options_;
  Preferences preferences_;
  ClientAbilities client_;
  Stage stage_ = Stage::kNew;
  std::uint64_t requests_sent_ = 0;
  std::size_t tasks_under_way_ = 0;
  PageFolder pages_;
  Inbox inbox_;
  std::map<std::string, Document> documents_;
};

}  // namespace loopcast::lsp
