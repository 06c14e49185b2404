#include "explain/answers/labels.h"

#include <algorithm>
#include <array>
#include <string>

#include "source/ascii.h"

namespace loopcast {
namespace {

using namespace std::string_view_literals;

// In bytes.
constexpr std::size_t kLongestLead = 48;
constexpr std::size_t kLongestLeadWithoutColon = 18;
constexpr std::size_t kLongestTail = 44;

constexpr std::string_view kEnglishLabels =
    "output outputs result results answer ans prints print printed logs logged expected order solution shows console";
constexpr std::array kChineseLabels = {"输出"sv, "结果"sv, "答案"sv, "打印"sv, "顺序"sv, "輸出"sv, "結果"sv};
constexpr std::string_view kEnglishFillers = "is are be will would should as follows in the of this above code";
constexpr std::array kChineseFillers = {"为"sv, "是"sv, "依次"sv, "分别"sv, "如下"sv, "的"sv, "出"sv, "应该"sv, "了"sv};

template <std::size_t kCount>
std::size_t word_length(std::string_view text, std::size_t at, std::string_view english,
                        const std::array<std::string_view, kCount>& chinese) {
  const std::string_view rest = text.substr(at);
  if (rest.empty()) return 0;
  if (!is_ascii_letter(rest[0])) {
    const auto* found =
        std::find_if(chinese.begin(), chinese.end(), [&](std::string_view word) { return rest.starts_with(word); });
    return found != chinese.end() ? found->size() : 0;
  }
  if (at > 0 && (is_ascii_letter(text[at - 1]) || text[at - 1] == '.')) return 0;
  const std::size_t length = std::find_if_not(rest.begin(), rest.end(), is_ascii_letter) - rest.begin();
  const bool is_code = length + 1 < rest.size() && (is_ascii_digit(rest[length]) || rest[length] == '(' ||
                                                    (rest[length] == '.' && is_ascii_letter(rest[length + 1])));
  return !is_code && is_one_of(to_ascii_lower(rest.substr(0, length)), english) ? length : 0;
}

std::size_t label_word_length(std::string_view text, std::size_t at) {
  return word_length(text, at, kEnglishLabels, kChineseLabels);
}

std::size_t past_fillers(std::string_view line, std::size_t end) {
  for (;;) {
    const std::size_t at = std::min(line.find_first_not_of(' ', end), line.size());
    const std::size_t length =
        std::max(label_word_length(line, at), word_length(line, at, kEnglishFillers, kChineseFillers));
    if (length == 0) return end;
    end = at + length;
  }
}

}  // namespace

std::size_t label_length(std::string_view line) {
  const std::size_t first_value =
      std::min({line.find_first_of("'\"`[{"), line.find(" <"), line.find(" ="), line.size()});
  const std::size_t narrow = line.find(':');
  const std::size_t colon = std::min(narrow, line.find("："));
  for (std::size_t at = 0; at < std::min({kLongestLead, first_value, colon}); ++at) {
    const std::size_t length = label_word_length(line, at);
    if (length == 0) continue;
    if (colon < first_value && colon <= at + length + kLongestTail)
      return colon + (colon == narrow ? 1 : "："sv.size());
    const bool follows_values = std::any_of(line.begin(), line.begin() + at, is_ascii_digit);
    return at <= kLongestLeadWithoutColon && !follows_values ? past_fillers(line, at + length) : 0;
  }
  return 0;
}

bool announces_answer(std::string_view line) {
  for (std::size_t at = line.size() - std::min(line.size(), kLongestLead + kLongestTail); at < line.size(); ++at) {
    if (label_word_length(line, at) != 0) return true;
  }
  return false;
}

bool casts_doubt(std::string_view line) {
  return contains_any(
      " " + to_ascii_lower(line),
      {" if ", "might", " think", "guess", "wrong", "incorrect", "instead", "without", "desired", " not ",
       "e.g.", "❌",     "如果",   "假如",  "改为",  "改成",      "换成",    "以为",    "认为",    "错误答案",
       "期望", "希望",  "要求",   "使得",  "实现",  "可能",      "不是",    "想要",    "预期"});
}

}  // namespace loopcast
