#include "api/api.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace loopcast {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Api, RefusesWhatItCannotMeetAndNamesTheCause) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"", "`call`"},
      {"[1]", "`call`"},
      {R"({"call": "dance"})", "`call`"},
      {R"({"call": "predict"})", "`code` is missing"},
      {R"({"call": "predict", "code": 1})", "`code`"},
      {R"({"call": "predict", "code": "", "maxStep": 1})", "`maxStep`"},
      {R"({"call": "predict", "code": "", "maxSteps": -1})", "`maxSteps`"},
      {R"({"call": "predict", "code": "", "order": 1})", "`order`"},
      {R"({"call": "predict", "code": "", "await": "soon"})", "soon"},
      {R"({"call": "predict", "code": "", "lang": "fr"})", "`lang`"},
      {R"({"call": "predict", "code": "", "runtime": [["node"]]})", "`runtime`"},
      {R"({"call": "predict", "code": "", "runtime": "netscape", "lang": "zh"})", "没有“netscape”"},
      {R"({"call": "predict", "code": "", "imports": {"a.js": 1}})", "`imports`"},
      {R"({"call": "explain", "code": "", "order": 2})", "no order 2"},
      {R"({"call": "why", "code": "", "first": "a"})", "`second` is missing"},
      {R"({"call": "generate", "level": 6})", "`level`"},
  };
  for (const auto& [request, cause] : cases) {
    EXPECT_THAT(api::answer(api::command_calls(), request), AllOf(StartsWith(R"({"error":)"), HasSubstr(cause)))
        << request;
  }
}

TEST(Api, ImportsComeOnlyFromTheRequest) {
  const std::string reply =
      api::answer(api::command_calls(), R"json({"call": "predict", "file": "app/main.mjs", "code": "import './a.mjs'",
                                                "imports": {"./a.mjs": "console.log('from a')"}})json");
  EXPECT_THAT(reply, AllOf(HasSubstr(R"("text":"from a")"), HasSubstr(R"("file":"app/a.mjs")")));
}

}  // namespace
}  // namespace loopcast
