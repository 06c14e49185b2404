// The first line of names.tsv names the runtimes. The others are sorted, and each has an owner, an `x` for every
// runtime that has its names, and those. index.cmake sorts it by name, since every replay looks up each name it uses.

#include "hosts/names/names.h"

#include <algorithm>
#include <charconv>

#include "hosts/profiles/profile.h"
#include "source/ascii.h"
#include "source/messages/names.h"

namespace loopcast {
namespace {

using namespace std::string_view_literals;

struct Owner {
  std::string_view name;
  std::string_view marks;  // Of all its rows.
  std::string_view names;  // Sorted lines, each after a newline: a name, a space, and where its marks start.
};

#include <recorded_names.inc>

std::optional<std::size_t> find_marks(const Owner& owner, std::string_view name) {
  for (std::string_view lines = owner.names; lines.size() > 1;) {
    const std::size_t start = lines.rfind('\n', (lines.size() - 2) / 2) + 1;
    const std::size_t space = lines.find(' ', start);
    std::size_t marks = 0;
    const char* const end = std::from_chars(lines.data() + space + 1, lines.data() + lines.size(), marks).ptr;
    const int order = name.compare(lines.substr(start, space - start));
    if (order == 0) return marks;
    lines = order < 0 ? lines.substr(0, start) : lines.substr(end - lines.data());
  }
  return std::nullopt;
}

}  // namespace

NameStatus recorded_name_status(std::string_view runtime, std::string_view owner, std::string_view name) {
  const auto column = static_cast<std::size_t>(std::ranges::find(kRuntimes, runtime) - kRuntimes);
  const Owner* const found = std::ranges::lower_bound(kOwners, owner, {}, &Owner::name);
  // Names that start with an underscore are a library's own business, and are not recorded.
  if (column == std::size(kRuntimes) || found == std::end(kOwners) || found->name != owner || name.starts_with('_'))
    return NameStatus::kUnlisted;
  const std::optional<std::size_t> marks = name.empty() ? std::nullopt : find_marks(*found, name);
  if (marks && found->marks[*marks + column] == 'x') return NameStatus::kPresent;
  for (std::size_t at = column; at < found->marks.size(); at += std::size(kRuntimes)) {
    if (found->marks[at] == 'x') return NameStatus::kAbsent;
  }
  return NameStatus::kUnlisted;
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
