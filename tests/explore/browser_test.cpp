// What no recording can show: retired browsers, assumptions, refusals and runs that never end.

#include "explore/analysed.h"

namespace loopcast {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

// docs/runtimes.md has the sources for the two retired profiles.
TEST(RetiredBrowsers, RaiseZeroToOneMillisecond) {
  const std::string code = "setTimeout(() => console.log(1), 1); setTimeout(() => console.log(0), 0);";
  for (const char* retired : {"chrome72", "safari13"})
    EXPECT_THAT(Analysed(code, retired).orders(), ElementsAre("1 0"));
  for (const char* current : {"chrome", "safari"}) EXPECT_THAT(Analysed(code, current).orders(), ElementsAre("0 1"));
}

TEST(RetiredBrowsers, ClampEarlier) {
  const auto at_depth = [](int depth) {
    return "(function nest(left) { if (left) return setTimeout(nest, 0, left - 1);"
           "setTimeout(() => console.log('two'), 2); setTimeout(() => console.log('zero')); })(" +
           std::to_string(depth - 1) + ")";
  };
  EXPECT_THAT(Analysed(at_depth(4), "chrome72").orders(), ElementsAre("zero two"));
  EXPECT_THAT(Analysed(at_depth(5), "chrome72").orders(), ElementsAre("two zero"));
  EXPECT_THAT(Analysed(at_depth(5), "safari13").orders(), ElementsAre("zero two"));
  EXPECT_THAT(Analysed(at_depth(6), "safari13").orders(), ElementsAre("two zero"));
}

TEST(RetiredBrowsers, Chrome72KeepsTheTargetsListenersInOrder) {
  const std::string code = R"(document.body.addEventListener("click", () => console.log("bubble"));
    document.body.addEventListener("click", () => console.log("capture"), true); document.body.click();)";
  EXPECT_THAT(Analysed(code, "chrome72").orders(), ElementsAre("bubble capture"));
  EXPECT_THAT(Analysed(code, "chrome").orders(), ElementsAre("capture bubble"));
}

TEST(BareSnippet, AssumesTheElementsThatItLooksFor) {
  const Analysed analysed(R"(for (const name of ["inner", "outer", "aside"])
    document.querySelector("." + name).onclick = () => { console.log(name); queueMicrotask(() => console.log("then")); };)",
                          "chrome", {.run = {.clicks = {".inner"}}});
  EXPECT_THAT(analysed.orders(), ElementsAre("inner then outer then"));
  EXPECT_THAT(analysed->diagnostics, has_code("assumed-element"));
  EXPECT_FALSE(analysed->complete);
}

TEST(BareSnippet, AssumesNothingOnceItBuildsThePage) {
  const Analysed analysed("document.body.innerHTML = '<p></p>'; console.log(document.getElementById('a'))", "chrome");
  EXPECT_THAT(analysed.orders(), ElementsAre("null"));
  EXPECT_TRUE(analysed->complete);
}

TEST(Requests, MaySucceedOrFail) {
  const std::string code =
      "fetch('/a').then((answer) => console.log(answer.ok ? 'ok' : 'bad'), () => console.log('no'))";
  for (const char* runtime : {"chrome", "node20"}) {
    EXPECT_THAT(Analysed(code, runtime).orders(), UnorderedElementsAre("ok", "bad", "no")) << runtime;
  }
}

TEST(BrowserLoop, NamesWhatMicrotasksStarve) {
  const Analysed analysed("requestAnimationFrame(() => {}); (function again() { queueMicrotask(again); })()", "chrome");
  EXPECT_EQ(analysed->orders.at(0).end, End::kStarved);
  EXPECT_THAT(analysed->diagnostics, has_code("never-runs"));
}

TEST(BrowserLoop, SeesThatItTurnsForEver) {
  for (const char* code : {"setInterval(() => {}, 10)", "(function draw() { requestAnimationFrame(draw); })()",
                           "onmessage = () => postMessage(0); postMessage(0)"}) {
    EXPECT_EQ(Analysed(code, "chrome")->orders.at(0).end, End::kEndless) << code;
  }
}

TEST(BrowserLoop, OrdersRandomDelaysBothWays) {
  const Analysed analysed(
      "setTimeout(() => console.log('a'), Math.random() * 100); setTimeout(() => console.log('b'), 50)", "chrome");
  EXPECT_THAT(analysed.orders(), UnorderedElementsAre("a b", "b a"));
}

TEST(BrowserApis, RefuseWhatIsNotModelled) {
  for (const char* code :
       {"indexedDB", "document.cookie", "document.body.attachShadow", "document.createElement('canvas').getContext",
        "document.querySelector('a:hover')", "new URL('a:b')", "history.back()", "open()", "location.reload()",
        "new Response('').body", "new Worker('data:,indexedDB')", "new Worker('https://example.com/a.js')"}) {
    EXPECT_EQ(Analysed(code, "chrome")->orders.at(0).end, End::kUnsupported) << code;
  }
}

}  // namespace
}  // namespace loopcast
