#include "hosts/browser/dom/attribute_views.h"

#include <algorithm>

#include "hosts/browser/dom/node_list.h"
#include "hosts/browser/dom/selectors.h"
#include "hosts/browser/named_object.h"
#include "hosts/runtime_host.h"
#include "hosts/web/dom_exception.h"
#include "source/ascii.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(DOMTokenList);
LOOPCAST_DECLARE_INTERFACE(DOMStringMap);
LOOPCAST_DECLARE_INTERFACE(CSSStyleDeclaration);

namespace {

using Tokens = std::vector<std::string>;
using Declarations = std::vector<Node::Attribute>;

constexpr std::string_view kDataPrefix = "data-";

Node& element_of(const PlatformObject& view) { return *view.field("element").as<Node>(); }

Completion<Node*> element_of_receiver(Vm& vm, const NativeCall& call) {
  return argument_as<Node>(vm, TRY(receiver<PlatformObject>(vm, call))->field("element"));
}

std::string with_dashes(std::string_view camel_case) {
  std::string name;
  for (const char unit : camel_case)
    name += unit >= 'A' && unit <= 'Z' ? "-" + to_ascii_lower({&unit, 1}) : std::string(1, unit);
  return name;
}

std::string in_camel_case(std::string_view dashed) {
  std::string name;
  for (std::size_t at = 0; at < dashed.size(); ++at) {
    const bool joins = dashed[at] == '-' && at + 1 < dashed.size() && is_ascii_letter(dashed[at + 1]);
    name += joins ? to_ascii_upper(dashed.substr(++at, 1)) : std::string(1, dashed[at]);
  }
  return name;
}

// https://dom.spec.whatwg.org/#interface-domtokenlist
class ClassList final : public IndexedObject {
 public:
  using IndexedObject::IndexedObject;
  Completion<Values> items(Vm& vm) override {
    Array* tokens = vm.new_array();
    for (std::string& token : split_tokens(element_of(*this).attribute_or("class")))
      tokens->push(text_value(vm, std::move(token)));
    return Values(tokens->elements());
  }
};

Completion<std::string> token_argument(Vm& vm, Value value) {
  std::string token = TRY(to_utf8(vm, value));
  if (split_tokens(token) == Tokens{token}) return token;
  return throw_dom_exception(vm, token.empty() ? "SyntaxError" : "InvalidCharacterError", "the token is not one word");
}

Completion<void> store_tokens(Vm& vm, Node& element, const Tokens& tokens) {
  if (tokens.empty() && element.attribute("class") == nullptr) return {};
  std::string text;
  for (const std::string& token : tokens) text += (text.empty() ? "" : " ") + token;
  TRY(vm.spend(static_cast<std::int64_t>(tokens.size() * tokens.size())));
  return element.set_attribute(vm, "class", text);
}

void include_token(Tokens& tokens, const std::string& token, bool is_wanted) {
  if (!is_wanted) std::erase(tokens, token);
  if (is_wanted && std::ranges::count(tokens, token) == 0) tokens.push_back(token);
}

Completion<Value> add_or_remove_tokens(Vm& vm, const NativeCall& call) {
  Node* element = TRY(element_of_receiver(vm, call));
  Tokens tokens = split_tokens(element->attribute_or("class"));
  for (const Value token : call.arguments)
    include_token(tokens, TRY(token_argument(vm, token)), member_name(call) == "add");
  TRY(store_tokens(vm, *element, tokens));
  return Value();
}

Completion<Value> contains_token(Vm& vm, const NativeCall& call) {
  const std::string token = TRY(to_utf8(vm, call.argument(0)));
  return Value::boolean(
      std::ranges::count(split_tokens(TRY(element_of_receiver(vm, call))->attribute_or("class")), token) > 0);
}

Completion<Value> toggle_token(Vm& vm, const NativeCall& call) {
  Node* element = TRY(element_of_receiver(vm, call));
  const std::string token = TRY(token_argument(vm, call.argument(0)));
  Tokens tokens = split_tokens(element->attribute_or("class"));
  const bool is_present = std::ranges::count(tokens, token) > 0;
  const bool is_wanted = call.argument(1).is_undefined() ? !is_present : to_boolean(vm, call.argument(1));
  include_token(tokens, token, is_wanted);
  if (is_wanted != is_present) TRY(store_tokens(vm, *element, tokens));
  return Value::boolean(is_wanted);
}

Completion<Value> replace_token(Vm& vm, const NativeCall& call) {
  Node* element = TRY(element_of_receiver(vm, call));
  const std::string old_token = TRY(token_argument(vm, call.argument(0)));
  const std::string new_token = TRY(token_argument(vm, call.argument(1)));
  const Tokens tokens = split_tokens(element->attribute_or("class"));
  if (std::ranges::count(tokens, old_token) == 0) return Value::boolean(false);
  Tokens replaced;
  for (const std::string& token : tokens) include_token(replaced, token == old_token ? new_token : token, true);
  TRY(store_tokens(vm, *element, replaced));
  return Value::boolean(true);
}

Completion<Value> read_class_text(Vm& vm, const NativeCall& call) {
  return text_value(vm, TRY(element_of_receiver(vm, call))->attribute_or("class"));
}

Completion<Value> write_class_text(Vm& vm, const NativeCall& call) {
  TRY(TRY(element_of_receiver(vm, call))->set_attribute(vm, "class", TRY(shown_text(vm, call.argument(0)))));
  return Value();
}

// https://html.spec.whatwg.org/multipage/dom.html#domstringmap
class Dataset final : public NamedObject {
 public:
  using NamedObject::NamedObject;

