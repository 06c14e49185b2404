#include "source/page.h"

#include <tree_sitter/html_symbols.h>

#include <algorithm>

#include "source/ascii.h"
#include "source/concrete_tree.h"
#include "source/limits.h"
#include "source/markdown.h"
#include "source/unicode.h"

extern "C" const TSLanguage* tree_sitter_html();

namespace loopcast {
namespace {

using namespace html;
using Kind = PageNode::Kind;

constexpr std::ptrdiff_t kMaxTagsToRecover = 10'000;  // The grammar's error recovery takes time quadratic in them.

// The grammar takes an `&`, or a `<` that opens no tag, for an error.
std::string without_stray_marks(std::string_view text) {
  std::string plain(text);
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const char next = plain[at + 1];
    const bool opens_tag = is_ascii_letter(next) || next == '/' || next == '!';
    if (plain[at] == '&' || plain[at] == '\0' || (plain[at] & 0x80) != 0 || (plain[at] == '<' && !opens_tag))
      plain[at] = '_';
  }
  return plain;
}

// The grammar copies its stack of open elements at each tag. This counts every start tag as opening one.
bool nests_too_deeply(std::string_view plain) {
  constexpr std::uint64_t kMostCopies = 1'000'000'000;
  std::uint64_t depth = 0;
  std::uint64_t copies = 0;
  for (std::size_t at = plain.find('<'); at != std::string_view::npos; at = plain.find('<', at + 1)) {
    depth = plain.substr(at).starts_with("</") ? std::max<std::uint64_t>(depth, 1) - 1 : depth + 1;
    copies += depth;
  }
  return copies > kMostCopies;
}

// Follows the tags rather than the grammar's elements, which an error anywhere inside can dissolve.
class ElementReader {
 public:
  ElementReader(std::string_view text, Offset base) : text_(text), base_(base) {
    if (text.starts_with(kByteOrderMark)) read_to_ = kByteOrderMark.size();
  }

  std::vector<PageNode> read(const ConcreteTree& tree) {
    for (const ConcreteNode& node : tree) {
      if (node.begin < read_to_) continue;
      switch (node.symbol) {
        case sym_start_tag:
        case sym_self_closing_tag: open(node); break;
        case anon_sym_LT_SLASH: close(node); break;
        case sym_comment: add_comment(node); break;
        case sym_doctype: advance_over(node); break;
        default: break;
      }
    }
    add_text_before(static_cast<std::uint32_t>(text_.size()));
    close_down_to(1);
    return std::move(open_.front().children);
  }

 private:
  [[nodiscard]] std::string_view text_of(const ConcreteNode& node) const {
    return text_.substr(node.begin, node.end - node.begin);
  }
  [[nodiscard]] Span span_of(const ConcreteNode& node) const { return {base_ + node.begin, base_ + node.end}; }
  [[nodiscard]] std::string name_in(const ConcreteNode& node) const {
    const ConcreteNode* name = node.first_named();
    return name != nullptr ? to_ascii_lower(text_of(*name)) : "";
  }

  void add_text_before(std::uint32_t end) {
    PageNode& parent = open_.back();
    const Span span{base_ + read_to_, base_ + end};
    if (parent.name == "script") parent.code = span;
    if (end <= read_to_) return;
    std::string text = with_plain_line_ends(text_.substr(read_to_, end - read_to_));
    if (!is_one_of(parent.name, "script style")) text = decode_entities(text);
    if (parent.children.empty() || parent.children.back().kind != Kind::kText)
      parent.children.push_back({.kind = Kind::kText, .span = span});
    parent.children.back().text += text;
  }

  void advance_over(const ConcreteNode& node) {
    add_text_before(node.begin);
    read_to_ = node.end;
  }

  void add_comment(const ConcreteNode& node) {
    advance_over(node);
    const std::string_view inside = text_of(node).substr(4, std::max<std::size_t>(node.end - node.begin, 7) - 7);
    open_.back().children.push_back(
        {.kind = Kind::kComment, .text = with_plain_line_ends(inside), .span = span_of(node)});
  }

  [[nodiscard]] PageAttribute attribute(const ConcreteNode& node) const {
    const ConcreteNode* quoted = node.find(sym_quoted_attribute_value);
    const ConcreteNode* value = (quoted != nullptr ? *quoted : node).find(sym_attribute_value);
    if (value == nullptr) return {name_in(node), "", {base_ + node.end, base_ + node.end}};
    return {name_in(node), decode_entities(with_plain_line_ends(text_of(*value))), span_of(*value)};
  }

  void open(const ConcreteNode& tag) {
    advance_over(tag);
    PageNode element{.name = name_in(tag), .span = span_of(tag)};
    for (const ConcreteNode& child : tag.children()) {
      if (child.symbol == sym_attribute) element.attributes.push_back(attribute(child));
    }
    while (is_ended_by(open_.back().name, element.name)) close_down_to(open_.size() - 1);
    if (element.name == "tr" && open_.back().name == "table") open_.push_back({.name = "tbody"});
    close_down_to(kMaxElementDepth - 2);
    // Only in SVG does `/>` end an element.
    const bool in_svg = element.name == "svg" || index_of_open("svg") != 0;
    const bool is_empty = is_one_of(element.name, "area base br col embed hr img input link meta source track wbr") ||
                          (tag.symbol == sym_self_closing_tag && in_svg);
    (is_empty ? open_.back().children : open_).push_back(std::move(element));
    if (!is_empty && is_one_of(open_.back().name, "script style")) read_raw_text();
  }

