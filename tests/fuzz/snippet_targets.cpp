// The targets that read a file. An input's first line has the name of the file and then words that choose the runtime
// and the work, as in `a.ts node10 stress explain`. The rest is the file.

#include "explain/answers/fix.h"
#include "explain/compare.h"
#include "explain/json/writer.h"
#include "explain/promise_form/promise_form.h"
#include "explain/story_formats.h"
#include "explain/why.h"
#include "explain/witness/witness.h"
#include "fuzz/targets.h"
#include "source/ascii.h"

namespace loopcast::fuzz {
namespace {

class Input {
 public:
  explicit Input(std::string_view bytes)
      : words_(take_line(bytes)), file_(sources_.add(std::string(split(words_, ' ')[0]), std::string(bytes))) {}

  [[nodiscard]] const SourceFile& file() const { return file_; }
  [[nodiscard]] bool says(std::string_view word) const { return is_one_of(word, words_); }

  // With small budgets, so that a slow input is one whose work is not counted.
  [[nodiscard]] Analysis analysis_of(Snippet snippet) const {
    Settings settings;
    settings.predict.max_orders = 2;
    settings.predict.run = {.assume_defined = says("assume"),
                            .max_steps = 20'000,
                            .max_heap_bytes = 4 << 20,
                            .max_lines = 300,
                            .stress_heap = says("stress")};
    return {sources_, std::move(snippet), file_.name(), settings};
  }

  const Profile& profile_for(Analysis& analysis) const {
    for (const Profile& profile : all_profiles()) {
      if (says(profile.name)) return profile;
    }
    return analysis.default_profile();
  }

 private:
  std::string_view words_;
  SourceMap sources_;
  const SourceFile& file_;
};

void tell_last_order(Analysis& analysis, const Answer& answer) {
  const std::size_t index = answer.prediction.orders.size() - 1;
  const Order& order = answer.prediction.orders[index];
  const Trace trace = trace_order(analysis, answer, order);
  require(trace.lines.size() == order.lines.size(), "a replay prints what the run did");
  const Story story = tell_story(trace, analysis.sources(), answer, index);
  to_markdown(story, Language::kEnglish);
  to_mermaid(story, trace, analysis.sources(), Language::kChinese);
  results::as_line(results::Writer(analysis, std::nullopt).trace(trace));
  if (!order.lines.empty()) explain_why(analysis, answer, order.lines.front().text, order.lines.back().text);
  make_witness(analysis, answer, index, Language::kEnglish);
}

void rewrite(Analysis& analysis, const Profile& profile) {
  const PromiseForm form = to_promise_form(analysis, profile);
  if (!form.code || form.functions.empty() || analysis.snippet().form == Snippet::Form::kPage) return;
  SourceMap sources;
  const SourceFile& file = sources.add("rewritten.js", *form.code);
  Analysis again(sources, {analysis.snippet().form, file.span(), *form.code}, file.name());
  const Prediction prediction = again.answer(profile, Search::kGlance).prediction;
  require(!prediction.orders.empty() || prediction.diagnostics[0].code != "syntax-error", "the promise form parses");
}

}  // namespace

void pipeline(std::string_view bytes) {
  const Input input(bytes);
  for (Snippet& snippet : find_snippets(input.file())) {
    Analysis analysis = input.analysis_of(std::move(snippet));
    const Profile& profile = input.profile_for(analysis);
    const Answer answer = analysis.answer(profile);
    const results::Writer writer(analysis, Language::kEnglish);
    require(results::Json::accept(writer.result(answer, {{"orders", writer.orders(answer)}})), "the JSON is valid");
    if (answer.prediction.orders.empty()) {
      require(!answer.prediction.diagnostics.empty(), "a refusal gives its reason");
      continue;
    }
    if (input.says("explain")) tell_last_order(analysis, answer);
    if (input.says("lower")) rewrite(analysis, profile);
    if (input.says("compare")) {
      const std::array runtimes = {&profile, find_profile("node8"), find_profile("safari13")};
      for (const RuntimeGroup& group : compare_runtimes(analysis, profile, runtimes)) describe(group);
    }
  }
}

void answers(std::string_view bytes) {
  const Input input(bytes);
  const SourceFile& file = input.file();
  const std::vector<Snippet> snippets = find_snippets(file);
  const bool is_markdown = snippets[0].span != file.span();
  const std::vector<Fence> fences = is_markdown ? find_fences(file.text(), file.span().begin) : std::vector<Fence>();
  for (const Snippet& snippet : snippets) {
    Analysis analysis = input.analysis_of(snippet);
    const std::array runtimes = {&input.profile_for(analysis)};
    if (input.says("typed")) judge_typed_answer(analysis, file.text().substr(file.text().size() * 3 / 4), runtimes);
    for (const Judgement& judgement : judge_answers(analysis, find_stated_answers(file, snippet, fences), runtimes)) {
      headline_of(judgement);
      Offset done = file.span().begin;
      for (const Edit& edit : judgement.fix) {
        require(done <= edit.span.begin && edit.span.begin <= edit.span.end, "edits are in order, and do not overlap");
        done = edit.span.end;
      }
      require(done <= file.span().end, "edits lie in the file");
      apply_edits(file, judgement.fix);
    }
  }
}

}  // namespace loopcast::fuzz
