#pragma once

// Messages as plain data. Only protocol.cpp sees JSON.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lsp/actions.h"
#include "lsp/buffer.h"
#include "lsp/hints.h"
#include "lsp/hover.h"

namespace loopcast::lsp {

// Its arguments are a document's URI and, if that has several snippets, a position.
inline constexpr std::string_view kStepperCommand = "loopcast.openStepper";

enum class ErrorCode : std::int16_t {
  kParseError = -32700,
  kInvalidRequest = -32600,
  kMethodNotFound = -32601,
  kInvalidParams = -32602,
  kNotInitialized = -32002,
  kRequestFailed = -32603,
};

struct Change {
  std::optional<Range> range;  // None for the whole text.
  std::string text;
};

struct ClientAbilities {
  bool refreshes_hints = false;
  bool shows_documents = false;
  std::string locale;
};

// The parameters of every method that we serve. One that is absent, or of the wrong type, is left empty.
struct Message {
  std::optional<ErrorCode> error;  // It is no request, notification or response.
  std::string id;                  // As JSON. Empty for a notification.
  std::string method;              // Empty for a response.

  std::string uri;
  std::string language_id;
  std::int64_t version = 0;
  std::optional<std::string> text;
  std::optional<std::vector<Change>> changes;
  std::optional<Position> position;
  std::optional<Range> range;
  std::vector<std::string> only_kinds;
  std::string command;

  ClientAbilities client;
  std::optional<std::string> runtime;  // These two are the settings.
  std::optional<std::string> language;
};

Message read_message(std::string_view body);

// The rest give JSON texts. `result` and `params` are such texts.
std::string response(std::string_view id, std::string_view result);
std::string error_response(std::string_view id, ErrorCode code, const std::string& message);
std::string notification(std::string_view method, std::string_view params);
std::string request(std::uint64_t id, std::string_view method, std::string_view params = {});

std::string json_string(const std::string& text);
std::string initialize_result();
std::string hints_result(const Buffer& buffer, const Hints& hints, Span wanted, Language language);
std::string hover_result(const Buffer& buffer, const Hover& hover);
std::string actions_result(const Buffer& buffer, const Message& asked, const std::vector<Action>& actions);
std::string diagnostics_params(const Buffer& buffer, const std::string& uri, std::int64_t version,
                               const std::vector<Diagnostic>& diagnostics, Language language);
std::string show_message_params(Severity severity, const std::string& message);
std::string show_document_params(const std::string& uri);

}  // namespace loopcast::lsp
