#pragma once

// A runtime version is one row of named quirks. Code asks for a quirk, never for a version.

#include <span>
#include <string>
#include <string_view>

#include "hosts/browser/quirks.h"
#include "hosts/clock/cost.h"
#include "hosts/console/quirks.h"
#include "hosts/node/library/quirks.h"
#include "hosts/node/loop/quirks.h"
#include "hosts/node/network/quirks.h"
#include "hosts/node/streams/quirks.h"
#include "hosts/web/quirks.h"
#include "machine/host.h"
#include "source/text.h"
#include "syntax/features.h"

namespace loopcast {

// Which host runs the snippet. Deno and Bun are Node's host with other quirks.
enum class HostKind : std::uint8_t { kNode, kBrowser };

class SyntaxFeatures {
 public:
  constexpr void add(std::initializer_list<SyntaxFeature> features) {
    for (const SyntaxFeature feature : features) bits_ |= bit(feature);
  }
  [[nodiscard]] constexpr bool has(SyntaxFeature feature) const { return (bits_ & bit(feature)) != 0; }
  bool operator==(const SyntaxFeatures&) const = default;

 private:
  static constexpr std::uint32_t bit(SyntaxFeature feature) { return 1U << static_cast<unsigned>(feature); }
  std::uint32_t bits_ = 0;
};

struct Profile {
  std::string_view name;     // "node20", "safari13"
  std::string_view product;  // "node", "safari"
  std::string_view version;  // Of the build that was recorded or read.
  int first_major = 0;       // It covers the product's versions from this one up to the next profile's.
  HostKind host = HostKind::kNode;

  EngineQuirks engine;
  SyntaxFeatures missing_syntax;
  LoopQuirks loop;
  ConsoleQuirks console;
  LibraryQuirks library;
  WebQuirks web;
  BrowserQuirks browser;
  StreamQuirks streams;
  NetworkQuirks network;
  Costs costs;
};

std::span<const Profile> all_profiles();  // Each product's oldest first.
// By name, by full version ("node10.16.3", "chrome78") or by range ("node<11"). Null if there is none.
const Profile* find_profile(std::string_view name);

// One way in which profiles differ.
struct Quirk {
  std::string_view name;  // "drains_between_timers"
  bool (*applies_to)(const Profile&);
  bool (*same)(const Profile&, const Profile&);
  void (*copy)(const Profile& from, Profile& to);
  // What this profile does, as a clause: "microtasks run after each timer".
  Text (*describe)(const Profile&);
};

std::span<const Quirk> all_quirks();

}  // namespace loopcast
