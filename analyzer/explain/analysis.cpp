#include "explain/analysis.h"

#include <algorithm>

#include "source/ascii.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::string_view kBrowserNames =
    "window document self location history localStorage sessionStorage customElements screen "
    "requestAnimationFrame cancelAnimationFrame requestIdleCallback cancelIdleCallback scheduler postMessage "
    "addEventListener removeEventListener dispatchEvent onmessage onerror onload onunhandledrejection reportError "
    "MutationObserver IntersectionObserver ResizeObserver XMLHttpRequest Worker Image HTMLElement MouseEvent "
    "DOMParser FileReader getComputedStyle alert confirm prompt";
constexpr std::string_view kNodeNames = "process setImmediate clearImmediate Buffer global require module __filename";

Subject::Form subject_form(Snippet::Form form) {
  switch (form) {
    case Snippet::Form::kCommonJs: return Subject::Form::kCommonJs;
    case Snippet::Form::kModule: return Subject::Form::kModule;
    case Snippet::Form::kPage: return Subject::Form::kPage;
    default: return Subject::Form::kScript;
  }
}

bool strip(std::string_view& text, std::string_view opening, std::string_view closing = "") {
  if (!text.starts_with(opening) || !text.substr(opening.size()).ends_with(closing)) return false;
  text = trim_ascii(text.substr(opening.size(), text.size() - opening.size() - closing.size()));
  return true;
}

// What a first-line comment such as `// click: #save` asks to click.
std::string_view selector_in_first_line(std::string_view text) {
  std::string_view line = trim_ascii(text.substr(0, text.find_first_of("\r\n")));
  strip(line, kByteOrderMark);
  const bool is_comment = strip(line, "//") || strip(line, "/*", "*/") || strip(line, "<!--", "-->");
  return is_comment && strip(line, "click:") ? line : "";
}

bool uses_any(const Program& program, std::string_view names) {
  return std::any_of(program.free_names.begin(), program.free_names.end(),
                     [&](const Program::FreeName& used) { return is_one_of(used.name, names); });
}

}  // namespace

bool is_past_source_limit(const Prediction& prediction) {
  return prediction.runs == 0 && !prediction.diagnostics.empty() && prediction.diagnostics[0].code == "limit";
}

Analysis::Analysis(const SourceMap& sources, Snippet snippet, std::string path, Settings settings,
                   ModuleFiles::Reader reader)
    : sources_(sources),
      snippet_(std::move(snippet)),
      path_(std::move(path)),
      settings_(std::move(settings)),
      reader_(std::move(reader)) {
  if (settings_.form && snippet_.form != Snippet::Form::kPage) snippet_.form = *settings_.form;
  std::vector<std::string>& clicks = settings_.predict.run.clicks;
  const std::string_view selector = selector_in_first_line(snippet_.text);
  if (clicks.empty() && !selector.empty()) clicks.emplace_back(selector);
  make_subject();
}

void Analysis::make_subject() {
  subject_ = std::make_unique<Subject>(sources_, snippet_.text, snippet_.span.begin, subject_form(snippet_.form),
                                       path_.substr(path_.rfind('/') + 1), reader_);
}

const Program* Analysis::program_for(HostKind host) {
  if (snippet_.error || snippet_.form == Snippet::Form::kPage) return nullptr;
  const Compiled& compiled = subject_->compiled(host == HostKind::kBrowser ? Goal::kScript : Goal::kCommonJs);
  const bool may_be_typescript = compiled.error && compiled.error->code == "syntax-error" && !has_tried_typescript_;
  has_tried_typescript_ = true;
  if (!may_be_typescript || !reread_as_typescript(snippet_)) return compiled.program.get();
  make_subject();
  return program_for(host);
}

std::optional<HostKind> Analysis::needed_host() {
  if (snippet_.form == Snippet::Form::kPage || !settings_.predict.run.clicks.empty()) return HostKind::kBrowser;
  // A snippet that is likely to run in a browser is then compiled only for that.
  if (!snippet_.error && contains_any(snippet_.text, {"document.", "window.", "requestAnimationFrame("})) {
    const Program* script = subject_->compiled(Goal::kScript).program.get();
    if (script != nullptr && uses_any(*script, kBrowserNames)) return HostKind::kBrowser;
  }
  const Program* program = program_for(HostKind::kNode);
  if (program == nullptr) return std::nullopt;
  if (uses_any(*program, kBrowserNames)) return HostKind::kBrowser;
  // In CommonJS `require` is a parameter, so it is not among the free names.
  const bool needs_node = snippet_.form == Snippet::Form::kCommonJs || uses_any(*program, kNodeNames) ||
                          snippet_.text.find("require(") != std::string::npos ||
                          std::any_of(program->links.requests.begin(), program->links.requests.end(),
                                      [](const auto& request) { return !request.specifier.starts_with('.'); });
  return needs_node ? std::optional(HostKind::kNode) : std::nullopt;
}

const Profile& Analysis::default_profile() {
  return *find_profile(needed_host() == HostKind::kBrowser ? "chrome" : "node");
}

Profile Analysis::adjusted(Profile profile) const {
  if (settings_.await_mode) profile.engine.await_mode = *settings_.await_mode;
  return profile;
}

Answer Analysis::answer(const Profile& profile, Search search) { return answer_exactly(adjusted(profile), search); }

RunOptions Analysis::run_options(bool is_brief) const {
  RunOptions options = settings_.predict.run;
  if (is_brief) options.max_steps = std::min(options.max_steps, kBriefSteps);
  return options;
}

Answer Analysis::answer_exactly(const Profile& profile, Search search) {
  program_for(profile.host);
  PredictOptions options = settings_.predict;
  const bool may_be_brief = options.run.max_steps != 0 && options.run.max_steps <= RunOptions().max_steps;
  Answer answer{.profile = profile, .is_brief = may_be_brief && is_exhausted_};
  options.run = run_options(answer.is_brief);
  options.first_order_only = search != Search::kAllOrders;
  if (search == Search::kGlance) options.run.max_steps = kGlanceSteps;

  Prediction& prediction = answer.prediction;
  prediction = snippet_.error ? Prediction{.complete = false, .diagnostics = {*snippet_.error}}
                              : predict(*subject_, profile, options);
  if (is_past_source_limit(prediction)) prediction.orders = {{.end = End::kLimit}};
  if (prediction.steps > kBriefSteps && prediction.orders[0].end == End::kLimit) is_exhausted_ = true;
  if (snippet_.note) prediction.diagnostics.push_back(*snippet_.note);
  return answer;
}

Outcome Analysis::replay(const Answer& answer, const Order& order, Listener& listener) {
  if (is_past_source_limit(answer.prediction)) return {.end = End::kLimit};
  return loopcast::replay(*subject_, answer.profile, run_options(answer.is_brief), order.choices, listener);
}

}  // namespace loopcast
