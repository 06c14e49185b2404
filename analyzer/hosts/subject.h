#pragma once

#include <map>
#include <mutex>
#include <string>

#include "hosts/modules/module_files.h"

namespace loopcast {

// What is analysed. It is compiled once per goal, for all replays on all runtimes.
class Subject {
 public:
  enum class Form : std::uint8_t {
    kScript,  // A module if its syntax says so.
    kCommonJs,
    kModule,
    kPage,  // HTML
  };

  // The first byte of `text` is at `base` in `sources`, which outlives this. `file_name` has no folder.
  Subject(const SourceMap& sources, std::string text, Offset base, Form form, std::string file_name = "snippet.js",
          ModuleFiles::Reader reader = {});

  [[nodiscard]] const SourceMap& sources() const { return sources_; }
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Span span() const { return {base_, base_ + static_cast<Offset>(text_.size())}; }
  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] ModuleFiles& files() { return files_; }

  // All of a snippet that is no page. `plain_goal` is what the host makes of one that is no module.
  const Compiled& compiled(Goal plain_goal);
  // A part of it, such as one script of a page.
  const Compiled& compiled(Span part, const CompileOptions& options);

 private:
  const SourceMap& sources_;
  std::string text_;
  Offset base_;
  Form form_;
  ModuleFiles files_;
  std::mutex mutex_;
  std::map<std::pair<Offset, Goal>, Compiled> programs_;
};

}  // namespace loopcast
