#include "hosts/browser/dom/markup.h"

#include "hosts/browser/dom/custom_elements.h"
#include "source/ascii.h"
#include "source/messages/limits.h"

namespace loopcast {
namespace {

constexpr std::string_view kVoidTags = "area base br col embed hr img input link meta source track wbr";
constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
// Reading markup costs about as much as this many steps for each byte.
constexpr std::int64_t kStepsPerByte = 20;

// Markup that a script has made has no place of its own.
constexpr Offset kNowhere = 0;

// https://html.spec.whatwg.org/multipage/parsing.html#escapingString
std::string escaped(std::string_view text, bool is_attribute) {
  std::string html;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with(kNoBreakSpace)) {
      html += "&nbsp;";
      ++at;
    } else if (text[at] == '"' && is_attribute) {
      html += "&quot;";
    } else {
      html += text[at] == '&' ? "&amp;" : text[at] == '<' ? "&lt;" : text[at] == '>' ? "&gt;" : text.substr(at, 1);
    }
  }
  return html;
}

Completion<Node*> build(Vm& vm, const PageNode& markup, bool is_deep) {
  if (markup.kind != PageNode::Kind::kElement) {
    return new_data_node(vm, markup.kind == PageNode::Kind::kText ? Node::Type::kText : Node::Type::kComment,
                         markup.text);
  }
  // Only the page's parser constructs a custom element at once.
  Node* element = is_deep ? new_element(vm, markup.name) : TRY(create_element(vm, markup.name));
  if (markup.name == "script") element->set_field("is started", Value::boolean(true));
  for (const PageAttribute& attribute : markup.attributes) {
    const Site site{attribute.value_span, attribute.value_span.begin};
    TRY(element->set_attribute(vm, attribute.name, attribute.value, vm.stack_is_empty() ? &site : nullptr));
  }
  if (!is_deep || is_inert(markup)) return element;
  for (const PageNode& child : markup.children) TRY(element->insert(vm, *TRY(build(vm, child, true))));
  return element;
}

}  // namespace

Completion<Node*> node_from_markup(Vm& vm, const PageNode& markup) { return build(vm, markup, false); }
Completion<Node*> tree_from_markup(Vm& vm, const PageNode& markup) { return build(vm, markup, true); }

Completion<Node*> fragment_from_html(Vm& vm, const std::string& html) {
  Node* fragment = new_fragment(vm);
  if (html.find_first_of("<&") == std::string::npos) {
    TRY(fragment->set_text_content(vm, html));
    return fragment;
  }
  TRY(vm.spend(static_cast<std::int64_t>(html.size()) * kStepsPerByte));
  const std::optional<std::vector<PageNode>> markup = read_page_fragment(html, kNowhere);
  if (!markup) return vm.limit(say(messages::limits::kBrokenMarkup), say(messages::limits::kFixed));
  for (const PageNode& node : *markup) TRY(fragment->insert(vm, *TRY(tree_from_markup(vm, node))));
  return fragment;
}

Completion<std::string> inner_html(Vm& vm, const Node& node) {
  if (node.tag() == "template") return vm.unsupported("the content of a <template>");
  std::string html;
  for (const Node* child = node.first_child(); child != nullptr; child = child->next())
    html += TRY(outer_html(vm, *child));
  TRY(vm.spend(static_cast<std::int64_t>(html.size())));
  return html;
}

// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
Completion<std::string> outer_html(Vm& vm, const Node& node) {
  TRY(vm.check_native_stack());
  if (node.type() == Node::Type::kComment) return "<!--" + node.data() + "-->";
  if (node.has_data())
    return is_one_of(node.parent()->tag(), "script style") ? node.data() : escaped(node.data(), false);
  std::string html = "<" + node.tag();
  for (const Node::Attribute& attribute : node.attributes())
    html += " " + attribute.name + "=\"" + escaped(attribute.value, true) + '"';
  if (is_one_of(node.tag(), kVoidTags)) return html + ">";
  return html + ">" + TRY(inner_html(vm, node)) + "</" + node.tag() + ">";
}

}  // namespace loopcast
