// Keeps the tables of docs/runtimes.md true to the profiles and to the builtins' rows.
// With LOOPCAST_UPDATE_DOCS=1 it rewrites them.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "builtins/library.h"
#include "explain/compare.h"
#include "hosts/browser/global_scope.h"
#include "hosts/names/names.h"
#include "hosts/node/library/library.h"
#include "hosts/profiles/profile.h"

namespace loopcast {
namespace {

constexpr const char* kPage = LOOPCAST_ROOT "/docs/runtimes.md";

std::string joined(const auto& parts, std::string_view separator) {
  std::string text;
  for (const auto& part : parts) text += (text.empty() ? "" : std::string(separator)) + std::string(part);
  return text;
}

std::string quirk_table() {
  std::string table = "| Quirk | Runtimes | What they do |\n|---|---|---|\n";
  for (const Quirk& quirk : all_quirks()) {
    std::vector<std::pair<std::string, std::vector<std::string_view>>> values;
    for (const Profile& profile : all_profiles()) {
      if (!quirk.applies_to(profile)) continue;
      const std::string value = quirk.describe(profile).en;
      auto known = std::ranges::find(values, value, &decltype(values)::value_type::first);
      if (known == values.end()) known = values.insert(known, {value, {}});
      known->second.push_back(profile.name);
    }
    std::string name = "`" + std::string(quirk.name) + "`";
    for (const auto& [value, runtimes] : values) {
      table += "| " + std::exchange(name, "") + " | " + list_runtimes(runtimes).en + " | " + value + " |\n";
    }
  }
  return table;
}

// The members of each object that can be reached from a host's globals and modules, beyond the language's own.
class ApiTable {
 public:
  void add(const ObjectSpec& spec, std::string_view runtime, const std::string& owner) {
    if (!seen_.emplace(&spec, runtime).second) return;
    add_rows(spec, spec, runtime, owner);
  }
  void add_by_name(const ObjectSpec& spec, std::string_view runtime) {
    std::string_view name = spec.name;
    if (name.ends_with(".prototype")) name.remove_suffix(std::string_view(".prototype").size());
    add(spec, runtime, std::string(name));
  }

  [[nodiscard]] std::string text() const {
    std::string table = "| Object or class | Hosts | Members |\n|---|---|---|\n";
    for (const auto& [owner, by_host] : members_) {
      const bool is_shared = by_host.size() == 2 && by_host.begin()->second == by_host.rbegin()->second;
      for (const auto& [host, names] : by_host) {
        table += "| `" + owner + "` | " + (is_shared ? "both" : host) + " | " + joined(names, ", ") + " |\n";
        if (is_shared) break;
      }
    }
    return table;
  }

 private:
  void add_rows(const ObjectSpec& whole, const ObjectSpec& part, std::string_view runtime, const std::string& owner) {
    if (&part == &kLanguageGlobals || &part == &kUnmodelledWindowMembers) return;
    for (const PropertySpec& row : part.properties) {
      if (row.name.starts_with("@@") || row.name.starts_with('_') || row.name == "constructor") continue;
      if (recorded_name_status(runtime, whole.name, row.name) == NameStatus::kAbsent) continue;
      if (row.form == PropertySpec::Form::kLink && !row.object->name.empty()) add_by_name(*row.object, runtime);
      if (row.name != "prototype") members_[owner][runtime == "chrome" ? "browsers" : "Node"].emplace(row.name);
    }
    for (const ObjectSpec* more : part.includes) add_rows(whole, *more, runtime, owner);
  }

  std::set<std::pair<const ObjectSpec*, std::string_view>> seen_;
  std::map<std::string, std::map<std::string, std::set<std::string_view>>> members_;
};

std::string api_table() {
  ApiTable table;
  const std::string_view node = find_profile("node")->name;
  table.add_by_name(kNodeGlobal, node);
  table.add_by_name(kWindow, "chrome");
  for (const ModelledModule& module : modelled_modules()) {
    table.add(*module.exports, node, "node:" + std::string(module.name));
  }
  return table.text();
}

// Puts `table` in place of the one that has the same first line.
void replace_table(std::string& page, const std::string& table) {
  const std::size_t begin = page.find(table.substr(0, table.find('\n')));
  ASSERT_NE(begin, std::string::npos) << table;
  const std::size_t end = page.find("\n\n", begin);
  page.replace(begin, end == std::string::npos ? end : end + 1 - begin, table);
}

TEST(RuntimesPage, HasEveryQuirkAndEveryModelledApi) {
  const std::string written = (std::ostringstream() << std::ifstream(kPage).rdbuf()).str();
  std::string wanted = written;
  replace_table(wanted, quirk_table());
  replace_table(wanted, api_table());
  // NOLINTNEXTLINE(concurrency-mt-unsafe)
  if (std::getenv("LOOPCAST_UPDATE_DOCS") != nullptr) {
    std::ofstream(kPage) << wanted;
  } else {
    EXPECT_EQ(written, wanted) << "Run this test with LOOPCAST_UPDATE_DOCS=1 to rewrite docs/runtimes.md.";
  }
}

}  // namespace
}  // namespace loopcast
