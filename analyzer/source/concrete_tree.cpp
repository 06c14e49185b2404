#include "source/concrete_tree.h"

#include <tree_sitter/api.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <utility>

namespace loopcast {
namespace {

using TreeHandle = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

constexpr std::size_t kChunkSize = 512;

// One run of the parser. Reading a chunk is a step, and so are a hundred operations, after which it reports progress.
struct Run {
  std::string_view text;
  OnError on_error = OnError::kGiveUp;
  std::size_t steps_left = 100 + text.size() / 8;
  bool is_over = false;

  TreeHandle parse(const TSLanguage* grammar, TSLogger logger = {}) {
    thread_local const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    ts_parser_set_language(parser.get(), grammar);
    ts_parser_set_logger(parser.get(), logger);
    const TSInput input{.payload = this, .read = read, .encoding = TSInputEncodingUTF8};
    TreeHandle tree(ts_parser_parse_with_options(parser.get(), nullptr, input, {this, should_stop}), ts_tree_delete);
    ts_parser_set_logger(parser.get(), {});
    if (is_over) tree.reset();
    return tree;
  }

  bool step() {
    is_over = is_over || --steps_left == 0;
    return !is_over;
  }

  static const char* read(void* payload, std::uint32_t offset, TSPoint /*position*/, std::uint32_t* length) {
    Run& run = *static_cast<Run*>(payload);
    const std::string_view rest =
        run.text.substr(std::min<std::size_t>(offset, run.text.size()), run.step() ? kChunkSize : 0);
    *length = static_cast<std::uint32_t>(rest.size());
    return rest.data();
  }

  static bool should_stop(TSParseState* state) {
    Run& run = *static_cast<Run*>(state->payload);
    run.is_over |= state->has_error && run.on_error == OnError::kGiveUp;
    return !run.step();
  }
};

// Error recovery may put an error node far from the token that caused it, so we follow the parser's log instead.
struct ErrorFinder {
  Run run;
  std::pair<std::uint32_t, std::uint32_t> furthest;  // Row and column.

  static std::uint32_t number_after(std::string_view label, std::string_view message) {
    std::uint32_t number = 0;
    std::from_chars(message.data() + message.find(label) + label.size(), message.data() + message.size(), number);
    return number;
  }

  static void log(void* payload, TSLogType type, const char* line) {
    ErrorFinder& finder = *static_cast<ErrorFinder*>(payload);
    if (type != TSLogTypeParse || finder.run.is_over) return;
    const std::string_view message = line;
    if (message.starts_with("process version")) {
      finder.furthest = std::max(finder.furthest, {number_after("row:", message), number_after("col:", message)});
    } else if (message.starts_with("resume version")) {  // Every reading is stuck, and recovery begins.
      finder.run.is_over = true;
    }
  }
};

ConcreteTree flatten(TSNode root) {
  ConcreteTree nodes;
  nodes.reserve(ts_node_descendant_count(root));
  std::vector<std::size_t> ancestors;
  TSTreeCursor cursor = ts_tree_cursor_new(root);
  do {
    const TSNode node = ts_tree_cursor_current_node(&cursor);
    nodes.push_back({.symbol = ts_node_symbol(node),
                     .field = static_cast<std::uint8_t>(ts_tree_cursor_current_field_id(&cursor)),
                     .is_named = ts_node_is_named(node),
                     .begin = ts_node_start_byte(node),
                     .end = ts_node_end_byte(node)});
    if (ts_tree_cursor_goto_first_child(&cursor)) {
      ancestors.push_back(nodes.size() - 1);
      continue;
    }
    while (!ancestors.empty() && !ts_tree_cursor_goto_next_sibling(&cursor)) {
      ts_tree_cursor_goto_parent(&cursor);
      nodes[ancestors.back()].size = static_cast<std::uint32_t>(nodes.size() - ancestors.back());
      ancestors.pop_back();
    }
  } while (!ancestors.empty());
  ts_tree_cursor_delete(&cursor);
  return nodes;
}

}  // namespace

const ConcreteNode& ConcreteNode::last_child() const {
  const ConcreteNode* last = this;
  for (const ConcreteNode& node : children()) last = &node;
  return *last;
}

const ConcreteNode* ConcreteNode::child(int wanted_field) const {
  for (const ConcreteNode& node : children()) {
    if (node.field == wanted_field) return &node;
  }
  return nullptr;
}

const ConcreteNode* ConcreteNode::find(int wanted_symbol) const {
  for (const ConcreteNode& node : children()) {
    if (node.symbol == wanted_symbol) return &node;
  }
  return nullptr;
}

const ConcreteNode* ConcreteNode::first_named() const {
  for (const ConcreteNode& node : children()) {
    if (node.is_named) return &node;
  }
  return nullptr;
}

ConcreteTree parse_concrete(const TSLanguage* grammar, std::string_view text, OnError on_error) {
  const TreeHandle tree = Run{text, on_error}.parse(grammar);
  if (!tree) return {};
  const TSNode root = ts_tree_root_node(tree.get());
  return on_error == OnError::kGiveUp && ts_node_has_error(root) ? ConcreteTree() : flatten(root);
}

std::optional<std::uint32_t> find_first_error(const TSLanguage* grammar, std::string_view text) {
  ErrorFinder finder{.run = {text}};
  finder.run.parse(grammar, {&finder, ErrorFinder::log});
  if (finder.run.steps_left == 0) return std::nullopt;
  const auto [row, column] = finder.furthest;
  std::size_t line_begin = 0;
  for (std::uint32_t line = 0; line < row; ++line) line_begin = text.find('\n', line_begin) + 1;
  return static_cast<std::uint32_t>(line_begin + column);
}

}  // namespace loopcast
