#pragma once

// Results as JSON. Each function gives one line of valid UTF-8, with its newline.

#include <string>
#include <vector>

#include "explain/analysis.h"

namespace loopcast {

struct Finding;
struct Generated;
struct PromiseForm;
struct Recipe;
struct RuntimeGroup;
struct Trace;
struct Why;
struct Witness;

std::string answer_json(const Analysis& analysis, const Answer& answer, Language language);
// `order` counts from 0.
std::string trace_json(const Analysis& analysis, const Answer& answer, std::size_t order, const Trace& trace,
                       Language language);
std::string why_json(const Analysis& analysis, const Answer& answer, const Why& why, Language language);
std::string comparison_json(const Analysis& analysis, const std::vector<RuntimeGroup>& groups, Language language);
std::string witness_json(const Analysis& analysis, const Answer& answer, std::size_t order, const Witness& witness,
                         Language language);
std::string generated_json(const Recipe& recipe, const Generated& program);
std::string finding_json(const std::string& path, const Finding& finding, Language language);
std::string promise_form_json(const Analysis& analysis, const Profile& profile, const PromiseForm& form,
                              Language language);
std::string profile_json(const Profile& profile, Language language);

}  // namespace loopcast
