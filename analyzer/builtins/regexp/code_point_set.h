#pragma once

#include <initializer_list>
#include <vector>

namespace loopcast {

inline constexpr char32_t kMaxCodePoint = 0x10FFFF;

class CodePointSet {
 public:
  struct Range {
    char32_t first;
    char32_t last;
    bool operator==(const Range&) const = default;
  };

  CodePointSet() = default;
  explicit CodePointSet(std::vector<Range> ranges);  // In any order, and they may overlap.
  CodePointSet(std::initializer_list<Range> ranges) : CodePointSet(std::vector(ranges)) {}

  [[nodiscard]] const std::vector<Range>& ranges() const { return ranges_; }  // Ascending, with gaps between them.
  [[nodiscard]] bool empty() const { return ranges_.empty(); }
  [[nodiscard]] bool contains(char32_t code_point) const;

  CodePointSet operator|(const CodePointSet& other) const;
  CodePointSet operator&(const CodePointSet& other) const { return ~(~*this | ~other); }
  CodePointSet operator~() const;

 private:
  std::vector<Range> ranges_;
};

}  // namespace loopcast
