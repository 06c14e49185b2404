#include <algorithm>

#include "cli/session.h"
#include "explain/compare.h"
#include "explain/json/results.h"
#include "source/messages/cli.h"

namespace loopcast::cli {
namespace {

using namespace messages::cli;

Text versions_covered(const Profile& profile) {
  const Profile* next = &profile + 1;
  if (next == std::to_address(all_profiles().end()) || next->product != profile.product) {
    return say(kFromVersion, profile.product, profile.first_major);
  }
  const int last = next->first_major - 1;
  return say(last == profile.first_major ? kOneVersion : kVersionRange, profile.product, profile.first_major, last);
}

void print_profiles(Terminal& terminal, const Runtimes& runtimes) {
  const auto heading = [&](const Phrase& phrase) {
    return StyledText{terminal.in_language(say(phrase)), Style::kBold};
  };
  Table table({Table::Align::kLeft, Table::Align::kLeft, Table::Align::kLeft});
  table.add({heading(kRuntimeColumn), heading(kVersionColumn), heading(kCoversColumn)});
  for (const Profile* profile : runtimes) {
    table.add({{std::string(profile->name)},
               {std::string(profile->version)},
               {terminal.in_language(versions_covered(*profile))}});
  }
  table.print(terminal, 0);
}

// Each value of the quirk, with the runtimes that have it.
void print_quirk(Terminal& terminal, const Quirk& quirk, Runtimes runtimes) {
  std::erase_if(runtimes, [&](const Profile* profile) { return !quirk.applies_to(*profile); });
  if (runtimes.empty()) return;
  terminal.end_line();
  terminal.print(quirk.name, Style::kBold).end_line();
  while (!runtimes.empty()) {
    const Text value = quirk.describe(*runtimes[0]);
    std::vector<std::string_view> names;
    std::erase_if(runtimes, [&](const Profile* profile) {
      if (quirk.describe(*profile) != value) return false;
      names.push_back(profile->name);
      return true;
    });
    terminal.spaces(2).paragraph(say(kQuirkValue, list_runtimes(names), value));
  }
}

void run(Session& session) {
  if (!session.arguments().operands().empty()) return session.refuse(say(kWrongOperands, "runtimes", "[--runtime R]"));
  const Runtimes runtimes = session.named_runtimes().empty() ? all_runtimes() : session.named_runtimes();
  Terminal& out = session.out();
  if (session.wants_json()) {
    for (const Profile* profile : runtimes) out.write_raw(profile_json(*profile, out.language()));
    return;
  }
  print_profiles(out, runtimes);
  for (const Quirk& quirk : all_quirks()) print_quirk(out, quirk, runtimes);
}

}  // namespace

extern constexpr Command kRuntimesCommand{"runtimes", "", kRuntimesHelp, {}, run};

}  // namespace loopcast::cli
