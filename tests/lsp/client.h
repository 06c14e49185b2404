#pragma once

// Talks to a server on another thread, as an editor would.

#include <gtest/gtest.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "lsp/framing.h"
#include "lsp/serve.h"
#include "lsp/write_all.h"

namespace loopcast::lsp {

using Json = nlohmann::json;

inline Json at(int line, int character) { return {{"line", line}, {"character", character}}; }
inline Json from_to(const Json& start, const Json& end) { return {{"start", start}, {"end", end}}; }

// No test depends on how fast the machine is.
inline ServerOptions patient_options() { return {.hint_patience = std::chrono::minutes(1)}; }

class Client {
 public:
  explicit Client(const ServerOptions& options = patient_options()) {
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends_.data());
    server_ = std::thread([this, options] { has_ended_well_ = serve(ends_[1], ends_[1], options); });
  }
  ~Client() {
    hang_up();
    for (const int end : ends_) close(end);
  }

  bool hang_up() {
    shutdown(ends_[0], SHUT_WR);
    if (server_.joinable()) server_.join();
    return has_ended_well_;
  }

  void send_bytes(std::string_view bytes) { write_all(ends_[0], bytes); }
  void notify(const std::string& method, const Json& params) {
    send_bytes(framed(Json{{"jsonrpc", "2.0"}, {"method", method}, {"params", params}}.dump()));
  }
  Json ask(const std::string& method, const Json& params) {
    send_bytes(framed(Json{{"jsonrpc", "2.0"}, {"id", ++id_}, {"method", method}, {"params", params}}.dump()));
    return take([&](const Json& message) { return !message.contains("method") && message["id"] == id_; });
  }
  // The parameters of the server's next notification or request of this kind.
  Json next(const std::string& method) {
    return take([&](const Json& message) { return message.value("method", "") == method; })["params"];
  }
  Json next_error() {
    return take([](const Json& message) { return message.contains("error"); });
  }

  void start(const Json& settings = {{"runtime", "node20"}}) {
    const Json abilities = Json::parse(
        R"({"workspace": {"inlayHint": {"refreshSupport": true}}, "window": {"showDocument": {"support": true}}})");
    ask("initialize", {{"capabilities", abilities}, {"initializationOptions", settings}});
  }
  // Later calls are about this document.
  void open(const std::string& name, const std::string& text, const std::string& language = "javascript") {
    uri_ = "untitled:" + name;
    notify("textDocument/didOpen", {{"textDocument", {{"uri", uri_}, {"languageId", language}, {"text", text}}}});
  }
  void edit(const Json& range, const std::string& text) {
    notify("textDocument/didChange", about({{"contentChanges", Json::array({{{"range", range}, {"text", text}}})}}));
  }
  [[nodiscard]] Json about(Json params) const {
    params["textDocument"]["uri"] = uri_;
    return params;
  }

  // "0:14 #1 | 1:14 #2"
  std::string hints() {
    const Json reply = ask("textDocument/inlayHint", about({{"range", from_to(at(0, 0), at(9999, 0))}}));
    std::string all;
    for (const Json& hint : reply.at("result")) {
      all += (all.empty() ? "" : " | ") + place(hint["position"]) + " " + hint["label"].get<std::string>();
    }
    return all;
  }
  // "race 0:17"
  std::string diagnostics() {
    const Json published = next("textDocument/publishDiagnostics");
    std::string all;
    for (const Json& said : published.at("diagnostics")) {
      all += (all.empty() ? "" : " | ") + said["code"].get<std::string>() + " " + place(said["range"]["start"]);
    }
    return all;
  }
  // Null if it is not offered.
  Json action(const std::string& title, const Json& where) {
    const Json reply = ask("textDocument/codeAction", about({{"range", from_to(where, where)}}));
    for (const Json& action : reply.at("result")) {
      if (action["title"] == title) return action;
    }
    return nullptr;
  }

 private:
  static std::string place(const Json& position) {
    return position["line"].dump() + ":" + position["character"].dump();
  }

  Json take(const std::function<bool(const Json&)>& is_wanted) {
    for (std::size_t index = 0; index < inbox_.size() || receive(); ++index) {
      if (!is_wanted(inbox_[index])) continue;
      Json message = inbox_[index];
      inbox_.erase(inbox_.begin() + static_cast<std::ptrdiff_t>(index));
      return message;
    }
    ADD_FAILURE() << "the server fell silent";
    return Json::object();
  }

  bool receive() {
    Frame frame;
    while ((frame = first_frame(unread_)).size == 0) {
      pollfd watched{ends_[0], POLLIN};
      std::array<char, 4096> chunk{};
      if (poll(&watched, 1, 60'000) != 1) return false;
      unread_.append(chunk.data(), read(ends_[0], chunk.data(), chunk.size()));
    }
    inbox_.push_back(Json::parse(frame.body));
    unread_.erase(0, frame.size);
    return true;
  }

  std::array<int, 2> ends_{};
  std::thread server_;
  bool has_ended_well_ = false;
  int id_ = 0;
  std::string uri_;
  std::string unread_;
  std::vector<Json> inbox_;
};

}  // namespace loopcast::lsp