 private:
  static std::string attribute_for(std::string_view name) { return std::string(kDataPrefix) + with_dashes(name); }
  Completion<Value> read(Vm& vm, const std::string& name) override {
    const std::string* value = element_of(*this).attribute(attribute_for(name));
    return value != nullptr ? text_value(vm, *value) : Value::empty();
  }
  Completion<void> write(Vm& vm, const std::string& name, Value value) override {
    return element_of(*this).set_attribute(vm, attribute_for(name),
                                           value.is_empty() ? std::nullopt : std::optional(TRY(shown_text(vm, value))));
  }
  Completion<Tokens> names(Vm& /*vm*/) override {
    Tokens found;
    for (const Node::Attribute& attribute : element_of(*this).attributes()) {
      if (attribute.name.starts_with(kDataPrefix))
        found.push_back(in_camel_case(attribute.name.substr(kDataPrefix.size())));
    }
    return found;
  }
};

Declarations parse_declarations(std::string_view text) {
  Declarations declarations;
  while (!text.empty()) {
    const std::string_view declaration = text.substr(0, text.find(';'));
    text.remove_prefix(std::min(declaration.size() + 1, text.size()));
    const std::size_t colon = declaration.find(':');
    if (colon == std::string_view::npos) continue;
    declarations.push_back({std::string(trim_ascii(declaration.substr(0, colon))),
                            std::string(trim_ascii(declaration.substr(colon + 1)))});
  }
  return declarations;
}

// Browsers rewrite colours, functions and shorthands and drop what is invalid, which is not modelled.
std::string as_read_back(std::string_view property, const std::string& value) {
  const bool is_one_word = value.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.%") == std::string::npos;
  const bool is_number = !value.empty() && is_ascii_digit(value.back());
  const bool is_kept =
      is_one_word && !value.starts_with('.') && (!is_number || is_one_of(property, "opacity z-index order"));
  return is_kept || property.starts_with("--") ? value : "⟨" + value + "⟩";
}

std::string serialized(const Declarations& declarations) {
  std::string text;
  for (const auto& [name, value] : declarations) text += (text.empty() ? "" : " ") + name + ": " + value + ";";
  return text;
}

bool lacks_unit(std::string_view property, const std::string& value) {
  const bool is_length = is_one_of(property, "width height left top right bottom font-size") ||
                         property.starts_with("margin") || property.starts_with("padding");
  return is_length && value.find_first_not_of("-.0123456789") == std::string::npos &&
         value.find_first_of("123456789") != std::string::npos;
}

// A page without a doctype is in quirks mode.
bool is_in_quirks_mode(Vm& vm) {
  const Subject& subject = RuntimeHost::of(vm).subject();
  constexpr std::size_t kRoomForComments = 1024;
  return subject.form() == Subject::Form::kPage &&
         to_ascii_lower(subject.text().substr(0, kRoomForComments)).find("<!doctype html") == std::string::npos;
}

Completion<void> set_style(Vm& vm, Node& element, const std::string& property, Value given) {
  std::string value = given.is_nullish() ? "" : std::string(trim_ascii(TRY(shown_text(vm, given))));
  if (lacks_unit(property, value)) {
    if (!is_in_quirks_mode(vm)) return {};
    value += "px";
  }
  if (inline_style(element, property) == value && value.find("⟨") == std::string::npos) return {};
  Declarations declarations = parse_declarations(element.attribute_or("style"));
  const auto known = std::ranges::find(declarations, property, &Node::Attribute::name);
  (known != declarations.end() ? *known : declarations.emplace_back()) = {property, value};
  std::erase_if(declarations, [](const Node::Attribute& declaration) { return declaration.value.empty(); });
  return element.set_attribute(vm, "style", serialized(declarations));
}

// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
class Style final : public NamedObject {
 public:
  using NamedObject::NamedObject;

