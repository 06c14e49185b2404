#pragma once

// NOLINTNEXTLINE(readability-identifier-naming)
#define PCRE2_CODE_UNIT_WIDTH 16
#include <pcre2.h>

#include <memory>
#include <string_view>

namespace loopcast {

struct PcreDeleter {
  void operator()(pcre2_code* code) const { pcre2_code_free(code); }
  void operator()(pcre2_compile_context* context) const { pcre2_compile_context_free(context); }
  void operator()(pcre2_match_context* context) const { pcre2_match_context_free(context); }
  void operator()(pcre2_match_data* data) const { pcre2_match_data_free(data); }
};

template <typename T>
using PcrePointer = std::unique_ptr<T, PcreDeleter>;

inline PCRE2_SPTR pcre_units(std::u16string_view text) {
  return reinterpret_cast<PCRE2_SPTR>(text.empty() ? u"" : text.data());
}

// Null if PCRE2 refuses the pattern.
inline PcrePointer<pcre2_code> pcre_compile(std::u16string_view pattern, std::uint32_t options) {
  constexpr std::uint32_t kMaxNesting = 800;
  const PcrePointer<pcre2_compile_context> context(pcre2_compile_context_create(nullptr));
  pcre2_set_parens_nest_limit(context.get(), kMaxNesting);
  int error = 0;
  PCRE2_SIZE offset = 0;
  return PcrePointer<pcre2_code>(
      pcre2_compile(pcre_units(pattern), pattern.size(), options, &error, &offset, context.get()));
}

}  // namespace loopcast
