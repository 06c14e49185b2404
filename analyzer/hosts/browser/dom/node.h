#pragma once

// The tree: https://dom.spec.whatwg.org/#nodes. One class serves every type of node; the prototypes tell them apart.
// Text is UTF-8, with unknown parts in ⟨⟩.

#include <map>
#include <set>

#include <optional>

#include "hosts/web/event_target.h"

namespace loopcast {

LOOPCAST_DECLARE_INTERFACE(Node);
LOOPCAST_DECLARE_INTERFACE(CharacterData);
LOOPCAST_DECLARE_INTERFACE(Text);
LOOPCAST_DECLARE_INTERFACE(Comment);
LOOPCAST_DECLARE_INTERFACE(DocumentFragment);
LOOPCAST_DECLARE_INTERFACE(Element);
LOOPCAST_DECLARE_INTERFACE(HTMLElement);
LOOPCAST_DECLARE_INTERFACE(Document);
LOOPCAST_DECLARE_INTERFACE(HTMLDocument);

// Rows that several interfaces have.
extern const ObjectSpec kParentNodeMembers, kChildNodeMembers, kQueryMembers, kGlobalEventHandlers;
extern const ObjectSpec kElementGlobals;  // The constructors of the HTML elements.

class Node final : public EventTarget {
 public:
  enum class Type : std::uint8_t { kElement = 1, kText = 3, kComment = 8, kDocument = 9, kFragment = 11 };
  struct Attribute {
    std::string name;
    std::string value;
  };
  using List = std::vector<Node*>;

  Node(Shape* shape, Type type, std::string_view tag = {}) : EventTarget(shape), type_(type), tag_(tag) {}

  [[nodiscard]] Type type() const { return type_; }
  [[nodiscard]] bool is_element() const { return type_ == Type::kElement; }
  [[nodiscard]] bool has_data() const { return type_ == Type::kText || type_ == Type::kComment; }
  [[nodiscard]] const std::string& tag() const { return tag_; }  // In lower case. Empty unless it is an element.

  [[nodiscard]] Node* parent() const { return parent_; }
  [[nodiscard]] Node* first_child() const { return first_child_; }
  [[nodiscard]] Node* last_child() const { return last_child_; }
  [[nodiscard]] Node* previous() const { return previous_; }
  [[nodiscard]] Node* next() const { return next_; }
  [[nodiscard]] List children() const;
  // The next node in tree order that is under `root`, or null.
  [[nodiscard]] Node* following(const Node& root) const;
  [[nodiscard]] const Node& root() const;
  [[nodiscard]] bool is_connected() const { return root().type_ == Type::kDocument; }
  [[nodiscard]] bool contains(const Node* other) const;

  // A fragment stands for its children. These may run scripts, and throw if the tree would not be one.
  Completion<void> insert(Vm& vm, Node& node, Node* before = nullptr);
  Completion<void> replace(Vm& vm, Node& child, Node& node);
  Completion<void> replace_all(Vm& vm, Node* node);
  Completion<void> remove(Vm& vm);

  [[nodiscard]] const std::string& data() const { return data_; }
  Completion<void> set_data(Vm& vm, std::string data);
  [[nodiscard]] std::string text_content() const;
  Completion<void> set_text_content(Vm& vm, std::string text);

  [[nodiscard]] const std::vector<Attribute>& attributes() const { return attributes_; }
  [[nodiscard]] const std::string* attribute(std::string_view name) const;
  [[nodiscard]] std::string attribute_or(std::string_view name, std::string_view fallback = {}) const;
  // No value removes it. `site` is where the value is written, if not in the running script.
  Completion<void> set_attribute(Vm& vm, std::string_view name, std::optional<std::string> value,
                                 const Site* site = nullptr);

  // A form has its controls as properties, by their names and ids. The document has its named forms and images.
  void show_named_elements(Vm& vm) { make_exotic(vm); }
  Completion<MaybeDescriptor> get_own_property(Vm& vm, PropertyKey key) override;
  Completion<bool> dispatch(Vm& vm, Event& event) override;
  void trace(Tracer& tracer) const override;

  std::vector<Cell*> registrations;  // Of mutation observers.

 private:
  [[nodiscard]] bool is_node() const override { return true; }
  [[nodiscard]] EventTarget* parent_for(const Event& event) const override;
  Completion<void> listeners_changed(Vm& vm, const EventListener& listener) override;
  Completion<void> check_insertion(Vm& vm, const Node& node, const Node* before) const;
  Completion<void> splice(Vm& vm, const List& removed, Node* node, Node* before);
  void link(Node& child, Node* before);
  void unlink(Node& child);
  void count_bytes();

  Type type_;
  std::string tag_;
  std::string data_;
  std::vector<Attribute> attributes_;
  Node* parent_ = nullptr;
  Node* first_child_ = nullptr;
  Node* last_child_ = nullptr;
  Node* previous_ = nullptr;
  Node* next_ = nullptr;
  OutsideBytes outside_;
};

// What the DOM keeps for the whole run.
struct DomState final : Cell {
  static constexpr std::string_view kSlot = "DOM";
  void trace(Tracer& tracer) const override {
    for (const auto& entry : by_id) tracer.visit(entry.second);
  }
  std::uint64_t version = 1;                        // Counts changes, so that live lists know when to look again.
  bool has_own_markup = false;                      // The snippet has put elements in the body.
  std::map<std::string, Node*, std::less<>> by_id;  // The element that was given each id. Null if several were.
  std::set<std::string, std::less<>> names;         // That forms and images were given.
};

Node& document_of(Vm& vm);
Node* new_document(Vm& vm);
Node* new_element(Vm& vm, std::string_view tag);
Node* new_fragment(Vm& vm);
Completion<Node*> new_data_node(Vm& vm, Node::Type type, std::string data);
// Nodes and strings as one node, as append() takes them.
Completion<Node*> nodes_as_one(Vm& vm, Values values);
Node* first_element(const Node& root, std::string_view tag);  // Among its descendants.
inline Completion<Node*> this_node(Vm& vm, const NativeCall& call) { return receiver<Node>(vm, call); }

}  // namespace loopcast
