#include "hosts/names/names.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "builtins/library.h"
#include "hosts/console/console.h"
#include "hosts/node/library/emitter.h"
#include "hosts/node/library/library.h"
#include "hosts/node/library/process.h"
#include "hosts/profiles/profile.h"

namespace loopcast {
namespace {

using Names = std::set<std::string>;

// By owner, on any runtime.
std::map<std::string, Names> read_table() {
  std::map<std::string, Names> table;
  std::ifstream file(LOOPCAST_ROOT "/analyzer/hosts/names/names.tsv");
  std::string row;
  for (std::getline(file, row); std::getline(file, row);) {
    std::istringstream fields(row);
    std::string owner;
    std::string word;
    for (fields >> owner >> word; fields >> word;) table[owner].insert(word);
  }
  return table;
}

void add_rows(const ObjectSpec& spec, Names& names, std::set<const ObjectSpec*>& linked) {
  for (const PropertySpec& row : spec.properties) {
    if (!row.name.starts_with('@') && !row.name.starts_with('_')) names.emplace(row.name);
    if (row.form == PropertySpec::Form::kLink) linked.insert(row.object);
  }
  for (const ObjectSpec* part : spec.includes) add_rows(*part, names, linked);
  if (spec.prototype != nullptr) linked.insert(spec.prototype);
}

// The tables that can be reached from the language's globals and Node's library, each with the names of its rows.
std::map<const ObjectSpec*, Names> modelled_names() {
  std::set<const ObjectSpec*> pending{&kConsole,    &kProcess,      &kOsModule,     &kUtilModule,
                                      &kPathModule, &kAssertModule, &kBufferModule, &kEventEmitterConstructor};
  Names globals;
  add_rows(kLanguageGlobals, globals, pending);
  std::map<const ObjectSpec*, Names> modelled;
  while (!pending.empty()) {
    const ObjectSpec* spec = pending.extract(pending.begin()).value();
    if (!modelled.contains(spec)) add_rows(*spec, modelled[spec], pending);
  }
  return modelled;
}

TEST(Names, AreLookedUpByRuntimeAndOwner) {
  using enum NameStatus;
  EXPECT_EQ(recorded_name_status("node10", "Promise", "allSettled"), kAbsent);
  EXPECT_EQ(recorded_name_status("node12", "Promise", "allSettled"), kPresent);
  EXPECT_EQ(recorded_name_status("chrome72", "Promise", "allSettled"), kAbsent);
  EXPECT_EQ(recorded_name_status("safari13", "Promise", "allSettled"), kPresent);
  EXPECT_EQ(recorded_name_status("safari", "globalThis", "setImmediate"), kAbsent);
  EXPECT_EQ(recorded_name_status("node26", "Promise", "al"), kAbsent);
  EXPECT_EQ(recorded_name_status("node26", "Promise", "all length"), kAbsent);
  EXPECT_EQ(recorded_name_status("node26", "Promise", ""), kAbsent);
  EXPECT_EQ(recorded_name_status("node26", "Promis", "all"), kUnlisted);
  EXPECT_EQ(recorded_name_status("node26", "zzz", "all"), kUnlisted);
  EXPECT_EQ(recorded_name_status("chrome", "process", "exit"), kUnlisted);
}

TEST(Names, EveryProfileIsRecorded) {
  for (const Profile& profile : all_profiles()) {
    EXPECT_EQ(recorded_name_status(profile.name, "globalThis", "setTimeout"), NameStatus::kPresent) << profile.name;
  }
}

TEST(Names, TheSearchFindsEveryRecordedName) {
  for (const auto& row : read_table()) {
    const std::string& owner = row.first;
    for (const std::string& name : {*row.second.begin(), *row.second.rbegin()}) {
      EXPECT_TRUE(std::ranges::any_of(all_profiles(),
                                      [&](const Profile& profile) {
                                        return recorded_name_status(profile.name, owner, name) == NameStatus::kPresent;
                                      }))
          << owner << ' ' << name;
    }
  }
}

// Such a row would be left out on every runtime.
TEST(Names, NoRowIsMissingFromItsOwnersList) {
  const auto table = read_table();
  for (const auto& [spec, rows] : modelled_names()) {
    const auto real = table.find(std::string(spec->name));
    if (real == table.end()) continue;
    for (const std::string& row : rows) EXPECT_TRUE(real->second.contains(row)) << spec->name << '.' << row;
  }
}

TEST(Names, HelpSaysWhereANameComesFrom) {
  using testing::HasSubstr;
  const auto help = [](std::string_view name, std::string_view runtime) {
    return help_for_undefined_name(name, *find_profile(runtime)).en;
  };
  EXPECT_THAT(help("setImmediate", "chrome"), HasSubstr("--runtime node26"));
  EXPECT_THAT(help("document", "node20"), HasSubstr("--runtime chrome`"));
  EXPECT_THAT(help("queueMicrotask", "node10"), HasSubstr("--runtime node11"));
  EXPECT_THAT(help("fs", "node20"), HasSubstr("const fs = require('fs')"));
  EXPECT_THAT(help("promisify", "node20"), HasSubstr("const { promisify } = require('util')"));
  EXPECT_THAT(help("myHelper", "node20"), HasSubstr("--assume-defined"));
}

}  // namespace
}  // namespace loopcast
