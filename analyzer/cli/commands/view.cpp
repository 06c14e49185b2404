#include "cli/diagnostics.h"
#include "cli/flags.h"
#include "cli/replace_file.h"
#include "cli/session.h"
#include "source/messages/page.h"
#include "web/page_data.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::page;

constexpr Flag kOutput{"-o,--output", Flag::Takes::kText, "PAGE", phrases::kOutputHelp};
constexpr Flag kSnippet{"--snippet", Flag::Takes::kNumber, "N", phrases::kSnippetHelp};
constexpr std::array kFlags = {&kOutput, &flags::kOrder, &kSnippet};

// Why the page could not be written, or nothing.
Text save(const Analysis& analysis, const std::string& path, const std::string& page) {
  for (const SourceFile* file : files_of(analysis)) {
    if (is_same_file(file->name(), path)) return say(phrases::kIsTheSnippet);
  }
  return write_file(path, page);
}

void view_snippet(Session& session, Analysis& analysis, const std::string& path) {
  const auto& named = session.named_runtimes();
  const Profile& base = base_runtime(analysis, named);
  const Answer answer = analysis.answer(base);
  session.conclude(analysis, answer.prediction);
  if (answer.prediction.orders.empty()) return;
  const std::optional<std::size_t> order = session.chosen_order(analysis, answer);
  if (!order) return;

  PageOptions options{.runtime = &base, .answer = &answer, .order = *order, .language = session.out().language()};
  if (named.size() > 1) options.runtimes = named;
  const std::string page = stepper_page(analysis, options);
  if (path == "-") return session.out().write_raw(page);
  const Text reason = save(analysis, path, page);
  if (!reason.empty()) session.refuse(say(phrases::kCannotWritePage, path, reason), say(phrases::kOtherName));
}

void run(Session& session) {
  const Arguments& arguments = session.arguments();
  if (session.wants_json()) return session.refuse(say(messages::cli::kExcludes, "view", flags::kJson.names));
  if (arguments.operands().size() + arguments.all(flags::kEval).size() > 1) {
    return session.refuse(say(phrases::kOneInput));
  }
  const std::string path = arguments.text(kOutput).value_or("");
  if (path.empty()) return session.refuse(say(phrases::kNeedsOutput), say(phrases::kAddOutput));

  const std::uint64_t wanted = arguments.number(kSnippet).value_or(1);
  std::uint64_t count = 0;
  session.for_each_snippet(arguments.operands(), [&](Analysis& analysis) {
    if (++count == wanted) view_snippet(session, analysis, path);
  });
  if (count > 0 && (wanted == 0 || wanted > count)) return session.refuse(say(phrases::kNoSuchSnippet, wanted, count));
  if (count > 1 && !arguments.has(kSnippet)) {
    const Diagnostic note{Severity::kNote, "several-snippets", say(phrases::kFirstSnippet, count)};
    print_diagnostic(session.err(), note, SourceMap(), "loopcast");
  }
}

}  // namespace

extern constexpr Command kViewCommand{"view", "FILE -o PAGE", phrases::kViewHelp, kFlags, run};

}  // namespace loopcast::cli
