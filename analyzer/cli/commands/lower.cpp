#include "cli/diagnostics.h"
#include "cli/session.h"
#include "explain/json/results.h"
#include "explain/promise_form/promise_form.h"
#include "source/messages/promise_form.h"

namespace loopcast::cli {
namespace {

namespace phrases = messages::promise_form;

void lower_snippet(Session& session, Analysis& analysis) {
  const Profile profile = profile_to_lower_for(analysis, session.named_runtimes());
  const PromiseForm form = to_promise_form(analysis, profile);
  if (session.wants_json()) {
    session.out().write_raw(promise_form_json(analysis, profile, form, session.out().language()));
  } else if (form.code) {
    session.start_section(analysis);
    session.out().write_code(*form.code);
  }
  if (!form.code) return session.conclude(analysis, {.complete = false, .diagnostics = form.diagnostics});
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
