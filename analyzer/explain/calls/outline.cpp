#include "explain/calls/outline.h"

#include <span>

#include "source/page.h"
#include "source/tokens.h"

namespace loopcast {
namespace {

constexpr std::string_view kPrintingMethods = "log info debug warn error trace dir table count timeLog timeEnd";

bool starts_console_call(std::span<const Token> rest) {
  return rest.size() > 4 && rest[0].text == "console" && rest[1].text == "." &&
         is_one_of(rest[2].text, kPrintingMethods) && rest[3].text == "(";
}

// Such as `.onclick =`, or the name of a signal.
bool starts_listening(std::span<const Token> rest) {
  if (rest[0].kind == Token::Kind::kString) return rest[0].text.substr(1).starts_with("SIG");
  if (is_one_of(rest[0].text, "addEventListener listen stdin")) return true;
  return rest.size() > 2 && rest[0].text == "." && rest[1].text.starts_with("on") && rest[2].text == "=";
}

void add_code(Outline& outline, std::string_view code, Offset base) {
  const std::vector<Token> tokens = tokenize(code);
  std::vector<const Token*> open_calls;
  for (std::span rest(tokens); !rest.empty(); rest = rest.subspan(1)) {
    const Token& token = rest[0];
    outline.exports = outline.exports || token.text == "export" || token.text == "exports";
    outline.listens = outline.listens || starts_listening(rest);
    outline.makes_requests = outline.makes_requests || token.text == "fetch" || token.text == "XMLHttpRequest";
    if (starts_console_call(rest)) open_calls.push_back(&token);
    if (token.text == ")" && !open_calls.empty() && open_calls.back()->depth == token.depth) {
      outline.console_calls.push_back({base + open_calls.back()->begin, base + token.end()});
      open_calls.pop_back();
    }
  }
}

bool has_handler(const PageNode& node) {
  for (const PageAttribute& attribute : node.attributes) {
    if (attribute.name.starts_with("on")) return true;
  }
  for (const PageNode& child : node.children) {
    if (has_handler(child)) return true;
  }
  return false;
}

}  // namespace

Outline outline_of(const Snippet& snippet) {
  Outline outline;
  const std::string_view text = snippet.text;
  const Offset base = snippet.span.begin;
  if (snippet.form != Snippet::Form::kPage) {
    add_code(outline, text, base);
  } else if (const std::optional<PageNode> page = read_page(text, base)) {
    outline.listens = has_handler(*page);
    for (const PageNode* script : scripts_of(*page)) {
      const Span code = script->code;
      if (code.is_known()) add_code(outline, text.substr(code.begin - base, code.end - code.begin), code.begin);
    }
  }
  return outline;
}

}  // namespace loopcast
