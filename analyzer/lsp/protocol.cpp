#include "lsp/protocol.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "source/messages/editor.h"
#include "source/unicode.h"

namespace loopcast::lsp {
namespace {

using Json = nlohmann::json;

// A place in a message that may hold anything, or nothing.
class Field {
 public:
  explicit Field(const Json* json = nullptr) : json_(json) {}

  [[nodiscard]] bool exists() const { return json_ != nullptr && !json_->is_null(); }
  [[nodiscard]] bool is_true() const { return exists() && json_->is_boolean() && json_->get<bool>(); }

  Field operator[](const char* name) const {
    return Field(exists() && json_->is_object() && json_->contains(name) ? &json_->at(name) : nullptr);
  }
  [[nodiscard]] std::optional<std::vector<Field>> items() const {
    if (!exists() || !json_->is_array()) return std::nullopt;
    std::vector<Field> items;
    for (const Json& item : *json_) items.emplace_back(&item);
    return items;
  }
  [[nodiscard]] std::optional<std::string> text() const {
    return exists() && json_->is_string() ? std::optional(json_->get<std::string>()) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::int64_t> integer() const {
    return exists() && json_->is_number_integer() ? std::optional(json_->get<std::int64_t>()) : std::nullopt;
  }
  [[nodiscard]] std::optional<Position> position() const {
    const std::int64_t line = (*this)["line"].integer().value_or(-1);
    const std::int64_t character = (*this)["character"].integer().value_or(-1);
    if (line < 0 || character < 0) return std::nullopt;
    const auto narrow = [](std::int64_t number) -> std::uint32_t { return std::min<std::int64_t>(number, INT32_MAX); };
    return Position{narrow(line), narrow(character)};
  }
  [[nodiscard]] std::optional<Range> range() const {
    const std::optional<Position> start = (*this)["start"].position();
    const std::optional<Position> end = (*this)["end"].position();
    return start && end ? std::optional(Range{*start, *end}) : std::nullopt;
  }

 private:
  const Json* json_;
};

// An editor's text may hold half of a pair. The parser refuses that, and a lost edit would garble all later ones.
std::string without_lone_surrogates(std::string_view body) {
  constexpr std::size_t kEscapeSize = 6;
  std::string text(body);
  const auto unit_at = [&](std::size_t at) {
    std::uint32_t unit = 0;
    if (at + kEscapeSize <= text.size() && text[at + 1] == 'u' && text[at] == '\\') {
      std::from_chars(&text[at + 2], &text[at + kEscapeSize], unit, 16);
    }
    return unit;
  };
  for (std::size_t at = text.find('\\'); at != std::string::npos; at = text.find('\\', at + 2)) {
    const char32_t unit = unit_at(at);
    if (is_lead_surrogate(unit) && is_trail_surrogate(unit_at(at + kEscapeSize))) {
      at += kEscapeSize;
    } else if (is_lead_surrogate(unit) || is_trail_surrogate(unit)) {
      text.replace(at, kEscapeSize, "\\ufffd");
    }
  }
  return text;
}

std::optional<std::vector<Change>> read_changes(Field list) {
  const std::optional<std::vector<Field>> items = list.items();
  if (!items) return std::nullopt;
  std::vector<Change> changes;
  for (const Field& item : *items) {
    std::optional<std::string> text = item["text"].text();
    const std::optional<Range> range = item["range"].range();
    if (!text || (item["range"].exists() && !range)) return std::nullopt;
    changes.push_back({range, std::move(*text)});
  }
  return changes;
}

void read_params(Message& message, Field params) {
  const Field document = params["textDocument"];
  std::vector<Field> arguments = params["arguments"].items().value_or(std::vector<Field>());
  arguments.resize(2);
  message.uri = (document.exists() ? document["uri"] : arguments[0]).text().value_or("");
  message.position = (document.exists() ? params["position"] : arguments[1]).position();
  message.language_id = document["languageId"].text().value_or("");
  message.version = document["version"].integer().value_or(0);
  message.text = document["text"].text();
  message.changes = read_changes(params["contentChanges"]);
  message.range = params["range"].range();
  message.command = params["command"].text().value_or("");
  for (const Field& kind : params["context"]["only"].items().value_or(std::vector<Field>())) {
    message.only_kinds.push_back(kind.text().value_or(""));
  }

  const Field abilities = params["capabilities"];
  message.client = {abilities["workspace"]["inlayHint"]["refreshSupport"].is_true(),
                    abilities["window"]["showDocument"]["support"].is_true(), params["locale"].text().value_or("")};
  Field settings = params[params["settings"].exists() ? "settings" : "initializationOptions"];
  if (settings["loopcast"].exists()) settings = settings["loopcast"];
  message.runtime = settings["runtime"].text();
  message.language = settings["language"].text();
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json json_of(Position position) { return {{"line", position.line}, {"character", position.character}}; }
Json json_of(Range range) { return {{"start", json_of(range.start)}, {"end", json_of(range.end)}}; }

// Diagnostics and messages number their severities alike.
int number_of(Severity severity) { return severity == Severity::kError ? 1 : severity == Severity::kWarning ? 2 : 3; }

std::string envelope(std::string_view id, const std::string& members) {
  return R"({"jsonrpc":"2.0",)" + (id.empty() ? "" : "\"id\":" + std::string(id) + ",") + members + "}";
}

std::string call_members(std::string_view method, std::string_view params) {
  return R"("method":")" + std::string(method) + (params.empty() ? "\"" : R"(","params":)" + std::string(params));
}

}  // namespace

Message read_message(std::string_view body) {
  const Json json = Json::parse(without_lone_surrogates(body), nullptr, false);
  if (json.is_discarded()) return {.error = ErrorCode::kParseError};
  const Field root(&json);
  Message message{.method = root["method"].text().value_or("")};
  if (root["id"].text() || root["id"].integer()) message.id = dump(json.at("id"));
  const bool is_response = !json.contains("method") && (json.contains("result") || json.contains("error"));
  const bool has_bad_id = root["id"].exists() && message.id.empty();
  if (has_bad_id || (message.method.empty() && !is_response)) message.error = ErrorCode::kInvalidRequest;
  read_params(message, root["params"]);
  return message;
}

std::string response(std::string_view id, std::string_view result) {
  return envelope(id, "\"result\":" + std::string(result));
}

std::string error_response(std::string_view id, ErrorCode code, const std::string& message) {
  return envelope(id.empty() ? "null" : id, "\"error\":" + dump({{"code", code}, {"message", message}}));
}

std::string notification(std::string_view method, std::string_view params) {
  return envelope("", call_members(method, params));
}

std::string request(std::uint64_t id, std::string_view method, std::string_view params) {
  return envelope(std::to_string(id), call_members(method, params));
}

std::string json_string(const std::string& text) { return dump(text); }

std::string initialize_result() {
  constexpr int kIncremental = 2;
  const Json capabilities = {
      {"positionEncoding", "utf-16"},
      {"textDocumentSync", {{"openClose", true}, {"change", kIncremental}}},
      {"inlayHintProvider", true},
      {"hoverProvider", true},
      {"codeActionProvider", {{"codeActionKinds", Json::array({"quickfix", "refactor"})}}},
      {"executeCommandProvider", {{"commands", Json::array({kStepperCommand})}}},
  };
  return dump({{"capabilities", capabilities}, {"serverInfo", {{"name", "loopcast"}, {"version", LOOPCAST_VERSION}}}});
}

std::string hints_result(const Buffer& buffer, const Hints& hints, Span wanted, Language language) {
  const Text stale = say(messages::editor::kStale);
  Json list = Json::array();
  for (const Hint& hint : hints.all) {
    if (hint.at < wanted.begin || hint.at > wanted.end) continue;
    Json& item = list.emplace_back();
    item["position"] = json_of(buffer.position_of(hint.at));
    item["label"] = hint.label;
    item["paddingLeft"] = true;
    if (hint.is_stale) item["tooltip"] = stale.in(language);
  }
  return dump(list);
}

std::string hover_result(const Buffer& buffer, const Hover& hover) {
  return dump({{"contents", {{"kind", "markdown"}, {"value", hover.markdown}}},
               {"range", json_of(buffer.range_of(hover.span))}});
}

std::string actions_result(const Buffer& buffer, const Message& asked, const std::vector<Action>& actions) {
  Json list = Json::array();
  for (const Action& action : actions) {
    const auto covers = [&](const std::string& kind) { return action.kind.starts_with(kind); };
    if (!asked.only_kinds.empty() && std::none_of(asked.only_kinds.begin(), asked.only_kinds.end(), covers)) continue;
    Json item = {{"title", action.title}, {"kind", action.kind}};
    for (const Edit& edit : action.edits) {
      item["edit"]["changes"][asked.uri].push_back(
          {{"range", json_of(buffer.range_of(edit.span))}, {"newText", edit.text}});
    }
    if (action.edits.empty()) {
      const Json arguments = Json::array({asked.uri, json_of(asked.range.value_or(Range()).start)});
      item["command"] = {{"title", action.title}, {"command", kStepperCommand}, {"arguments", arguments}};
    }
    list.push_back(std::move(item));
  }
  return dump(list);
}

std::string diagnostics_params(const Buffer& buffer, const std::string& uri, std::int64_t version,
                               const std::vector<Diagnostic>& diagnostics, Language language) {
  Json list = Json::array();
  for (const Diagnostic& said : diagnostics) {
    list.push_back({{"range", json_of(buffer.range_of(said.span))},
                    {"severity", number_of(said.severity)},
                    {"code", said.code},
                    {"source", "loopcast"},
                    {"message", said.message.in(language) + (said.help.empty() ? "" : "\n" + said.help.in(language))}});
  }
  return dump({{"uri", uri}, {"version", version}, {"diagnostics", std::move(list)}});
}

std::string show_message_params(Severity severity, const std::string& message) {
  return dump({{"type", number_of(severity)}, {"message", message}});
}

std::string show_document_params(const std::string& uri) { return dump({{"uri", uri}, {"external", true}}); }

}  // namespace loopcast::lsp
