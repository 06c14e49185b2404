#include "hosts/browser/dom/node.h"

#include <algorithm>

#include "hosts/browser/browser_host.h"
#include "hosts/browser/dom/custom_elements.h"
#include "hosts/browser/dom/interaction.h"
#include "hosts/browser/dom/layout_observers.h"
#include "hosts/browser/dom/mutation_observer.h"
#include "hosts/browser/dom/queries.h"
#include "hosts/run_state.h"
#include "hosts/web/dom_exception.h"
#include "source/ascii.h"
#include "source/messages/browser.h"

namespace loopcast {
namespace {

// The browser fires these without the user's doing, for reasons that are not modelled.
constexpr std::string_view kUnmodelledEvents =
    "animationend animationiteration animationstart transitionend transitionrun transitionstart transitioncancel "
    "toggle beforetoggle slotchange selectionchange select scroll scrollend canplay loadeddata DOMNodeInserted";

Completion<void> note_change(Vm& vm, const Mutation& mutation) {
  ++run_state<DomState>(vm).version;
  note_layout_change(vm);
  return queue_mutation_record(vm, mutation);
}

// Scripts run once they are in the document and have their code.
Completion<void> start_scripts(Vm& vm, Node& parent, const Node::List& added) {
  Node::List scripts;
  if (parent.tag() == "script") scripts.push_back(&parent);
  for (Node* top : added) {
    for (Node* node = top; node != nullptr; node = node->following(*top)) {
      TRY(vm.spend());
      if (node->tag() == "script") scripts.push_back(vm.keep(node));
    }
  }
  for (Node* script : scripts) TRY(BrowserHost::of(vm).page().prepare_made_script(*script));
  return {};
}

}  // namespace

Node::List Node::children() const {
  List list;
  for (Node* child = first_child_; child != nullptr; child = child->next_) list.push_back(child);
  return list;
}

Node* Node::following(const Node& root) const {
  if (first_child_ != nullptr) return first_child_;
  for (const Node* node = this; node != &root; node = node->parent_) {
    if (node->next_ != nullptr) return node->next_;
  }
  return nullptr;
}

const Node& Node::root() const {
  const Node* node = this;
  while (node->parent_ != nullptr) node = node->parent_;
  return *node;
}

bool Node::contains(const Node* other) const {
  while (other != nullptr && other != this) other = other->parent_;
  return other != nullptr;
}

void Node::link(Node& child, Node* before) {
  child.parent_ = this;
  child.next_ = before;
  child.previous_ = std::exchange(before != nullptr ? before->previous_ : last_child_, &child);
  (child.previous_ != nullptr ? child.previous_->next_ : first_child_) = &child;
}

void Node::unlink(Node& child) {
  (child.previous_ != nullptr ? child.previous_->next_ : first_child_) = child.next_;
  (child.next_ != nullptr ? child.next_->previous_ : last_child_) = child.previous_;
  child.parent_ = child.previous_ = child.next_ = nullptr;
}

Completion<void> Node::check_insertion(Vm& vm, const Node& node, const Node* before) const {
  if (has_data() || node.type_ == Type::kDocument || node.contains(this)) {
    return throw_dom_exception(vm, "HierarchyRequestError", "the node cannot go there");
  }
  if (before != nullptr && before->parent_ != this)
    return throw_dom_exception(vm, "NotFoundError", "it is no child of this node");
  if (type_ == Type::kDocument && first_child_ != nullptr) return vm.unsupported("document.appendChild");
  return {};
}

// Every change of children comes down to this, which makes one record of it.
Completion<void> Node::splice(Vm& vm, const List& removed, Node* node, Node* before) {
  TRY(take_focus_from(vm, removed));
  List added;
  if (node != nullptr && node->type_ == Type::kFragment) {
    added = node->children();
    TRY(node->splice(vm, added, nullptr, nullptr));
  } else if (node != nullptr) {
    added = {node};
    if (std::ranges::find(removed, node) == removed.end()) TRY(node->remove(vm));
  }
  if (added.empty() && removed.empty()) return {};
  for (Node* child : removed) {
    unlink(*vm.keep(child));
    keep_observing(vm, *this, *child);
  }
  Node* const previous = before != nullptr ? before->previous_ : last_child_;
  for (Node* child : added) link(*vm.keep(child), before);
  if (tag_ == "body" && !added.empty() && !vm.stack_is_empty()) run_state<DomState>(vm).has_own_markup = true;
  TRY(note_change(vm, {.type = Mutation::Type::kChildList,
                       .target = this,
                       .added = added,
                       .removed = removed,
                       .previous = previous,
                       .next = before}));
  if (!is_connected()) return {};
  TRY(start_scripts(vm, *this, added));
  TRY(tell_custom_elements(vm, removed, false));
  return tell_custom_elements(vm, added, true);
}

Completion<void> Node::insert(Vm& vm, Node& node, Node* before) {
  TRY(check_insertion(vm, node, before));
  return splice(vm, {}, &node, before == &node ? node.next_ : before);
}

Completion<void> Node::replace(Vm& vm, Node& child, Node& node) {
  TRY(check_insertion(vm, node, &child));
  return splice(vm, {&child}, &node, child.next_ == &node ? node.next_ : child.next_);
}

Completion<void> Node::replace_all(Vm& vm, Node* node) {
  if (node != nullptr) TRY(check_insertion(vm, *node, nullptr));
  return splice(vm, children(), node, nullptr);
}

Completion<void> Node::remove(Vm& vm) {
  return parent_ != nullptr ? parent_->splice(vm, {this}, nullptr, next_) : Completion<void>();
}

void Node::count_bytes() {
  std::size_t bytes = data_.size();
  for (const Attribute& entry : attributes_) bytes += sizeof(Attribute) + entry.name.size() + entry.value.size();
  outside_.set(bytes);
}

Completion<void> Node::set_data(Vm& vm, std::string data) {
  TRY(vm.check_string_length(static_cast<double>(data.size())));
  data_.swap(data);
  count_bytes();
  return note_change(vm, {.type = Mutation::Type::kCharacterData, .target = this, .old_value = std::move(data)});
}

std::string Node::text_content() const {
  if (has_data()) return data_;
  std::string text;
  for (const Node* node = first_child_; node != nullptr; node = node->following(*this)) {
    if (node->type_ == Type::kText) text += node->data_;
  }
  return text;
}

Completion<void> Node::set_text_content(Vm& vm, std::string text) {
  if (has_data()) return set_data(vm, std::move(text));
  if (type_ == Type::kDocument) return {};
  return replace_all(vm, text.empty() ? nullptr : TRY(new_data_node(vm, Type::kText, std::move(text))));
}

const std::string* Node::attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes_, name, &Attribute::name);
  return found != attributes_.end() ? &found->value : nullptr;
}

