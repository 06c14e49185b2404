#include "explain/runtimes.h"

#include <algorithm>

#include "explain/wording.h"
#include "source/ascii.h"
#include "source/messages/cli.h"

namespace loopcast {

Runtimes all_runtimes() {
  Runtimes runtimes;
  for (const Profile& profile : all_profiles()) runtimes.push_back(&profile);
  return runtimes;
}

Runtimes suitable_runtimes(Analysis& analysis, const Profile* also) {
  const std::optional<HostKind> host = analysis.needed_host();
  Runtimes runtimes = all_runtimes();
  std::erase_if(runtimes, [&](const Profile* profile) { return host && profile->host != host && profile != also; });
  return runtimes;
}

std::optional<Diagnostic> add_runtimes(std::string_view list, Runtimes& runtimes) {
  for (const std::string_view word : split(list, ',')) {
    const std::string name = to_ascii_lower(trim_ascii(word));
    if (name == "all") {
      for (const Profile& profile : all_profiles()) runtimes.push_back(&profile);
    } else if (const Profile* profile = find_profile(name)) {
      runtimes.push_back(profile);
    } else {
      std::vector<Text> known;
      for (const Profile& listed : all_profiles()) known.push_back(verbatim(listed.name));
      return Diagnostic{.code = "usage",
                        .message = say(messages::cli::kUnknownRuntime, word),
                        .help = say(messages::cli::kKnownRuntimes, join(known))};
    }
  }
  return std::nullopt;
}

Runtimes runtimes_to_answer(Analysis& analysis, NamedRuntimes named) {
  return named.empty() ? Runtimes{&analysis.default_profile()} : Runtimes(named.begin(), named.end());
}

const Profile& base_runtime(Analysis& analysis, NamedRuntimes named) {
  return named.empty() || named.size() >= all_profiles().size() ? analysis.default_profile() : *named[0];
}

Runtimes runtimes_to_compare(Analysis& analysis, NamedRuntimes named) {
  if (named.size() <= 1) return suitable_runtimes(analysis, named.empty() ? nullptr : named[0]);
  Runtimes runtimes = all_runtimes();
  std::erase_if(runtimes,
                [&](const Profile* profile) { return std::find(named.begin(), named.end(), profile) == named.end(); });
  return runtimes;
}

Profile profile_to_lower_for(Analysis& analysis, NamedRuntimes named) {
  Profile profile = analysis.adjusted(*runtimes_to_answer(analysis, named)[0]);
  // An older await alone stands for the engines that had it, whose async generators differ too.
  if (named.empty() && profile.engine.await_mode != AwaitMode::kModern) {
    profile.engine = find_profile(profile.engine.await_mode == AwaitMode::kLegacy ? "node10" : "node8")->engine;
  }
  return profile;
}

}  // namespace loopcast
