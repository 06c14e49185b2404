#include "lsp/server.h"

#include <poll.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "lsp/findings.h"
#include "lsp/framing.h"
#include "lsp/uris.h"
#include "lsp/write_all.h"
#include "source/ascii.h"
#include "source/messages/editor.h"

namespace loopcast::lsp {
namespace {

using namespace messages::editor;

constexpr std::string_view kNull = "null";
constexpr int kNoInput = -1;

}  // namespace

Server::Server(int output, ServerOptions options)
    : output_(output), options_(std::move(options)), preferences_(options_.preferences) {}

void Server::receive(const Message& message) {
  if (message.error) {
    refuse(message.id, *message.error, say(message.error == ErrorCode::kParseError ? kUnreadable : kNotARequest));
  } else if (message.method == "exit") {
    stage_ = stage_ == Stage::kShutDown ? Stage::kExited : Stage::kAbandoned;
  } else if (message.method.empty()) {
    return;  // We ask nothing whose response matters.
  } else if (stage_ == (message.method == "initialize" ? Stage::kNew : Stage::kServing)) {
    dispatch(message);
  } else if (!message.id.empty()) {
    refuse(message.id, stage_ == Stage::kNew ? ErrorCode::kNotInitialized : ErrorCode::kInvalidRequest,
           say(kOutOfTurn, message.method));
  }
}

void Server::dispatch(const Message& message) {
  struct Method {
    std::string_view name;
    bool is_request;
    void (Server::*serve)(const Message&);
  };
  static constexpr std::array<Method, 11> kMethods = {{
      {"initialize", true, &Server::initialize},
      {"shutdown", true, &Server::shut_down},
      {"workspace/didChangeConfiguration", false, &Server::configure},
      {"textDocument/didOpen", false, &Server::open},
      {"textDocument/didChange", false, &Server::change},
      {"textDocument/didClose", false, &Server::close},
      {"textDocument/inlayHint", true, &Server::give_hints},
      {"textDocument/hover", true, &Server::give_hover},
      {"textDocument/codeAction", true, &Server::give_actions},
      {"workspace/executeCommand", true, &Server::run_command},
      {"loopcast/stepperPage", true, &Server::give_page},
  }};
  const bool is_request = !message.id.empty();
  for (const Method& method : kMethods) {
    if (method.name == message.method && method.is_request == is_request) return (this->*method.serve)(message);
  }
  if (is_request) refuse(message.id, ErrorCode::kMethodNotFound, say(kNoSuchMethod, message.method));
}

void Server::initialize(const Message& message) {
  stage_ = Stage::kServing;
  client_ = message.client;
  if (client_.locale.starts_with("zh")) options_.preferences.language = preferences_.language = Language::kChinese;
  send(response(message.id, initialize_result()));
  configure(message);
}

void Server::shut_down(const Message& message) {
  finish();
  stage_ = Stage::kShutDown;
  send(response(message.id, kNull));
}

void Server::configure(const Message& message) {
  if (message.language) {
    preferences_.language = message.language == "en"   ? Language::kEnglish
                            : message.language == "zh" ? Language::kChinese
                                                       : options_.preferences.language;
  }
  if (message.runtime) {
    const std::string name = to_ascii_lower(trim_ascii(*message.runtime));
    const Profile* runtime = find_profile(name);
    if (runtime == nullptr && !name.empty() && name != "auto") tell_user(Severity::kWarning, say(kNoSuchRuntime, name));
    preferences_.runtime = runtime != nullptr ? runtime : options_.preferences.runtime;
  }
  if (!message.language && !message.runtime) return;
  for (auto& [uri, document] : documents_) {
    stop_review(document);
    document.owes_refresh = true;
    start_review(document);
  }
}

void Server::open(const Message& message) {
  if (message.uri.empty() || !message.text)
    return refuse("", ErrorCode::kInvalidParams, say(kBadParams, message.method));
  Document& document = documents_[message.uri];
  stop_review(document);
  document.uri = message.uri;
  document.path = path_of_document(message.uri, message.language_id);
  document.version = message.version;
  document.buffer = Buffer(*message.text);
  document.hints = {};
  start_review(document);
}

void Server::change(const Message& message) {
  Document* document = document_for(message, message.changes.has_value());
  if (document == nullptr || !message.changes) return;
  stop_review(*document);
  Buffer& buffer = document->buffer;
  for (const Change& change : *message.changes) {
    document->hints.follow(buffer.replace(change.range ? buffer.span_of(*change.range) : buffer.span(), change.text));
  }
  document->version = message.version;
  start_review(*document);
}

void Server::close(const Message& message) {
  Document* document = document_for(message, true);
  if (document == nullptr) return;
  stop_review(*document);
  send(notification("textDocument/publishDiagnostics",
                    diagnostics_params(document->buffer, message.uri, document->version, {}, preferences_.language)));
  documents_.erase(message.uri);
}

void Server::give_hints(const Message& message) {
  Document* document = document_for(message, true);
  if (document == nullptr) return;
  const Span wanted = message.range ? document->buffer.span_of(*message.range) : document->buffer.span();
  document->hint_requests.push_back({message.id, wanted, Clock::now() + options_.hint_patience});
  if (document->has_fresh_hints) answer_hint_requests(*document);
}

void Server::give_hover(const Message& message) {
  Document* document = document_for(message, message.position.has_value());
  if (document == nullptr) return;
  const Offset offset = document->buffer.offset_of(message.position.value_or(Position()));
  consult(*document, message.id, [this, offset, id = message.id](Review& review) {
    return [this, id, hover = hover_at(review, offset)](Document& asked) {
      send(hover ? response(id, hover_result(asked.buffer, *hover)) : response(id, kNull));
    };
  });
}

void Server::give_actions(const Message& message) {
  Document* document = document_for(message, message.range.has_value());
  if (document == nullptr) return;
  const Offset offset = document->buffer.offset_of(message.range.value_or(Range()).start);
  consult(*document, message.id, [this, offset, message](Review& review) {
    return [this, message, actions = actions_at(review, offset)](Document& asked) {
      send(response(message.id, actions_result(asked.buffer, message, actions)));
    };
  });
}

void Server::give_page(const Message& message) {
  with_page(message, [this, id = message.id](const std::string& page) { send(response(id, json_string(page))); });
}

void Server::run_command(const Message& message) {
  if (message.command != kStepperCommand) {
    return refuse(message.id, ErrorCode::kInvalidParams, say(kNoSuchMethod, message.command));
  }
  with_page(message, [this, id = message.id](const std::string& page) { show_page(id, page); });
}

void Server::with_page(const Message& message, std::function<void(const std::string& page)> use) {
  Document* document = document_for(message, true);
  if (document == nullptr) return;
  const Offset offset = document->buffer.offset_of(message.position.value_or(Position()));
  consult(*document, message.id, [this, offset, id = message.id, use = std::move(use)](Review& review) {
    return [this, id, use, page = stepper_page_at(review, offset)](Document& /*asked*/) {
      return page ? use(*page) : refuse(id, ErrorCode::kRequestFailed, say(kNothingToStep));
    };
  });
}

void Server::show_page(const std::string& id, const std::string& page) {
  const std::optional<std::string> path = pages_.write(page);
  if (!path) return refuse(id, ErrorCode::kRequestFailed, say(kCannotWritePage, std::strerror(errno)));
  const std::string uri = uri_of_file(*path);
  if (client_.shows_documents) {
    send(request(++requests_sent_, "window/showDocument", show_document_params(uri)));
  } else {
    tell_user(Severity::kNote, say(kOpenPage, uri));
  }
  send(response(id, json_string(uri)));
}

void Server::consult(Document& document, const std::string& id, std::function<Delivery(Review&)> work) {
  ++tasks_under_way_;
  Task task = [this, id, uri = document.uri, review = document.review, work = std::move(work)] {
    Delivery deliver = review->is_cancelled() ? Delivery() : work(*review);
    inbox_.add([this, id, uri, review, deliver = std::move(deliver)] {
      --tasks_under_way_;
      // A review is cancelled before its document changes or goes.
      if (!review->is_cancelled()) return deliver(documents_.at(uri));
      if (!id.empty()) send(response(id, kNull));
    });
  };
  // Without a thread it waits until the input at hand is read, so that a later edit can still cancel it.
  if (!document.worker.has_thread()) return inbox_.add(std::move(task));
  document.worker.add(std::move(task));
}

void Server::start_review(Document& document) {
  document.review = std::make_shared<Review>(document.path, document.buffer.text(), preferences_,
                                             is_local_file(document.uri) ? options_.read_import : nullptr);
  document.has_fresh_hints = false;
  document.findings_due = Clock::now() + options_.typing_pause;
  consult(document, "", [this](Review& review) {
    return [this, hints = hints_of(review)](Document& reviewed) mutable {
      hints.fill_in_from(reviewed.hints);
      reviewed.hints = std::move(hints);
      reviewed.has_fresh_hints = true;
      answer_hint_requests(reviewed);
      if (std::exchange(reviewed.owes_refresh, false) && client_.refreshes_hints) {
        send(request(++requests_sent_, "workspace/inlayHint/refresh"));
      }
    };
  });
}

void Server::stop_review(Document& document) {
  if (document.review) document.review->cancel();
  answer_hint_requests(document);
}

void Server::answer_hint_requests(Document& document) {
  for (const HintRequest& asked : std::exchange(document.hint_requests, {})) {
    send(response(asked.id, hints_result(document.buffer, document.hints, asked.wanted, preferences_.language)));
    document.owes_refresh = document.owes_refresh || !document.has_fresh_hints;
  }
}

void Server::publish_findings(Document& document) {
  document.findings_due.reset();
  consult(document, "", [this](Review& review) {
    return [this, findings = findings_of(review)](Document& reviewed) {
      send(notification(
          "textDocument/publishDiagnostics",
          diagnostics_params(reviewed.buffer, reviewed.uri, reviewed.version, findings, preferences_.language)));
    };
  });
}

bool Server::work_until_readable(int input) { return wait(input, Clock::time_point::max()); }

bool Server::wait(int input, Clock::time_point latest) {
  for (const auto& [uri, document] : documents_) {
    latest = std::min(latest, document.findings_due.value_or(latest));
    if (!document.hint_requests.empty()) latest = std::min(latest, document.hint_requests[0].due);
  }
  if (!inbox_.is_empty()) latest = Clock::now();
  const std::int64_t timeout = std::chrono::ceil<std::chrono::milliseconds>(latest - Clock::now()).count();
  std::array<pollfd, 2> watched = {{{input, POLLIN}, {inbox_.descriptor(), POLLIN}}};
  poll(watched.data(), watched.size(), static_cast<int>(std::clamp<std::int64_t>(timeout, 0, INT32_MAX)));

  inbox_.run_all();
  const Clock::time_point now = Clock::now();
  for (auto& [uri, document] : documents_) {
    if (document.findings_due && *document.findings_due <= now) publish_findings(document);
    if (!document.hint_requests.empty() && document.hint_requests[0].due <= now) answer_hint_requests(document);
  }
  return watched[0].revents != 0;
}

void Server::finish() {
  for (auto& [uri, document] : documents_) {
    if (document.findings_due) publish_findings(document);
  }
  const Clock::time_point latest = Clock::now() + options_.parting_patience;
  while (is_running() && tasks_under_way_ > 0 && Clock::now() < latest) wait(kNoInput, latest);
  for (auto& [uri, document] : documents_) stop_review(document);
  documents_.clear();
  while (!inbox_.is_empty()) inbox_.run_all();
}

Server::Document* Server::document_for(const Message& message, bool has_parameters) {
  const auto found = documents_.find(message.uri);
  if (message.uri.empty() || !has_parameters) {
    refuse(message.id, ErrorCode::kInvalidParams, say(kBadParams, message.method));
  } else if (found != documents_.end()) {
    return &found->second;
  } else if (!message.id.empty()) {
    send(response(message.id, kNull));
  }
  return nullptr;
}

void Server::send(const std::string& body) {
  if (!write_all(output_, framed(body))) stage_ = Stage::kAbandoned;
}

void Server::refuse(const std::string& id, ErrorCode code, const Text& why) {
  send(error_response(id, code, why.in(preferences_.language)));
}

void Server::tell_user(Severity severity, const Text& text) {
  send(notification("window/showMessage", show_message_params(severity, text.in(preferences_.language))));
}

}  // namespace loopcast::lsp
