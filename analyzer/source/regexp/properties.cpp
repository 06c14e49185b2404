// https://tc39.es/ecma262/#sec-runtime-semantics-unicodematchproperty-p

#include "source/regexp/properties.h"

#include <algorithm>
#include <span>

#include "source/ascii.h"

namespace loopcast {
namespace {

// Each row has the spellings of one name, the canonical one first.
// clang-format off
constexpr std::string_view kCategories[] = {
    "C Other", "Cc Control cntrl", "Cf Format", "Cn Unassigned", "Co Private_Use", "Cs Surrogate", "L Letter",
    "LC Cased_Letter", "Ll Lowercase_Letter", "Lm Modifier_Letter", "Lo Other_Letter", "Lt Titlecase_Letter",
    "Lu Uppercase_Letter", "M Mark Combining_Mark", "Mc Spacing_Mark", "Me Enclosing_Mark", "Mn Nonspacing_Mark",
    "N Number", "Nd Decimal_Number digit", "Nl Letter_Number", "No Other_Number", "P Punctuation punct",
    "Pc Connector_Punctuation", "Pd Dash_Punctuation", "Pe Close_Punctuation", "Pf Final_Punctuation",
    "Pi Initial_Punctuation", "Po Other_Punctuation", "Ps Open_Punctuation", "S Symbol", "Sc Currency_Symbol",
    "Sk Modifier_Symbol", "Sm Math_Symbol", "So Other_Symbol", "Z Separator", "Zl Line_Separator",
    "Zp Paragraph_Separator", "Zs Space_Separator",
};
constexpr std::string_view kBinaryProperties[] = {
    "ASCII", "ASCII_Hex_Digit AHex", "Alphabetic Alpha", "Any", "Assigned", "Bidi_Control Bidi_C",
    "Bidi_Mirrored Bidi_M", "Case_Ignorable CI", "Cased", "Changes_When_Casefolded CWCF",
    "Changes_When_Casemapped CWCM", "Changes_When_Lowercased CWL", "Changes_When_NFKC_Casefolded CWKCF",
    "Changes_When_Titlecased CWT", "Changes_When_Uppercased CWU", "Dash", "Default_Ignorable_Code_Point DI",
    "Deprecated Dep", "Diacritic Dia", "Emoji", "Emoji_Component EComp", "Emoji_Modifier EMod",
    "Emoji_Modifier_Base EBase", "Emoji_Presentation EPres", "Extended_Pictographic ExtPict", "Extender Ext",
    "Grapheme_Base Gr_Base", "Grapheme_Extend Gr_Ext", "Hex_Digit Hex", "IDS_Binary_Operator IDSB",
    "IDS_Trinary_Operator IDST", "ID_Continue IDC", "ID_Start IDS", "Ideographic Ideo", "Join_Control Join_C",
    "Logical_Order_Exception LOE", "Lowercase Lower", "Math", "Noncharacter_Code_Point NChar", "Pattern_Syntax Pat_Syn",
    "Pattern_White_Space Pat_WS", "Quotation_Mark QMark", "Radical", "Regional_Indicator RI", "Sentence_Terminal STerm",
    "Soft_Dotted SD", "Terminal_Punctuation Term", "Unified_Ideograph UIdeo", "Uppercase Upper", "Variation_Selector VS",
    "White_Space space WSpace", "XID_Continue XIDC", "XID_Start XIDS",
};
// clang-format on

std::string find_spelling(std::span<const std::string_view> rows, std::string_view name) {
  for (const std::string_view row : rows) {
    if (is_one_of(name, row)) return std::string(row.substr(0, row.find(' ')));
  }
  return {};
}

bool is_name(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char unit) { return is_ascii_letter(unit) || unit == '_'; });
}

}  // namespace

std::string canonical_property(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view value = text.substr(equals + 1);
  if (!is_name(value)) return {};
  if (equals == std::string_view::npos) {
    if (is_property_of_strings(value)) return std::string(value);
    return find_spelling(kCategories, value) + find_spelling(kBinaryProperties, value);
  }
  const std::string_view key = text.substr(0, equals);
  if (key == "gc" || key == "General_Category") return find_spelling(kCategories, value);
  if (value[0] > 'Z') return {};
  if (key == "sc" || key == "Script") return "sc=" + std::string(value);
  if (key == "scx" || key == "Script_Extensions") return "scx=" + std::string(value);
  return {};
}

bool is_property_of_strings(std::string_view name) {
  return is_one_of(name,
                   "Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji RGI_Emoji_Flag_Sequence RGI_Emoji_Modifier_Sequence "
                   "RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence");
}

}  // namespace loopcast