  // The grammar forgets that it is in such an element when that lies deep, or after an error.
  void read_raw_text() {
    const std::string end_tag = "</" + open_.back().name;
    std::size_t end = text_.find("</", read_to_);
    while (end != std::string_view::npos && to_ascii_lower(text_.substr(end, end_tag.size())) != end_tag)
      end = text_.find("</", end + 2);
    const auto within_text = [&](std::size_t at) { return static_cast<std::uint32_t>(std::min(at, text_.size())); };
    advance_over({.begin = within_text(end), .end = within_text(std::min(text_.find('>', end), text_.size()) + 1)});
    close_down_to(open_.size() - 1);
  }

  // https://html.spec.whatwg.org/multipage/syntax.html#optional-tags
  static bool is_ended_by(std::string_view open, std::string_view next) {
    if (open == "p")
      return is_one_of(next,
                       "article aside blockquote div dl footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre "
                       "section table ul");
    if (open == "td" || open == "th") return is_one_of(next, "td th tr");
    if (open == "dt" || open == "dd") return is_one_of(next, "dt dd");
    return open == next && is_one_of(open, "li option tr");
  }

  [[nodiscard]] std::size_t index_of_open(std::string_view name) const {
    std::size_t index = open_.size() - 1;
    while (index > 0 && open_[index].name != name) --index;
    return index;
  }

  // The grammar often fails on an end tag that closes nothing, so only its `</` is relied on.
  void close(const ConcreteNode& mark) {
    const std::size_t end = std::min(text_.find('>', mark.end), text_.size() - 1);
    advance_over({.begin = mark.begin, .end = static_cast<std::uint32_t>(end + 1)});
    const std::size_t index = index_of_open(to_ascii_lower(trim_ascii(text_.substr(mark.end, end - mark.end))));
    if (index != 0) close_down_to(index);
  }

  void close_down_to(std::size_t count) {
    while (open_.size() > count) {
      PageNode element = std::move(open_.back());
      open_.pop_back();
      open_.back().children.push_back(std::move(element));
    }
  }

  std::string_view text_;
  Offset base_;
  std::uint32_t read_to_ = 0;
  std::vector<PageNode> open_{1};  // The first holds the result.
};

// Sorts nodes into <head> and <body>, whether or not the markup names those.
// https://html.spec.whatwg.org/multipage/parsing.html#the-in-head-insertion-mode
struct Document {
  PageNode html{.name = "html"};
  PageNode head{.name = "head"};
  PageNode body{.name = "body"};
  bool in_body = false;

  void add(std::vector<PageNode> nodes) {
    for (PageNode& node : nodes) {
      if (is_one_of(node.name, "html head body")) {
        PageNode& part = node.name == "html" ? html : node.name == "head" ? head : body;
        in_body |= &part == &body;
        if (!part.span.is_known()) {
          part.span = node.span;
          part.attributes = std::move(node.attributes);
        }
        add(std::move(node.children));
        continue;
      }
      const bool is_blank = node.kind == Kind::kComment || (node.kind == Kind::kText && trim_ascii(node.text).empty());
      in_body |= !is_blank && !is_one_of(node.name, "base link meta noscript script style template title");
      if (in_body || !is_blank || head.span.is_known()) append(in_body ? body : head, std::move(node));
    }
  }

  static void append(PageNode& parent, PageNode node) {
    if (node.kind == Kind::kText && !parent.children.empty() && parent.children.back().kind == Kind::kText) {
      parent.children.back().text += node.text;
    } else {
      parent.children.push_back(std::move(node));
    }
  }
};

void collect_scripts(const PageNode& node, std::vector<const PageNode*>& scripts) {
  if (script_type(node) != ScriptType::kNone) scripts.push_back(&node);
  if (is_one_of(node.name, "template noscript textarea")) return;
  for (const PageNode& child : node.children) collect_scripts(child, scripts);
}

}  // namespace

const PageAttribute* PageNode::attribute(std::string_view wanted) const {
  const auto found =
      std::find_if(attributes.begin(), attributes.end(), [&](const PageAttribute& one) { return one.name == wanted; });
  return found == attributes.end() ? nullptr : &*found;
}

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
ScriptType script_type(const PageNode& node) {
  if (node.name != "script") return ScriptType::kNone;
  const PageAttribute* attribute = node.attribute("type");
  const std::string type = attribute != nullptr ? to_ascii_lower(trim_ascii(attribute->value)) : "";
  if (type == "module") return ScriptType::kModule;
  const bool is_javascript =
      type.empty() || is_one_of(type,
                                "text/javascript text/ecmascript text/jscript application/javascript "
                                "application/ecmascript application/x-javascript");
  return is_javascript && node.attribute("nomodule") == nullptr ? ScriptType::kClassic : ScriptType::kNone;
}

std::optional<std::vector<PageNode>> read_page_fragment(std::string_view text, Offset base) {
  const std::string plain = without_stray_marks(text);
  if (nests_too_deeply(plain)) return std::nullopt;
  const bool is_large = std::count(plain.begin(), plain.end(), '<') > kMaxTagsToRecover;
  const ConcreteTree tree = parse_concrete(tree_sitter_html(), plain, is_large ? OnError::kGiveUp : OnError::kRecover);
  if (tree.empty()) return std::nullopt;
  return ElementReader(text, base).read(tree);
}

std::optional<PageNode> read_page(std::string_view text, Offset base) {
  std::optional<std::vector<PageNode>> nodes = read_page_fragment(text, base);
  if (!nodes) return std::nullopt;
  Document document;
  document.add(std::move(*nodes));
  document.html.children.push_back(std::move(document.head));
  document.html.children.push_back(std::move(document.body));
  return std::move(document.html);
}

std::vector<const PageNode*> scripts_of(const PageNode& root) {
  std::vector<const PageNode*> scripts;
  collect_scripts(root, scripts);
  return scripts;
}

}  // namespace loopcast
