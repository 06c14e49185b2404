#include "hosts/subject.h"

namespace loopcast {

Subject::Subject(const SourceMap& sources, std::string text, Offset base, Form form, std::string file_name,
                 ModuleFiles::Reader reader)
    : sources_(sources),
      text_(std::move(text)),
      base_(base),
      form_(form),
      files_(std::move(file_name), std::move(reader)) {}

const Compiled& Subject::compiled(Goal plain_goal) {
  return compiled(span(), {.goal = form_ == Form::kModule ? Goal::kModule : plain_goal,
                           .may_become_module = form_ == Form::kScript});
}

const Compiled& Subject::compiled(Span part, const CompileOptions& options) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = programs_.try_emplace({part.begin, options.goal});
  if (is_new) entry->second = compile(text().substr(part.begin - base_, part.end - part.begin), part.begin, options);
  return entry->second;
}

}  // namespace loopcast
