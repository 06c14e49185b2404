#include <algorithm>

#include "cli/diagnostics.h"
#include "cli/json.h"
#include "cli/session.h"
#include "explain/promise_form/promise_form.h"
#include "explain/wording.h"
#include "source/ascii.h"
#include "source/messages/promise_form.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::promise_form;

// An older await alone stands for the engines that had it, whose async generators differ too.
Profile profile_for(const Session& session, Analysis& analysis) {
  Profile profile = analysis.adjusted(*session.runtimes_for(analysis)[0]);
  if (session.named_runtimes().empty() && profile.engine.await_mode != AwaitMode::kModern) {
    profile.engine = find_profile(profile.engine.await_mode == AwaitMode::kLegacy ? "node10" : "node8")->engine;
  }
  return profile;
}

// A file or a pipe gets every byte, so that the code runs. A terminal is shown the control characters.
void print_code(Terminal& out, std::string_view code) {
  if (code.ends_with('\n')) code.remove_suffix(1);
  if (out.width() == 0) {
    out.write_raw(code);
    return out.end_line();
  }
  const std::string plain = with_plain_line_ends(code);
  for (const std::string_view line : split(plain, '\n')) {
    const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
    out.write_raw(line.substr(0, tabs));
    out.print(line.substr(tabs)).end_line();
  }
}

void lower_snippet(Session& session, Analysis& analysis) {
  const Profile profile = profile_for(session, analysis);
  const PromiseForm form = to_promise_form(analysis, profile);
  const Answer answer{profile, {.complete = form.code.has_value(), .diagnostics = form.diagnostics}};
  if (session.wants_json()) {
    session.out().write_raw(promise_form_json(analysis, answer, form, session.out().language()));
  } else if (form.code) {
    session.start_section(analysis);
    print_code(session.out(), *form.code);
  }
  if (!form.code) return session.conclude(analysis, answer);
  if (session.wants_json()) return;
  for (const Diagnostic& note : form.diagnostics)
    print_diagnostic(session.err(), note, analysis.sources(), analysis.path());
}

void run(Session& session) {
  if (session.named_runtimes().size() > 1) return session.refuse(say(phrases::kOneRuntime));
  session.for_each_snippet(session.arguments().operands(),
                           [&](Analysis& analysis) { lower_snippet(session, analysis); });
}

}  // namespace

extern constexpr Command kLowerCommand{"lower", "FILE", phrases::kHelp, {}, run};

}  // namespace loopcast::cli
