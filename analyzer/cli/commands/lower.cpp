#include "cli/diagnostics.h"
#include "cli/json.h"
#include "cli/session.h"
#include "explain/promise_form/promise_form.h"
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

void lower_snippet(Session& session, Analysis& analysis) {
  const Profile profile = profile_for(session, analysis);
  const PromiseForm form = to_promise_form(analysis, profile);
  const Answer answer{profile, {.complete = form.code.has_value(), .diagnostics = form.diagnostics}};
  if (session.wants_json()) {
    session.out().write_raw(promise_form_json(analysis, answer, form, session.out().language()));
  } else if (form.code) {
    session.start_section(analysis);
    session.out().write_code(*form.code);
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
