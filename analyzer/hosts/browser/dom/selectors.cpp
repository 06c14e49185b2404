#include "hosts/browser/dom/selectors.h"

#include <algorithm>
#include <set>

#include "hosts/browser/dom/interaction.h"
#include "hosts/web/dom_exception.h"
#include "source/ascii.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

constexpr std::string_view kSpace = " \t\n\f\r";
constexpr std::string_view kPlainPseudoClasses = "first-child last-child only-child empty root checked disabled";
constexpr std::size_t kLongestSelector = 2000;

class SelectorParser {
 public:
  explicit SelectorParser(std::string_view text) : rest_(text) {}

  std::optional<SelectorList> whole() {
    std::optional<SelectorList> selectors = list();
    return rest_.empty() ? selectors : std::nullopt;
  }

 private:
  bool skip_space() {
    const std::size_t length = std::min(rest_.find_first_not_of(kSpace), rest_.size());
    rest_.remove_prefix(length);
    return length > 0;
  }
  char take_any(std::string_view marks) {
    if (rest_.empty() || marks.find(rest_.front()) == std::string_view::npos) return 0;
    return std::exchange(rest_, rest_.substr(1)).front();
  }
  bool take(char mark) { return take_any({&mark, 1}) != 0; }

  std::string word() {
    const auto is_part = [](unsigned char unit) {
      return is_ascii_letter(unit) || is_ascii_digit(unit) || unit == '-' || unit == '_' || unit >= 0x80;
    };
    std::string text(rest_.begin(), std::ranges::find_if_not(rest_, is_part));
    rest_.remove_prefix(text.size());
    return text;
  }

  std::optional<SelectorList> list() {
    SelectorList selectors;
    do {
      ComplexSelector& complex = selectors.emplace_back();
      for (char combinator = ' '; combinator != 0;) {
        skip_space();
        if (!compound(complex.emplace_back(CompoundSelector{combinator, {}}))) return std::nullopt;
        const bool has_space = skip_space();
        combinator = take_any(">+~");
        if (combinator == 0 && has_space && !rest_.empty() && rest_.front() != ',' && rest_.front() != ')')
          combinator = ' ';
      }
    } while (take(','));
    return selectors;
  }

  bool compound(CompoundSelector& selector) {
    const bool is_universal = take('*');
    if (std::string tag = word(); !tag.empty())
      selector.parts.push_back({SimpleSelector::Kind::kTag, to_ascii_lower(tag)});
    while (const char mark = take_any("#.[:")) {
      SimpleSelector& part = selector.parts.emplace_back(SimpleSelector{SimpleSelector::Kind::kAttribute});
      if (mark == '#' || mark == '.') part = {part.kind, mark == '#' ? "id" : "class", mark == '#' ? '=' : '~', word()};
      const bool is_valid = mark == '['   ? attribute(part)
                            : mark == ':' ? pseudo_class(part)
                                          : !part.value.empty() && !is_ascii_digit(part.value[0]);
      if (!is_valid) return false;
    }
    return is_universal || !selector.parts.empty();
  }

  bool attribute(SimpleSelector& part) {
    skip_space();
    part.name = to_ascii_lower(word());
    skip_space();
    if (take(']')) return !part.name.empty();
    const char comparison = take_any("~^$*");
    if (!take('=')) return false;
    part.comparison = comparison != 0 ? comparison : '=';
    skip_space();
    if (const char quote = take_any("\"'")) {
      part.value = rest_.substr(0, rest_.find(quote));
      rest_.remove_prefix(part.value.size());
      if (!take(quote)) return false;
    } else {
      part.value = word();
    }
    skip_space();
    return take(']');
  }

  bool pseudo_class(SimpleSelector& part) {
    part = {SimpleSelector::Kind::kPseudoClass, word()};
    if (!take('(')) return is_one_of(part.name, kPlainPseudoClasses);
    if (part.name == "nth-child") {
      part.value = word();
      return !part.value.empty() && std::ranges::all_of(part.value, is_ascii_digit) && take(')');
    }
    std::optional<SelectorList> inner = list();
    if (inner) part.inner = std::move(*inner);
    return inner && is_one_of(part.name, "not is where") && take(')');
  }

  std::string_view rest_;
};

const Node* element_beside(const Node& node, Node* (Node::*step)() const) {
  const Node* sibling = (node.*step)();
  while (sibling != nullptr && !sibling->is_element()) sibling = (sibling->*step)();
  return sibling;
}

