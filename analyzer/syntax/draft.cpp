#include "syntax/draft.h"

#include <algorithm>
#include <set>
#include <utility>

#include "syntax/escapes.h"

extern "C" const TSLanguage* tree_sitter_javascript();

namespace loopcast {
namespace {

// Each repair that an error leads to costs a reading of the whole text.
constexpr std::size_t kFreeReadings = 8;
constexpr std::size_t kExtraBytes = 1'000'000;
constexpr std::size_t kLeastBytesCharged = 5'000;

constexpr char kNotInGrammar = '\x01';

// Where only an operand can stand: the `<` of markup, or the `/` of a regular expression that never ends.
bool is_misplaced_operator(const std::vector<Token>& tokens, std::size_t index) {
  const Token& token = tokens[index];
  return (token.text == "<" || token.text == "/") && token.may_start_operand &&
         (index == 0 || !is_one_of(tokens[index - 1].text, "} await yield of"));
}

}  // namespace

Draft::Draft(std::string_view source, const std::vector<Token>& tokens)
    : source_(source), tokens_(&tokens), text_(plain_text(tokens)) {
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (token.kind == Token::Kind::kWord) steer_word(index);
    if (token.kind == Token::Kind::kInvalid || is_misplaced_operator(tokens, index)) text_[token.begin] = kNotInGrammar;
  }
}

void Draft::steer_word(std::size_t index) {
  const std::vector<Token>& tokens = *tokens_;
  const Token& word = tokens[index];
  const Token& next = tokens[index + 1];
  const auto before = [&](std::size_t distance) { return index < distance ? "" : tokens[index - distance].text; };
  if (before(1) == "." || before(1) == "?.") return;
  // The grammar would end the statement after these.
  if (next.follows_line_break && is_one_of(word.text, "export get let set static") && !is_one_of(next.text, "++ --"))
    apply(Repair::join_lines(next));

  if (word.follows_line_break && word.text == "of" && (is_one_of(before(1), "] }") || before(2) == "var"))
    apply(Repair::join_lines(word));

  const bool calls_nothing = next.text == "(" && tokens[index + 2].text == ")" && tokens[index + 3].text != "=>";
  const bool is_parameter = next.text == "=>" || (next.text == ")" && tokens[index + 2].text == "=>");
  // At the start of a line, the grammar takes `in_x` for the operator.
  const bool resembles_in = word.text.starts_with("in") && !is_one_of(word.text, "in instanceof");
  if (resembles_in || is_one_of(word.text, "undefined using") ||
      (word.text == "yield" && (is_parameter || calls_nothing))) {
    apply(Repair::keyword_as_name(word.begin));
  } else if (word.text == "let" && next.text == "[" && before(1) == "(" && is_one_of(before(2), "for await")) {
    apply({Repair::Form::kOverwrite, word.begin, "var"});  // Or it may be read as an index into `let`.
  } else if (word.text == "default" && before(1) == "export") {
    name_default_export(index + 1);
  } else if (word.text == "with" && next.text == "{" && is_one_of(before(2), "from import")) {
    hide_import_attributes(index);
  }
}

// Without a name, the grammar takes the declaration for an expression.
void Draft::name_default_export(std::size_t index) {
  const std::vector<Token>& tokens = *tokens_;
  if (tokens[index].text == "async" && !tokens[index + 1].follows_line_break) ++index;
  if (!is_one_of(tokens[index].text, "function class")) return;
  index += tokens[index + 1].text == "*" ? 2 : 1;
  if (is_one_of(tokens[index].text, "( { extends")) apply(Repair::insert(tokens[index].begin, " _ "));
}

// The grammar lacks them after `export`, and the tree has no use for them. Malformed ones stay, to be reported.
void Draft::hide_import_attributes(std::size_t index) {
  const std::vector<Token>& tokens = *tokens_;
  std::set<std::u16string> keys;
  std::size_t at = index + 2;
  while (tokens[at].text != "}") {
    std::string_view key = tokens[at].text;
    if (tokens[at].kind == Token::Kind::kString) {
      key = key.substr(1, key.size() - 2);
    } else if (tokens[at].kind != Token::Kind::kWord) {
      return;
    }
    if (!keys.insert(unescape(key).value).second) return;
    if (tokens[at + 1].text != ":" || tokens[at + 2].kind != Token::Kind::kString) return;
    at += 3;
    if (tokens[at].text != "}" && tokens[at++].text != ",") return;
  }
  std::fill(text_.begin() + tokens[index - 1].end(), text_.begin() + tokens[at].end(), ' ');
}

