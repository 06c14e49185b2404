#include "explain/witness/prelude.h"

#include <fmt/format.h>

#include "source/messages/witness.h"
#include "source/number_text.h"
#include "source/tokens.h"

namespace loopcast {
namespace {

namespace words = messages::witness;

constexpr std::string_view kRandom = R"(Math.random = ((values, next) => () => values[next++ % values.length])([{}], 0);
)";

constexpr std::string_view kClock = R"(((host, times) => {{
  const start = host.{0}.now();
  host.{0}.now = () => start + (times.length > 1 ? times.shift() : times[0]);
{2}}})(Function("return this")(), [{1}]);
)";

constexpr std::string_view kDateConstructor = R"(  host.Date = new Proxy(host.Date, {
    construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [real.now()], target),
  });
)";

// The event loop's clock is process.hrtime in whole milliseconds. Some releases of Node finish loading their module
// loader after the entry script, which takes a millisecond, so a module that does nothing is loaded first.
constexpr std::string_view kStalls = R"(((host) => {{
  // {moments}
  const stalls = {{{stalls}}};
  // {deferred}
  const deferredStalls = {{{deferred_stalls}}};

  const {{ process, setImmediate }} = host;
  const {{ hrtime, nextTick, stdout }} = process;
  const cell = new Int32Array(new SharedArrayBuffer(4));
  const now = () => {{
    const time = hrtime();
    return time[0] * 1000 + Math.floor(time[1] / 1e6);
  }};
  let origin = 0;
  const stallUntil = (ms) => {{
    const early = origin + ms - now();
    if (early < 0) origin -= early;
    if (early > 2) Atomics.wait(cell, 0, 0, early - 2);
    while (now() < origin + ms);
  }};
  let moment = -1;
  const pass = (when) => {{
    if (++moment in stalls) when(stallUntil, stalls[moment]);
    if (moment in deferredStalls) setImmediate(stallUntil, deferredStalls[moment]);
  }};
  const atOnce = (stall, ms) => stall(ms);
  const watched = (callback) => function () {{
    try {{
      return callback.apply(this, arguments);
    }} finally {{
      pass(atOnce);
    }}
  }};
  for (const name of ["setTimeout", "setInterval", "setImmediate"]) {{
    host[name] = new Proxy(host[name], {{
      apply(real, self, args) {{
        if (typeof args[0] !== "function") return real.apply(self, args);
        args[0] = watched(args[0]);
        if (real === setImmediate) return real.apply(self, args);
        pass(atOnce);
        const timer = real.apply(self, args);
        stallUntil(stalls[moment]); // {late}
        pass(nextTick);
        return timer;
      }},
    }});
  }}

  // {warm}
  stdout.write("");
  stdout.write = () => true;
  host.console.log("", 0, [{{}}]);
  delete stdout.write;
  moment = -Infinity;
  host.clearTimeout(host.setTimeout(now, 1));
  host.clearImmediate(host.setImmediate(now));
  watched(now)();
  if (process.mainModule && !host.Bun && !host.Deno) {{
    const Module = process.mainModule.constructor;
    Module._extensions[".nothing"] = now;
    new Module("").load("load.nothing");
    nextTick(now);
    process._tickCallback();
  }}
  moment = -1;
  origin = now() + 3;
}})(Function("return this")());
)";

template <typename Items, typename Write>
std::string listed(const Items& items, const Write& write) {
  constexpr std::size_t kItemsPerLine = 12;
  std::string text;
  std::size_t count = 0;
  for (const auto& item : items) {
    if (count != 0) text += count % kItemsPerLine == 0 ? ",\n    " : ", ";
    text += write(item);
    ++count;
  }
  return text;
}

bool is_strict(std::string_view code) {
  const std::vector<Token> tokens = tokenize(code);
  for (const Token& token : tokens) {
    if (token.text == "\"use strict\"" || token.text == "'use strict'") return true;
    if (token.kind != Token::Kind::kString && token.text != ";") break;
  }
  return false;
}

}  // namespace

std::string random_prelude(std::span<const double> values) {
  return values.empty() ? "" : fmt::format(kRandom, listed(values, number_to_string));
}

std::string clock_prelude(std::string_view owner, std::span<const std::int64_t> times_ms) {
  if (times_ms.empty()) return "";
  const auto since_first = [&](std::int64_t ms) { return std::to_string(ms - times_ms.front()); };
  return fmt::format(kClock, owner, listed(times_ms, since_first), owner == "Date" ? kDateConstructor : "");
}

std::string stall_prelude(const Pacing& pacing, Language language) {
  if (pacing.stalls.empty()) return "";
  const auto entry = [&](const auto& stall) {
    return std::to_string(stall.first) + ": " + std::to_string(stall.second - pacing.stalls.begin()->second);
  };
  return fmt::format(
      kStalls, fmt::arg("stalls", listed(pacing.stalls, entry)),
      fmt::arg("deferred_stalls", listed(pacing.deferred_stalls, entry)),
      fmt::arg("moments", say(words::kMoments).in(language)), fmt::arg("deferred", say(words::kDeferred).in(language)),
      fmt::arg("late", say(words::kLate).in(language)), fmt::arg("warm", say(words::kWarm).in(language)));
}

std::string with_prelude(std::string_view prelude, std::string_view code) {
  const std::string rest = (code.starts_with("#!") ? "//" : "") + std::string(code);
  return (is_strict(rest) ? "\"use strict\";\n" : "") + std::string(prelude) + rest;
}

}  // namespace loopcast