bool matches_attribute(const Node& element, const SimpleSelector& part) {
  const std::string* value = element.attribute(part.name);
  if (value == nullptr || part.comparison == 0) return value != nullptr;
  if (part.comparison == '=') return *value == part.value;
  if (part.comparison == '~') return std::ranges::count(split_tokens(*value), part.value) > 0;
  if (part.value.empty()) return false;
  if (part.comparison == '*') return value->find(part.value) != std::string::npos;
  return part.comparison == '^' ? value->starts_with(part.value) : value->ends_with(part.value);
}

Completion<bool> matches_pseudo_class(Vm& vm, const Node& element, const SimpleSelector& part) {
  if (!part.inner.empty()) return TRY(matches(vm, element, part.inner)) != (part.name == "not");
  if (part.name == "empty") return element.first_child() == nullptr;
  if (part.name == "root") return element.parent() != nullptr && element.parent()->type() == Node::Type::kDocument;
  if (part.name == "checked") return is_checked(element);
  if (part.name == "disabled") return is_disabled(element);
  std::size_t position = 0;
  for (const Node* node = &element; node != nullptr; node = element_beside(*node, &Node::previous)) ++position;
  TRY(vm.spend(static_cast<std::int64_t>(position)));
  if (part.name == "nth-child") return part.value == std::to_string(position);
  const bool is_last = element_beside(element, &Node::next) == nullptr;
  return (part.name == "last-child" || position == 1) && (part.name == "first-child" || is_last);
}

Completion<bool> matches_compound(Vm& vm, const Node& element, const CompoundSelector& selector) {
  TRY(vm.spend());
  if (!element.is_element()) return false;
  for (const SimpleSelector& part : selector.parts) {
    if (part.kind == SimpleSelector::Kind::kTag && element.tag() != part.name) return false;
    if (part.kind == SimpleSelector::Kind::kAttribute && !matches_attribute(element, part)) return false;
    if (part.kind == SimpleSelector::Kind::kPseudoClass && !TRY(matches_pseudo_class(vm, element, part))) return false;
  }
  return true;
}

Completion<bool> matches_complex(Vm& vm, const Node& element, std::span<const CompoundSelector> selector) {
  if (!TRY(matches_compound(vm, element, selector.back()))) return false;
  if (selector.size() == 1) return true;
  const char combinator = selector.back().combinator;
  const auto step = combinator == ' ' || combinator == '>' ? &Node::parent : &Node::previous;
  for (const Node* other = element_beside(element, step); other != nullptr; other = element_beside(*other, step)) {
    if (TRY(matches_complex(vm, *other, selector.first(selector.size() - 1)))) return true;
    if (combinator == '>' || combinator == '+') break;
  }
  return false;
}

}  // namespace

Completion<SelectorList> parse_selectors(Vm& vm, std::string_view text) {
  if (trim_ascii(text).empty()) return throw_dom_exception(vm, "SyntaxError", "the selector is empty");
  if (text.size() <= kLongestSelector) {
    if (std::optional<SelectorList> selectors = SelectorParser(text).whole()) return std::move(*selectors);
  }
  return vm.unsupported(say(messages::browser::kSelector, text.substr(0, kLongestSelector)));
}

Completion<bool> matches(Vm& vm, const Node& element, const SelectorList& selectors) {
  for (const ComplexSelector& selector : selectors) {
    if (TRY(matches_complex(vm, element, selector))) return true;
  }
  return false;
}

Completion<Node::List> select_all(Vm& vm, const Node& root, std::string_view text, std::size_t most) {
  const SelectorList selectors = TRY(parse_selectors(vm, text));
  Node::List found;
  for (Node* node = root.first_child(); node != nullptr && found.size() < most; node = node->following(root)) {
    if (TRY(matches(vm, *node, selectors))) found.push_back(node);
  }
  return found;
}

std::vector<std::string> split_tokens(std::string_view text) {
  std::vector<std::string> tokens;
  std::set<std::string_view> seen;
  for (std::size_t begin = text.find_first_not_of(kSpace); begin != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(kSpace, begin);
    const std::string_view token = text.substr(begin, end - begin);
    if (seen.insert(token).second) tokens.emplace_back(token);
    begin = text.find_first_not_of(kSpace, end);
  }
  return tokens;
}

}  // namespace loopcast
