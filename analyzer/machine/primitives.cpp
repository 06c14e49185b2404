#include "machine/primitives.h"

#include <algorithm>
#include <optional>

#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::size_t kLongestInline = 112;
constexpr std::size_t kShortestRope = 25;

std::optional<std::uint32_t> as_array_index(std::u16string_view text) {
  if (text.empty() || text.size() > 10 || (text[0] == u'0' && text.size() > 1)) return std::nullopt;
  std::uint64_t index = 0;
  for (const char16_t unit : text) {
    if (unit < u'0' || unit > u'9') return std::nullopt;
    index = index * 10 + (unit - u'0');
  }
  return index <= PropertyKey::kMaxIndex ? std::optional<std::uint32_t>(index) : std::nullopt;
}

}  // namespace

String* String::make_unrooted(Heap& heap, std::u16string_view text, std::u16string_view more) {
  const std::size_t length = text.size() + more.size();
  const bool is_inline = length <= kLongestInline;
  auto* string = heap.make_unrooted<String>(is_inline ? length * sizeof(char16_t) : 0, length);
  string->owns_units_ = !is_inline;
  string->units_ = is_inline ? reinterpret_cast<char16_t*>(string + 1) : new char16_t[length];
  if (!is_inline) heap.add_outside_bytes(length * sizeof(char16_t));
  std::copy(more.begin(), more.end(), std::copy(text.begin(), text.end(), string->units_));
  return string;
}

String* String::concatenate_unrooted(Heap& heap, String* left, String* right) {
  if (left->length_ == 0) return right;
  if (right->length_ == 0) return left;
  const std::uint32_t length = left->length_ + right->length_;
  if (length < kShortestRope) return make_unrooted(heap, left->view(), right->view());
  auto* rope = heap.make_unrooted<String>(2 * sizeof(void*), length);
  rope->halves()[0] = left;
  rope->halves()[1] = right;
  return rope;
}

String::~String() {
  if (!owns_units_) return;
  Heap::of(this).remove_outside_bytes(length_ * sizeof(char16_t));
  delete[] units_;
}

// From the end, so that the usual left-leaning rope needs no stack.
void String::flatten() const {
  auto* units = new char16_t[length_];
  char16_t* end = units + length_;
  std::vector<const String*> pending{this};
  while (!pending.empty()) {
    const String* part = pending.back();
    pending.pop_back();
    if (part->units_ != nullptr) {
      end = std::copy_backward(part->units_, part->units_ + part->length_, end);
    } else {
      pending.push_back(part->halves()[0]);
      pending.push_back(part->halves()[1]);
    }
  }
  units_ = units;
  owns_units_ = true;
  Heap::of(this).add_outside_bytes(length_ * sizeof(char16_t));
}

std::string String::utf8() const { return to_utf8(view()); }

bool String::equals(std::string_view ascii) const {
  return length_ == ascii.size() && std::equal(ascii.begin(), ascii.end(), view().begin());
}

std::uint32_t String::hash_of(std::u16string_view text) {
  return static_cast<std::uint32_t>(std::hash<std::u16string_view>{}(text)) | 1U << 31;
}

void String::trace(Tracer& tracer) const {
  if (units_ == nullptr) tracer.visit_all(std::span(halves(), 2));
}

std::u16string Symbol::descriptive_string() const {
  return u"Symbol(" + std::u16string(description_ != nullptr ? description_->view() : u"") + u")";
}

std::string PropertyKey::utf8() const {
  if (is_index()) return std::to_string(as_index());
  if (is_private()) return as_symbol()->description()->utf8();
  return is_symbol() ? to_utf8(as_symbol()->descriptive_string()) : as_name()->utf8();
}

PropertyKey Atoms::key(Heap& heap, std::u16string_view text) {
  if (const auto index = as_array_index(text)) return PropertyKey::index(*index);
  const std::uint32_t hash = String::hash_of(text);
  if (String* atom = place_for(text, hash)) return PropertyKey(atom);
  String* string = String::make_unrooted(heap, text);
  string->hash_ = hash;
  return intern(heap, string);
}

PropertyKey Atoms::intern(Heap& /*heap*/, String* string) {
  if (const auto index = as_array_index(string->view())) return PropertyKey::index(*index);
  String*& place = place_for(string->view(), string->hash());
  if (place != nullptr) return PropertyKey(place);
  place = string;
  string->is_atom_ = true;
  if (++count_ * 2 > table_.size()) rebuild(table_.size() * 2, false);
  return PropertyKey(string);
}

String*& Atoms::place_for(std::u16string_view text, std::uint32_t hash) {
  for (std::size_t at = hash;; ++at) {
    String*& place = table_[at & (table_.size() - 1)];
    if (place == nullptr || (place->hash_ == hash && place->view() == text)) return place;
  }
}

void Atoms::rebuild(std::size_t capacity, bool only_marked) {
  std::vector<String*> old(capacity);
  old.swap(table_);
  count_ = 0;
  for (String* atom : old) {
    if (atom == nullptr || (only_marked && !atom->is_marked())) continue;
    place_for(atom->view(), atom->hash_) = atom;
    ++count_;
  }
}

void Atoms::forget_unmarked() { rebuild(table_.size(), true); }

}  // namespace loopcast