 private:
  [[nodiscard]] bool is_item(std::string_view name) const override {
    return !is_one_of(name,
                      "cssText getPropertyValue setProperty removeProperty getPropertyPriority item length "
                      "parentRule constructor toString valueOf hasOwnProperty then toJSON");
  }
  Completion<Value> read(Vm& vm, const std::string& name) override {
    const std::string property = with_dashes(name);
    return text_value(vm, as_read_back(property, inline_style(element_of(*this), property)));
  }
  Completion<void> write(Vm& vm, const std::string& name, Value value) override {
    return value.is_empty() ? Completion<void>() : set_style(vm, element_of(*this), with_dashes(name), value);
  }
  Completion<Tokens> names(Vm& vm) override { return vm.unsupported("Object.keys(element.style)"); }
};

Completion<Value> get_property_value(Vm& vm, const NativeCall& call) {
  const std::string property = TRY(to_utf8(vm, call.argument(0)));
  return text_value(vm, as_read_back(property, inline_style(*TRY(element_of_receiver(vm, call)), property)));
}

Completion<Value> set_property(Vm& vm, const NativeCall& call) {
  TRY(set_style(vm, *TRY(element_of_receiver(vm, call)), TRY(to_utf8(vm, call.argument(0))), call.argument(1)));
  return Value();
}

Completion<Value> remove_property(Vm& vm, const NativeCall& call) {
  const Value old = TRY(get_property_value(vm, call));
  TRY(set_style(vm, *TRY(element_of_receiver(vm, call)), TRY(to_utf8(vm, call.argument(0))), {}));
  return old;
}

Completion<Value> read_css_text(Vm& vm, const NativeCall& call) {
  Declarations declarations = parse_declarations(TRY(element_of_receiver(vm, call))->attribute_or("style"));
  for (auto& [name, value] : declarations) value = as_read_back(name, value);
  return text_value(vm, serialized(declarations));
}

Completion<Value> write_css_text(Vm& vm, const NativeCall& call) {
  const std::string text = serialized(parse_declarations(TRY(shown_text(vm, call.argument(0)))));
  TRY(TRY(element_of_receiver(vm, call))->set_attribute(vm, "style", text));
  return Value();
}

constexpr PropertySpec kTokenMembers[] = {
    method("add", 0, add_or_remove_tokens),
    method("remove", 0, add_or_remove_tokens),
    method("contains", 1, contains_token),
    method("toggle", 1, toggle_token),
    method("replace", 2, replace_token),
    method("toString", 0, read_class_text),
    accepting(accessor("value", read_class_text, write_class_text)),
};
constexpr PropertySpec kStyleMembers[] = {
    accepting(accessor("cssText", read_css_text, write_css_text)), method("getPropertyValue", 1, get_property_value),
    open_method("setProperty", 2, set_property), method("removeProperty", 1, remove_property)};

template <typename View>
Value new_named_view(Vm& vm, const ObjectSpec& prototype, Node& element) {
  auto* view = vm.make<View>(vm.shape_for(prototype), vm);
  view->set_field("element", &element);
  return view;
}

}  // namespace

LOOPCAST_INTERFACE(DOMTokenList, .members = kTokenMembers, .mixins = mix(kIndexedMembers));
LOOPCAST_INTERFACE(DOMStringMap, .members = {});
LOOPCAST_INTERFACE(CSSStyleDeclaration, .members = kStyleMembers);

Value new_class_list(Vm& vm, Node& element) {
  return new_platform_object<ClassList>(vm, kDOMTokenListPrototype, {{"element", &element}});
}
Value new_dataset(Vm& vm, Node& element) { return new_named_view<Dataset>(vm, kDOMStringMapPrototype, element); }
Value new_style(Vm& vm, Node& element) { return new_named_view<Style>(vm, kCSSStyleDeclarationPrototype, element); }

bool is_shown(const Node& element) {
  for (const Node* node = &element; node->type() != Node::Type::kDocument; node = node->parent()) {
    if (node->parent() == nullptr || node->attribute("hidden") != nullptr || inline_style(*node, "display") == "none")
      return false;
  }
  return true;
}

std::string inline_style(const Node& element, std::string_view property) {
  std::string found;
  for (auto& [name, value] : parse_declarations(element.attribute_or("style"))) {
    if (name == property) found = std::move(value);
  }
  return found;
}

}  // namespace loopcast
