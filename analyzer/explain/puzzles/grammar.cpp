#include "explain/puzzles/grammar.h"

namespace loopcast::grammar {
namespace {

using enum Kind;

// clang-format off
constexpr Rule kRules[] = {
    {kStatement, 1, 14, kLeaf,  "$L;"},
    {kStatement, 1, 18, kPlain, "setTimeout($C, $D);"},
    {kStatement, 1, 20, kPlain, "Promise.resolve()$T;"},
    {kStatement, 1,  6, kPlain, "new Promise((resolve) => {\n$L;\nresolve();\n})$T;"},
    {kStatement, 2, 12, kPlain, "async function $N() {\n$L;\nawait $V;\n$A}\n$n();"},
    {kStatement, 2,  6, kPlain, "async function $N() {\n$A}\n$n()$T;"},
    {kStatement, 2,  3, kPlain, "queueMicrotask($C);"},
    {kStatement, 3,  8, kPlain, "$P$T;"},
    {kStatement, 3,  3, kPlain, "async function $N() {\n$Areturn $V;\n}\n$n()$T;"},
    {kStatement, 3,  3, kPlain, "Promise.reject(new Error())$T\n.catch($H);"},
    {kStatement, 3,  2, kPlain, "async function $N() {\n$Athrow new Error();\n}\n$n().catch($H);"},
    {kStatement, 3,  2, kPlain, "const $N = $P;\n$n$T;\n$n$T;"},
    {kStatement, 4, 10, kPlain, "process.nextTick($C);"},
    {kStatement, 4,  4, kPlain, "async function* $N() {\n$G}\n(async () => {\nfor await (const item of $n()) {\n$A}\n$L;\n})();"},
    {kStatement, 4,  2, kPlain, "const $N = (async function* () {\n$G})();\n$n.next()$T;\n$n.next()$T;"},
    {kStatement, 4,  1, kPlain, "const $N = (async function* () {\ntry {\n$G} finally {\n$A}\n})();\n$n.next()$T;\n$n.return($V)$T;"},
    {kStatement, 4,  1, kPlain, "const $N = (async function* () {\n$G})();\n$n.next();\n$n.throw(new Error()).catch($H);"},
    {kStatement, 4,  3, kPlain, "let $NRounds = 0;\nconst $n = setInterval(() => {\nif (++$nRounds === 2) clearInterval($n);\n$B}, $D);"},
    {kStatement, 4,  2, kPlain, "const $N = setTimeout($C, $D);\n$P.then(() => clearTimeout($n));"},
    {kStatement, 4,  1, kPlain, "Promise.reject(new Error());"},
    {kStatement, 4,  1, kPlain, "const $N = Promise.reject(new Error());\n$P.then(() => $n.catch($H));"},
    {kStatement, 4,  2, kPlain, "process.once(\"unhandledRejection\", $C);\n$P.then(() => Promise.reject(new Error()));"},
    {kStatement, 4,  1, kPlain, "process.once(\"beforeExit\", $C);"},
    {kStatement, 4,  1, kPlain, "process.on(\"exit\", $C);"},
    {kStatement, 4, 14, kRace,  "setImmediate($C);"},
    {kStatement, 4,  1, kRace,  "const $N = setImmediate($C);\nsetTimeout(() => clearImmediate($n), $D);"},
    {kStatement, 4,  1, kRace,  "process.once(\"uncaughtException\", () => $L);\nsetTimeout(() => {\n$Bthrow new Error();\n}, $D);"},
    {kStatement, 4,  1, kRace,  "process.once(\"uncaughtException\", () => $L);\nsetImmediate(() => {\n$Bthrow new Error();\n});"},
    {kStatement, 5,  4, kRace,  "require(\"fs\").stat(__filename, $C);"},
    {kStatement, 5,  3, kRace,  "require(\"fs\").readFile(__filename, $C);"},

    {kAsyncStatement, 2, 12, kLeaf,  "$L;"},
    {kAsyncStatement, 2, 14, kPlain, "await $V;\n$L;"},
    {kAsyncStatement, 2,  6, kPlain, "$S"},
    {kAsyncStatement, 3,  3, kPlain, "try {\nawait Promise.reject(new Error());\n} catch (error) {\n$A}"},
    {kAsyncStatement, 4,  1, kPlain, "try {\n$Areturn $V;\n} finally {\n$A}"},
    {kAsyncStatement, 4,  2, kPlain, "for await (const item of [$V, $V]) $L;"},
    {kAsyncStatement, 4,  1, kPlain, "for await (const item of (async function* () {\n$G})()) {\n$L;\nbreak;\n}"},

    {kGeneratorStatement, 4, 6, kLeaf,  "yield 1;\n$L;"},
    {kGeneratorStatement, 4, 6, kPlain, "yield $V;"},
    {kGeneratorStatement, 4, 5, kPlain, "$W"},
    {kGeneratorStatement, 4, 1, kPlain, "yield* [$V];"},
    {kGeneratorStatement, 4, 2, kPlain, "yield* (async function* () {\n$G})();"},
    {kGeneratorStatement, 4, 1, kPlain, "return $V;"},

    {kCallback, 1, 10, kLeaf,  "() => $L"},
    {kCallback, 1,  8, kPlain, "() => {\n$L;\n$B}"},
    {kCallback, 3,  2, kPlain, "async () => {\n$A}"},

    {kHandler, 1, 14, kLeaf,  "() => $L"},
    {kHandler, 1,  5, kPlain, "() => {\n$L;\n$B}"},
    {kHandler, 3,  5, kPlain, "() => {\n$L;\nreturn $V;\n}"},
    {kHandler, 3,  2, kPlain, "async () => {\n$A}"},

    {kLinks, 1, 12, kLeaf,  ".then(() => $L)"},
    {kLinks, 1,  6, kPlain, ".then($H)"},
    {kLinks, 2,  8, kPlain, "\n.then($H)\n.then($H)"},
    {kLinks, 3,  3, kPlain, "\n.then($H)\n.then(() => $L)\n.then(() => $L)"},
    {kLinks, 3,  2, kPlain, "\n.finally($H)\n.then($H)"},
    {kLinks, 3,  2, kPlain, "\n.catch(() => $L)\n.then($H)"},
    {kLinks, 3,  2, kPlain, "\n.then(() => {\n$L;\nthrow new Error();\n})\n.catch($H)"},

    {kPromise, 1, 8, kLeaf,  "Promise.resolve()"},
    {kPromise, 2, 4, kPlain, "new Promise((resolve) => setTimeout(resolve, $D))"},
    {kPromise, 2, 3, kPlain, "Promise.resolve().then(() => $L)"},
    {kPromise, 3, 4, kPlain, "new Promise((resolve) => resolve($V))"},
    {kPromise, 3, 3, kPlain, "Promise.all([$V, $V])"},
    {kPromise, 3, 3, kPlain, "Promise.race([$V, $V])"},
    {kPromise, 4, 3, kPlain, "(async () => $V)()"},
    {kPromise, 4, 2, kPlain, "Promise.resolve($V)"},
    {kPromise, 4, 1, kPlain, "Promise.allSettled([Promise.reject(new Error()), $V])"},
    {kPromise, 4, 1, kPlain, "Promise.any([Promise.reject(new Error()), $V])"},
    {kPromise, 4, 2, kPlain, "new Promise((resolve) => process.nextTick(resolve))"},
    {kPromise, 4, 3, kRace,  "new Promise((resolve) => setImmediate(resolve))"},
    {kPromise, 5, 1, kRace,  "require(\"fs\").promises.stat(__filename)"},
    {kPromise, 5, 1, kRace,  "require(\"fs\").promises.readFile(__filename)"},

    {kAwaited, 1,  6, kLeaf,  "null"},
    {kAwaited, 2, 10, kPlain, "$P"},
    {kAwaited, 3,  2, kPlain, "({ then: (resolve) => resolve() })"},
    {kAwaited, 4,  1, kPlain, "({\nthen(resolve) {\n$Bresolve($V);\n},\n})"},

    {kDelay, 1, 16, kLeaf, "0"},
    {kDelay, 2,  3, kRace, "100"},
    {kDelay, 4,  2, kRace, "1"},
    {kDelay, 4,  2, kRace, "2"},
    {kDelay, 4,  2, kRace, "5"},
};
// clang-format on

}  // namespace

std::span<const Rule> rules() { return kRules; }

}  // namespace loopcast::grammar