std::string Node::attribute_or(std::string_view name, std::string_view fallback) const {
  const std::string* value = attribute(name);
  return value != nullptr ? *value : std::string(fallback);
}

Completion<void> Node::set_attribute(Vm& vm, std::string_view name, std::optional<std::string> value,
                                     const Site* site) {
  TRY(vm.spend(static_cast<std::int64_t>(attributes_.size())));
  const auto found = std::ranges::find(attributes_, name, &Attribute::name);
  Mutation mutation{.type = Mutation::Type::kAttributes, .target = this, .attribute = std::string(name)};
  if (found == attributes_.end()) {
    if (!value) return {};
    attributes_.push_back({mutation.attribute, *value});
  } else {
    mutation.old_value = std::exchange(found->value, value.value_or(""));
    if (!value) attributes_.erase(found);
  }
  count_bytes();
  if (value) index_attribute(vm, *this, name, *value);
  TRY(note_change(vm, mutation));
  TRY(tell_of_attribute(vm, *this, mutation.attribute, mutation.old_value));
  return react_to_attribute(vm, *this, mutation.attribute, site != nullptr ? *site : vm.current_site());
}

Completion<bool> Node::dispatch(Vm& vm, Event& event) {
  if (event.type == "click" && is_mouse_event(vm, event)) return dispatch_click(vm, *this, event);
  return EventTarget::dispatch(vm, event);
}

EventTarget* Node::parent_for(const Event& event) const {
  if (type_ != Type::kDocument) return parent_;
  return event.type != "load" ? field("defaultView").as<EventTarget>() : nullptr;
}

Completion<void> Node::listeners_changed(Vm& vm, const EventListener& listener) {
  const bool loads_unmodelled =
      is_one_of(listener.type, "load error") && is_one_of(tag_, "iframe link style video audio object");
  const bool focuses_itself = listener.type == "focus" && attribute("autofocus") != nullptr;
  if (!listener.is_removed && (loads_unmodelled || focuses_itself || is_one_of(listener.type, kUnmodelledEvents))) {
    vm.report({Severity::kNote, "assumed-event", say(messages::browser::kEventNeverFired, listener.type),
               vm.current_site().span},
              true);
  }
  return {};
}

void Node::trace(Tracer& tracer) const {
  EventTarget::trace(tracer);
  for (Node* relative : {parent_, first_child_, next_}) tracer.visit(relative);
  tracer.visit_all(registrations);
}

Node& document_of(Vm& vm) { return BrowserHost::of(vm).page().document(); }

Node* new_fragment(Vm& vm) { return vm.make<Node>(vm.shape_for(kDocumentFragmentPrototype), Node::Type::kFragment); }

Completion<Node*> new_data_node(Vm& vm, Node::Type type, std::string data) {
  Node* node = vm.make<Node>(vm.shape_for(type == Node::Type::kText ? kTextPrototype : kCommentPrototype), type);
  TRY(node->set_data(vm, std::move(data)));
  return node;
}

Completion<Node*> nodes_as_one(Vm& vm, Values values) {
  Node* fragment = new_fragment(vm);
  for (const Value value : values) {
    Node* node = value.as<Node>();
    if (node == nullptr) node = TRY(new_data_node(vm, Node::Type::kText, TRY(shown_text(vm, value))));
    if (values.size() == 1) return node;
    TRY(fragment->insert(vm, *node));
  }
  return fragment;
}

Node* first_element(const Node& root, std::string_view tag) {
  Node* node = root.first_child();
  while (node != nullptr && node->tag() != tag) node = node->following(root);
  return node;
}

}  // namespace loopcast