bool Draft::apply(const Repair& repair) {
  if (repair.form == Repair::Form::kInsert) return insertions_.emplace(repair.at, repair.text).second;
  if (repair.form == Repair::Form::kJoinLines) return std::exchange(text_[repair.at], ' ') != ' ';
  if (text_[repair.at] != source_[repair.at]) return false;  // Once is enough, and ends any back and forth.
  text_.replace(repair.at, repair.text.size(), repair.text);
  return true;
}

// The builder checks what these let through, such as a reserved word that now passes for a name.
std::vector<Repair> Draft::repairs_to_try(std::size_t index) const {
  if (index == 0) return {};
  const std::vector<Token>& tokens = *tokens_;
  const Token& stuck = tokens[index];
  const Token& previous = tokens[index - 1];
  const std::string_view next = stuck.kind == Token::Kind::kEnd ? "" : tokens[index + 1].text;
  constexpr std::string_view kSometimesNames = "async await get let of set static yield";

  std::vector<Repair> repairs;
  if (previous.text == "await") repairs.push_back(Repair::await_as_operator(previous.begin));
  // https://tc39.es/ecma262/#sec-rules-of-automatic-semicolon-insertion
  if (stuck.follows_line_break) repairs.push_back(Repair::semicolon(previous.end()));
  if (previous.follows_line_break && is_one_of(previous.text, "of from")) {
    repairs.push_back(Repair::join_lines(previous));
  }
  if (is_one_of(previous.text, kSometimesNames)) repairs.push_back(Repair::keyword_as_name(previous.begin));
  const bool may_be_export_name = previous.text == "as" || is_one_of(next, "as , }");
  if (stuck.kind == Token::Kind::kWord && (may_be_export_name || is_one_of(stuck.text, kSometimesNames))) {
    repairs.push_back(Repair::keyword_as_name(stuck.begin));
  }
  // The grammar assigns only to names and properties. The builder judges the rest, and drops this property.
  const bool assigns = stuck.text.ends_with('=') || is_one_of(stuck.text, "of in");
  if (assigns && !is_one_of(previous.text, "] }")) repairs.push_back(Repair::insert(previous.end(), " ._"));
  return repairs;
}

Draft::Reading Draft::read_once() {
  std::string text;
  struct Inserted {
    std::uint32_t end;  // In `text`.
    std::uint32_t source_offset;
  };
  std::vector<Inserted> inserted;
  std::uint32_t copied = 0;
  for (const auto& [at, insertion] : insertions_) {
    text.append(text_, copied, at - copied).append(insertion);
    inserted.push_back({static_cast<std::uint32_t>(text.size()), at});
    copied = at;
  }
  text.append(text_, copied);
  const auto in_source = [&](std::uint32_t offset) {
    const auto next =
        std::partition_point(inserted.begin(), inserted.end(), [&](Inserted one) { return one.end <= offset; });
    if (next != inserted.begin()) offset = offset - next[-1].end + next[-1].source_offset;
    return next == inserted.end() ? offset : std::min(offset, next->source_offset);
  };

  bytes_read_ += std::max(text.size(), kLeastBytesCharged);
  Reading reading{.tree = parse_concrete(tree_sitter_javascript(), text, OnError::kGiveUp)};
  if (reading.tree.empty()) {
    const std::optional<std::uint32_t> error = find_first_error(tree_sitter_javascript(), text);
    reading.is_out_of_budget = !error;
    reading.stuck_at = token_index_at(*tokens_, in_source(error.value_or(0)));
  } else if (!inserted.empty()) {
    for (ConcreteNode& node : reading.tree) {
      node.begin = in_source(node.begin);
      node.end = in_source(node.end);
    }
  }
  return reading;
}

Draft::Reading Draft::read() {
  const auto is_out_of_budget = [&] { return bytes_read_ > kFreeReadings * text_.size() + kExtraBytes; };
  if (is_out_of_budget()) return {.is_out_of_budget = true};
  Reading reading = read_once();
  for (bool has_advanced = true; has_advanced && reading.tree.empty();) {
    if (is_out_of_budget()) return {.stuck_at = reading.stuck_at, .is_out_of_budget = true};
    has_advanced = false;
    for (const Repair& repair : repairs_to_try(reading.stuck_at)) {
      Draft attempt = *this;
      if (!attempt.apply(repair)) continue;
      Reading next = attempt.read_once();
      bytes_read_ = attempt.bytes_read_;
      has_advanced = !next.tree.empty() || next.stuck_at > reading.stuck_at;
      if (!has_advanced) continue;
      *this = std::move(attempt);
      reading = std::move(next);
      break;
    }
  }
  return reading;
}

}  // namespace loopcast
