#pragma once

// One version of a document, analysed. Hints, hovers, diagnostics and actions are all read from this.

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/analysis.h"
#include "explain/calls/calls.h"
#include "source/markdown.h"

namespace loopcast::lsp {

inline constexpr std::size_t kLargestDocument = std::size_t{1} << 20;
inline constexpr std::uint64_t kEditorSteps = 10'000'000;

// The text of a file in the folder of the document at `path`, or below it.
using ImportReader = std::function<std::optional<std::string>(const std::string& path, const std::string& relative)>;

struct Preferences {
  const Profile* runtime = nullptr;  // Null for each snippet's default.
  Language language = Language::kEnglish;
  Settings settings;
};

// One snippet of the document.
struct Study {
  enum class Standing : std::uint8_t {
    kJudged,
    kHalfTyped,  // It does not parse, or trips over a name that nothing defines.
    kBeyondUs,   // It needs code or events that are not in sight.
  };
  std::unique_ptr<Analysis> analysis;
  Answer answer;
  Standing standing = Standing::kBeyondUs;
  Outline outline;          // These two are empty unless it is judged.
  std::vector<Call> calls;  // By their ends.

  [[nodiscard]] Span span() const { return analysis->snippet().span; }
  [[nodiscard]] bool holds(Span part) const { return span().begin <= part.begin && part.end <= span().end; }
};

// Only cancel() and is_cancelled() are for more than one thread.
class Review {
 public:
  // The extension of `path` tells the language. `reader` may be empty.
  Review(std::string path, std::string text, Preferences preferences, ImportReader reader = {});

  void cancel() { is_cancelled_ = true; }
  // Whatever was read from a cancelled review may be cut short.
  [[nodiscard]] bool is_cancelled() const { return is_cancelled_; }

  // Analyses the text on the first call.
  std::vector<Study>& studies();
  Study* study_at(Offset offset);
  // Empty unless the document is Markdown.
  const std::vector<Fence>& fences();
  [[nodiscard]] const SourceFile& file() const { return file_; }
  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] const std::string& in_language(const Text& text) const { return text.in(preferences_.language); }

 private:
  Study study(Snippet snippet);

  SourceMap sources_;
  const SourceFile& file_;
  Preferences preferences_;
  ImportReader reader_;
  std::atomic<bool> is_cancelled_ = false;
  std::optional<std::vector<Study>> studies_;
  std::optional<std::vector<Fence>> fences_;
};

}  // namespace loopcast::lsp
