// The table is searched as the text that it is, so it costs nothing until a name is looked up. Its first line names
// the runtimes. The others are sorted, and each has an owner, an `x` for every runtime that has its names, and those.

#include "hosts/names/names.h"

#include <algorithm>

#include "hosts/profiles/profile.h"
#include "source/ascii.h"
#include "source/messages/names.h"

namespace loopcast {
namespace {

constexpr char kText[] =
#include <recorded_names.inc>
    ;
constexpr std::string_view kTable(kText, sizeof(kText) - 1);
constexpr std::string_view kRuntimes = kTable.substr(0, kTable.find('\n'));
constexpr std::string_view kRows = kTable.substr(kRuntimes.size() + 1);

std::size_t find_word(std::string_view words, std::string_view word) {
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return at;
  }
  return std::string_view::npos;
}

// From the owner's first row to the end of the table.
std::string_view rows_from(std::string_view owner) {
  std::size_t low = 0;
  for (std::size_t high = kRows.size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::size_t row = middle == 0 ? 0 : kRows.rfind('\n', middle - 1) + 1;
    if (kRows.substr(row, kRows.find('\t', row) - row) < owner) {
      low = kRows.find('\n', row) + 1;
    } else {
      high = row;
    }
  }
  return kRows.substr(low);
}

}  // namespace

NameStatus recorded_name_status(std::string_view runtime, std::string_view owner, std::string_view name) {
  const std::size_t title = find_word(kRuntimes, runtime);
  // Names that start with an underscore are a library's own business, and are not recorded.
  if (title == std::string_view::npos || name.starts_with('_')) return NameStatus::kUnlisted;
  const auto column = static_cast<std::size_t>(std::ranges::count(kRuntimes.substr(0, title), ' '));
  const bool is_word = !name.empty() && name.find(' ') == std::string_view::npos;
  NameStatus status = NameStatus::kUnlisted;
  for (std::string_view rows = rows_from(owner); rows.starts_with(owner) && rows[owner.size()] == '\t';) {
    const std::string_view row = rows.substr(0, rows.find('\n')).substr(owner.size() + 1);
    rows.remove_prefix(owner.size() + row.size() + 2);
    if (row[column] != 'x') continue;
    if (is_word && find_word(row.substr(row.find('\t') + 1), name) != std::string_view::npos)
      return NameStatus::kPresent;
    status = NameStatus::kAbsent;
  }
  return status;
}

const Profile* profile_that_has(std::string_view owner, std::string_view name, const Profile& profile) {
  const Profile* other_product = nullptr;
  for (const Profile& candidate : all_profiles()) {
    if (recorded_name_status(candidate.name, owner, name) != NameStatus::kPresent) continue;
    if (candidate.product == profile.product) return &candidate;
    const bool is_newest = &candidate == find_profile(candidate.product);
    const bool is_usual = candidate.product == "node" || candidate.product == "chrome";
    if (is_newest && (other_product == nullptr || (is_usual && other_product->product != "node")))
      other_product = &candidate;
  }
  return other_product;
}

Text help_for_undefined_name(std::string_view name, const Profile& profile) {
  namespace words = messages::names;
  const auto has = [&](std::string_view owner) {
    return recorded_name_status(profile.name, owner, name) == NameStatus::kPresent;
  };
  if (is_one_of(name, "require module exports __filename __dirname")) return say(words::kOnlyInCommonJs);
  if (has("require()")) return say(words::kRequire, name, name);
  if (const Profile* other = profile_that_has("globalThis", name, profile))
    return say(words::kOtherRuntime, other->name);
  for (const auto& [owner, module] : {std::pair("EventEmitter", "events"), {"fs", "fs"}, {"util", "util"}}) {
    if (has(owner)) return say(words::kRequire, "{ " + std::string(name) + " }", module);
  }
  return say(words::kAssume);
}

}  // namespace loopcast
