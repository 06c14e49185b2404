#pragma once

// Strings, symbols, and the property keys made of them.

#include <string>
#include <string_view>

#include "machine/bulk_work.h"
#include "machine/heap.h"

namespace loopcast {

// UTF-16 text. A concatenation is a rope until it is first read, and a long slice shares the text that it was cut from.
class String final : public Cell {
 public:
  using OwnsKind = String;
  using NeedsNoDestructor = String;  // Until it owns its text.
  static constexpr CellKind kKind = CellKind::kString;

  static String* make_unrooted(Heap& heap, std::u16string_view text, std::u16string_view more = {});
  static String* concatenate_unrooted(Heap& heap, String* left, String* right);
  static String* slice_unrooted(Heap& heap, String* whole, std::u16string_view part);
  ~String() override;

  [[nodiscard]] std::uint32_t length() const { return length_; }
  [[nodiscard]] std::u16string_view view() const {
    if (units_ == nullptr) flatten();
    return {units_, length_};
  }
  [[nodiscard]] std::string utf8() const;
  [[nodiscard]] bool equals(std::string_view ascii) const { return length_ == ascii.size() && starts_with(ascii); }
  [[nodiscard]] bool equals(const String& other) const {
    constexpr std::uint32_t kLong = 2048;
    if (this == &other || length_ != other.length_ || (is_atom_ && other.is_atom_)) return this == &other;
    return length_ < kLong ? view() == other.view() : std::is_eq(compare_strings(*this, other));
  }
  [[nodiscard]] std::uint32_t hash() const { return hash_ != 0 ? hash_ : compute_hash(); }

  void trace(Tracer& tracer) const override;

 private:
  friend class Heap;
  friend class Atoms;

  enum class Storage : std::uint8_t { kInline, kRope, kOwned, kBorrowed };
  // Follows the cell, unless the text itself does.
  struct Parts {
    const String* left;  // Of a rope. For borrowed text, the string that keeps it alive.
    union {
      const String* right;
      std::size_t capacity;  // Of owned text.
    };
  };

  String(Storage storage, std::uint32_t length) : Cell(kKind), storage_(storage), length_(length) {}
  static String* make_blank(Heap& heap, std::size_t length);
  [[nodiscard]] Parts& parts() const { return *reinterpret_cast<Parts*>(const_cast<String*>(this) + 1); }
  [[nodiscard]] bool starts_with(std::string_view ascii) const;
  std::uint32_t compute_hash() const;
  void allocate_units(std::size_t capacity) const;
  void own(char16_t* units, std::size_t capacity) const;
  void borrow(char16_t* units, const String* lender) const;
  void flatten() const;

  mutable Storage storage_;
  bool is_atom_ = false;
  std::uint32_t length_;
  mutable std::uint32_t hash_ = 0;
  mutable char16_t* units_ = nullptr;  // Null in a rope.
};

// clang-format off
#define LOOPCAST_WELL_KNOWN_SYMBOLS(X) \
  X(AsyncIterator, asyncIterator) X(HasInstance, hasInstance) X(IsConcatSpreadable, isConcatSpreadable) \
  X(Iterator, iterator) X(Match, match) X(MatchAll, matchAll) X(Replace, replace) X(Search, search) \
  X(Species, species) X(Split, split) X(ToPrimitive, toPrimitive) X(ToStringTag, toStringTag) \
  X(Unscopables, unscopables)
// clang-format on

enum class WellKnown : std::uint8_t {
#define LOOPCAST_SYMBOL_ID(id, name) k##id,
  LOOPCAST_WELL_KNOWN_SYMBOLS(LOOPCAST_SYMBOL_ID)
#undef LOOPCAST_SYMBOL_ID
      kCount,
};

class Symbol final : public Cell {
 public:
  using OwnsKind = Symbol;
  static constexpr CellKind kKind = CellKind::kSymbol;
  // A private symbol is a `#name`, or a slot that native code hides on an object. No reflection lists it.
  enum class Form : std::uint8_t { kOrdinary, kWellKnown, kRegistered, kPrivate };

  explicit Symbol(String* description, Form form = Form::kOrdinary)
      : Cell(kKind), form_(form), description_(description) {}

  [[nodiscard]] String* description() const { return description_; }  // May be null.
  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] std::u16string descriptive_string() const;  // "Symbol(description)"
  void trace(Tracer& tracer) const override { tracer.visit(description_); }

 private:
  Form form_;
  String* description_;
};

// An array index, an interned string or a symbol. Vm::key and to_property_key make them.
class PropertyKey {
 public:
  static constexpr std::uint32_t kMaxIndex = UINT32_MAX - 1;

  PropertyKey() = default;                         // No key.
  PropertyKey(Symbol* symbol) : value_(symbol) {}  // NOLINT(google-explicit-constructor)
  static PropertyKey index(std::uint32_t index) {
    return PropertyKey(Value::integer(static_cast<std::int32_t>(index)));
  }

  [[nodiscard]] bool exists() const { return !value_.is_undefined(); }
  [[nodiscard]] bool is_index() const { return value_.is_int(); }
  [[nodiscard]] bool is_name() const { return value_.is_string(); }  // A string that is no index.
  [[nodiscard]] bool is_symbol() const { return value_.is_symbol(); }
  [[nodiscard]] bool is_private() const { return is_symbol() && as_symbol()->form() == Symbol::Form::kPrivate; }
  [[nodiscard]] std::uint32_t as_index() const { return static_cast<std::uint32_t>(value_.as_int()); }
  [[nodiscard]] String* as_name() const { return value_.as_string(); }
  [[nodiscard]] Symbol* as_symbol() const { return value_.as_symbol(); }
  [[nodiscard]] std::string utf8() const;  // As error messages show it.

  [[nodiscard]] std::size_t hash() const { return (value_.bits() * 0x9E3779B97F4A7C15ULL) >> 32; }
  bool operator==(PropertyKey other) const { return value_.is(other.value_); }
  void trace(Tracer& tracer) const { tracer.visit(value_); }

 private:
  friend class Atoms;
  friend class Vm;
  explicit PropertyKey(Value value) : value_(value) {}
  Value value_;
};

struct KeyHash {
  std::size_t operator()(PropertyKey key) const { return key.hash(); }
};

// The interned strings. It holds them weakly.
class Atoms {
 public:
  PropertyKey key(Heap& heap, std::u16string_view text);
  PropertyKey key(Heap& heap, std::string_view utf8);
  PropertyKey key(String* string) { return string->is_atom_ ? PropertyKey(string) : intern(string); }
  void forget_unmarked();

 private:
  PropertyKey intern(String* string);
  template <typename Unit>
  String*& place_for(std::basic_string_view<Unit> text, std::uint32_t hash);
  void rebuild(std::size_t capacity, bool only_marked);

  std::vector<String*> table_ = std::vector<String*>(256);
  std::size_t count_ = 0;
};

}  // namespace loopcast
