#include "machine/primitives.h"

#include <algorithm>
#include <utility>

#include "machine/bulk_work.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::size_t kLongestInline = 112;
constexpr std::size_t kShortestShared = 25;  // Of ropes and slices.

// No key unless the text is an array index.
PropertyKey as_array_index(std::u16string_view text) {
  if (text.empty() || text.size() > 10 || (text[0] == u'0' && text.size() > 1)) return {};
  std::uint64_t index = 0;
  for (const char16_t unit : text) {
    if (unit < u'0' || unit > u'9') return {};
    index = index * 10 + (unit - u'0');
  }
  return index <= PropertyKey::kMaxIndex ? PropertyKey::index(index) : PropertyKey();
}

// Never 0, and the same for ASCII in either width.
template <typename Unit>
std::uint32_t hash_of(std::basic_string_view<Unit> text) {
  std::uint32_t hash = 1;
  for (const Unit unit : text) hash = (hash + unit) * 0x9E3779B1U;
  return (hash ^ hash >> 15) | 1U << 31;
}

// Most text is short enough for a loop to beat a call of memcpy.
char16_t* copy_units(std::u16string_view text, char16_t* to) {
  if (text.size() > 8) return std::copy(text.begin(), text.end(), to);
  for (const char16_t unit : text) *to++ = unit;
  return to;
}

}  // namespace

String* String::make_blank(Heap& heap, std::size_t length) {
  const bool is_inline = length <= kLongestInline;
  auto* string =
      heap.make_unrooted<String>(is_inline ? length * sizeof(char16_t) : sizeof(Parts), Storage::kInline, length);
  string->units_ = reinterpret_cast<char16_t*>(string + 1);
  if (!is_inline) string->allocate_units(length);
  return string;
}

String* String::make_unrooted(Heap& heap, std::u16string_view text, std::u16string_view more) {
  String* string = make_blank(heap, text.size() + more.size());
  copy_units(more, copy_units(text, string->units_));
  return string;
}

String* String::concatenate_unrooted(Heap& heap, String* left, String* right) {
  if (left->length_ == 0) return right;
  if (right->length_ == 0) return left;
  const std::uint32_t length = left->length_ + right->length_;
  if (length < kShortestShared) return make_unrooted(heap, left->view(), right->view());
  auto* rope = heap.make_unrooted<String>(sizeof(Parts), Storage::kRope, length);
  rope->parts() = {left, {right}};
  return rope;
}

String* String::slice_unrooted(Heap& heap, String* whole, std::u16string_view part) {
  if (part.size() == whole->length_) return whole;
  if (part.size() < kShortestShared) return make_unrooted(heap, part);
  auto* slice = heap.make_unrooted<String>(sizeof(Parts), Storage::kBorrowed, part.size());
  slice->borrow(const_cast<char16_t*>(part.data()),
                whole->storage_ == Storage::kBorrowed ? whole->parts().left : whole);
  return slice;
}

String::~String() {
  if (storage_ != Storage::kOwned) return;
  Heap::of(this).remove_outside_bytes(parts().capacity * sizeof(char16_t));
  delete[] units_;
}

void String::allocate_units(std::size_t capacity) const {
  Heap::of(this).add_outside_bytes(capacity * sizeof(char16_t));
  own(new char16_t[capacity], capacity);
}

void String::own(char16_t* units, std::size_t capacity) const {
  HeapBlock::of(this).needs_destructors = true;
  storage_ = Storage::kOwned;
  units_ = units;
  parts().capacity = capacity;
}

void String::borrow(char16_t* units, const String* lender) const {
  storage_ = Storage::kBorrowed;
  units_ = units;
  parts().left = lender;
}

