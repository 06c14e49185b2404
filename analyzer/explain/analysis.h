#pragma once

// Where every front end starts: one snippet, what the user asked for, and its answer on any runtime.

#include <memory>
#include <optional>
#include <string>

#include "explore/predict.h"
#include "source/snippets.h"

namespace loopcast {

inline constexpr std::string_view kInlineName = "[eval]";  // The path of code that is in no file.

// With the final slash, or empty for a bare name.
inline std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

struct Settings {
  std::optional<AwaitMode> await_mode;  // Overrides each profile's.
  std::optional<Snippet::Form> form;    // Overrides the snippet's, unless that is a page.
  PredictOptions predict;
};

// A prediction, with the profile that it holds for.
struct Answer {
  Profile profile;
  Prediction prediction;
  bool is_brief = false;  // Its runs had only kBriefSteps.
};

// Once a long run has met a limit, those on further runtimes get no more steps than this, unless the user asked for
// more than the usual budget. Otherwise a snippet that never ends would take a second on each of twenty runtimes.
inline constexpr std::uint64_t kBriefSteps = 1'000'000;

// Whether the source itself is past a limit. Its one order is then empty and ends as `limit`.
bool is_past_source_limit(const Prediction& prediction);

enum class Search : std::uint8_t {
  kAllOrders,
  kFirstOrder,
  kGlance,  // The first order, which ends as `limit` after kGlanceSteps.
};
inline constexpr std::uint64_t kGlanceSteps = 40'000;

class Analysis {
 public:
  // `sources` holds the snippet and outlives this. `path` is the file's name as the user gave it.
  Analysis(const SourceMap& sources, Snippet snippet, std::string path, Settings settings = {},
           ModuleFiles::Reader reader = {});

  [[nodiscard]] const SourceMap& sources() const { return sources_; }
  [[nodiscard]] const Snippet& snippet() const { return snippet_; }
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Subject& subject() { return *subject_; }

  // The one kind of host that the snippet is written for, judging by its form and its names.
  std::optional<HostKind> needed_host();
  // chrome for a snippet that needs a browser, and otherwise node.
  const Profile& default_profile();
  // With the settings' overrides.
  [[nodiscard]] Profile adjusted(Profile profile) const;

  Answer answer(const Profile& profile, Search search = Search::kAllOrders);
  // For a profile that is taken as it is, without the overrides.
  Answer answer_exactly(const Profile& profile, Search search);
  Outcome replay(const Answer& answer, const Order& order, Listener& listener);

 private:
  void make_subject();
  [[nodiscard]] RunOptions run_options(bool is_brief) const;
  // Null for a page, and for a snippet that does not compile.
  const Program* program_for(HostKind host);

  const SourceMap& sources_;
  Snippet snippet_;
  std::string path_;
  Settings settings_;
  ModuleFiles::Reader reader_;
  std::unique_ptr<Subject> subject_;
  bool has_tried_typescript_ = false;
  bool is_exhausted_ = false;  // A long run has met a limit.
};

}  // namespace loopcast