// A rope takes over the buffer of its first part if that has room, so that appending and reading in turns is linear.
void String::flatten() const {
  const Parts halves = parts();
  const String* first = halves.left;
  while (first->units_ == nullptr) first = first->parts().left;
  const bool is_growing = first->storage_ == Storage::kOwned && first->length_ > length_ / 2;
  std::size_t in_place = 0;
  if (length_ <= kLongestInline) {
    const String* copy = make_blank(Heap::of(this), length_);
    borrow(copy->units_, copy);
  } else if (is_growing && first->parts().capacity >= length_) {
    own(first->units_, first->parts().capacity);
    first->borrow(units_, this);
    in_place = first->length_;
  } else {
    allocate_units(length_ + (is_growing ? length_ / 2 : 0));
  }

  // From the end, so that the usual left-leaning rope needs no stack.
  std::vector<const String*> pending;
  const String* left = halves.left;
  const String* part = halves.right;
  for (std::size_t end = length_; end > in_place;) {
    if (part->units_ == nullptr) {
      if (left != nullptr) pending.push_back(left);
      left = part->parts().left;
      part = part->parts().right;
      continue;
    }
    end -= part->length_;
    copy_units({part->units_, part->length_}, units_ + end);
    part = std::exchange(left, nullptr);
    if (part == nullptr && !pending.empty()) {
      part = pending.back();
      pending.pop_back();
    }
  }
}

std::string String::utf8() const {
  note_bulk_work(this, length_, Effort::kConvert);
  return to_utf8(view());
}

std::strong_ordering compare_strings(const String& left, const String& right) {
  const std::u16string_view one = left.view();
  const std::u16string_view other = right.view();
  const std::size_t same = std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
  note_bulk_work(&left, same, Effort::kCompare);
  return one.substr(same, 1) <=> other.substr(same, 1);
}

bool String::starts_with(std::string_view ascii) const {
  return std::equal(ascii.begin(), ascii.end(), view().begin());
}

std::uint32_t String::compute_hash() const { return hash_ = hash_of(view()); }

void String::trace(Tracer& tracer) const {
  if (storage_ == Storage::kRope) tracer.visit(parts().right);
  if (storage_ == Storage::kRope || storage_ == Storage::kBorrowed) tracer.visit(parts().left);
}

std::u16string Symbol::descriptive_string() const {
  return u"Symbol(" + std::u16string(description_ != nullptr ? description_->view() : u"") + u")";
}

std::string PropertyKey::utf8() const {
  if (is_index()) return std::to_string(as_index());
  if (is_private()) return as_symbol()->description()->utf8();
  return is_symbol() ? to_utf8(as_symbol()->descriptive_string()) : as_name()->utf8();
}

template <typename Unit>
String*& Atoms::place_for(std::basic_string_view<Unit> text, std::uint32_t hash) {
  const auto is_same = [](Unit left, char16_t right) { return static_cast<char16_t>(left) == right; };
  for (std::size_t at = hash;; ++at) {
    String*& place = table_[at & (table_.size() - 1)];
    if (place == nullptr) return place;
    const bool may_match = place->hash_ == hash && place->length_ == text.size();
    if (may_match && std::equal(text.begin(), text.end(), place->units_, is_same)) return place;
  }
}

PropertyKey Atoms::key(Heap& heap, std::u16string_view text) {
  if (const PropertyKey index = as_array_index(text); index.exists()) return index;
  String* atom = place_for(text, hash_of(text));
  return atom != nullptr ? PropertyKey(atom) : intern(String::make_unrooted(heap, text));
}

PropertyKey Atoms::key(Heap& heap, std::string_view utf8) {
  const bool is_ascii = std::none_of(utf8.begin(), utf8.end(), [](char byte) { return (byte & 0x80) != 0; });
  if (!is_ascii) return key(heap, to_utf16(utf8));
  if (String* atom = place_for(utf8, hash_of(utf8))) return PropertyKey(atom);
  String* string = String::make_blank(heap, utf8.size());
  std::copy(utf8.begin(), utf8.end(), string->units_);
  return intern(string);
}

PropertyKey Atoms::intern(String* string) {
  if (const PropertyKey index = as_array_index(string->view()); index.exists()) return index;
  String*& place = place_for(string->view(), string->hash());
  if (place != nullptr) return PropertyKey(place);
  place = string;
  string->is_atom_ = true;
  if (++count_ * 2 > table_.size()) rebuild(table_.size() * 2, false);
  return PropertyKey(string);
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

void Atoms::forget_unmarked() {
  const auto is_dead = [](const String* atom) { return atom != nullptr && !atom->is_marked(); };
  if (std::any_of(table_.begin(), table_.end(), is_dead)) rebuild(table_.size(), true);
}

}  // namespace loopcast
