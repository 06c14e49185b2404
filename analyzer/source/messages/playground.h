#pragma once

// The playground.

#include "source/messages/page.h"

namespace loopcast::messages::playground {

inline constexpr Phrase kFirstSnippet{"this is the first of {0} snippets in the text",
                                      "文本里有 {0} 段代码，这里分析的是第一段"};

inline constexpr page::Word kWords[] = {
    // The bar
    {"tagline", {"what JavaScript prints, in which order, and why", "JavaScript 输出什么，按什么顺序，为什么"}},
    {"gallery", {"Examples", "示例"}},
    {"drafts", {"Drafts", "草稿"}},
    {"quiz", {"Quiz", "测验"}},
    {"share", {"Share", "分享"}},

    // Notices
    {"damagedLink",
     {"This link is damaged, so its code could not be read. It may have been cut short.",
      "这个链接已损坏，无法读出其中的代码。它可能被截断了。"}},
    {"unknownPart",
     {"This link names an unknown runtime or kind of file, so the default is used.",
      "链接中的运行时或文件类型无法识别，已改用默认值。"}},
    {"notKept",
     {"The browser's storage is blocked or full, so this draft lasts only as long as the tab. Share keeps it in a "
      "link.",
      "浏览器的存储已禁用或已满，关闭标签页后这份草稿就会丢失。可以用“分享”把它存成链接。"}},
    {"copied", {"The link is copied.", "链接已复制。"}},
    {"copyThis", {"Copy this link:", "请复制这个链接："}},
    {"noPuzzle", {"No puzzle came of that. Try again.", "没能生成题目，请再试一次。"}},
    {"cannotStart",
     {"The analyzer could not be loaded. It needs WebAssembly, and a page that comes from a web server.",
      "无法加载分析器。它需要 WebAssembly，并且页面须通过 Web 服务器打开。"}},

    // The editor and the output
    {"kindOfFile", {"Kind of file", "文件类型"}},
    {"module", {"ES module", "ES 模块"}},
    {"defaultRuntime", {"{0} (default)", "{0}（默认）"}},
    {"nextExample", {"Next example", "下一个示例"}},
    {"output", {"Output", "输出"}},
    {"typeHere",
     {"Type or paste JavaScript, or open one of the examples.", "请输入或粘贴 JavaScript，也可以打开一个示例。"}},
    {"working", {"Working it out…", "正在分析……"}},
    {"nothingPrinted", {"Nothing is printed.", "没有任何输出。"}},
    {"linesLeftOut", {"… {0} more …", "……另有 {0} 行……"}},
    {"compare", {"Compare", "对比"}},

    // The tabs
    {"stepsTab", {"Steps", "单步演示"}},
    {"whyTab", {"Why", "为什么"}},
    {"ordersTab", {"Orders", "所有顺序"}},
    {"runtimesTab", {"Runtimes", "各运行时"}},
    {"formTab", {"Promise form", "Promise 形式"}},
    {"checkTab", {"Check", "核对答案"}},
    {"nothingToShow", {"The explanation appears here once there is a prediction.", "有了预测结果，这里就会给出讲解。"}},
    {"stepThrough", {"Step through this", "单步演示"}},
    {"whyIs", {"Why is", "为什么"}},
    {"whyBefore", {"before", "先于"}},
    {"whyHint", {"Or click two lines of the output.", "也可以在输出中依次点击两行。"}},
    {"needsTwo", {"This needs a snippet that prints two lines or more.", "代码至少要输出两行，才能比较先后。"}},
    {"formLead",
     {"The same code without async and await, exact to the microtask on {0}.",
      "去掉 async 和 await 后的等价代码，在 {0} 上精确到每一个微任务。"}},
    {"noAwait", {"There is no async or await to rewrite.", "代码里没有需要改写的 async 或 await。"}},
    {"openInEditor", {"Open in the editor", "在编辑器中打开"}},

    // Answers and the quiz
    {"question", {"What does this print on {0}?", "这段代码在 {0} 上会输出什么？"}},
    {"answerHint", {"One line each, or with commas between them.", "每行写一条，或用逗号隔开。"}},
    {"submit", {"Check my answer", "提交答案"}},
    {"giveUp", {"Show the answer", "直接看答案"}},
    {"noAnswer", {"Write an answer first.", "请先写下答案。"}},
    {"quizLead", {"The output and the comments stay hidden until you answer.", "提交答案之前，输出和注释都会隐藏。"}},
    {"level", {"Level", "难度"}},
    {"easy", {"Easy", "简单"}},
    {"medium", {"Medium", "中等"}},
    {"hard", {"Hard", "困难"}},
    {"newPuzzle", {"New puzzle", "换一题"}},

    // The dialogs
    {"close", {"Close", "关闭"}},
    {"galleryLead",
     {"Each teaches one rule, and each was recorded on real runtimes.",
      "每个示例讲一条规则，结果都在真实的运行时上验证过。"}},
    {"licences", {"Licences of the libraries in this page", "本页面所用第三方库的许可证"}},
    {"draftsLead",
     {"What you type is kept in this browser, and is sent nowhere.",
      "你输入的代码只保存在这个浏览器里，不会发送到任何地方。"}},
    {"noDrafts", {"There are no drafts yet.", "还没有草稿。"}},
    {"newDraft", {"New draft", "新建草稿"}},
    {"delete", {"Delete", "删除"}},
    {"undo", {"Undo", "撤销"}},
};

// A title shows in a quiz too, so it names the topic and leaves the answer to the rule.
struct Example {
  std::string_view file;  // In corpus/.
  Phrase title;
  Phrase rule;
};

inline constexpr Example kGallery[] = {
    {"classics/await-against-then.js",
     {"The interview classic", "经典面试题"},
     {"An async function runs at once, up to its first await. The rest of it is a microtask.",
      "async 函数会立即执行，直到第一个 await；其余部分是一个微任务。"}},
    {"classics/timer-after-script.js",
     {"A timer of 0 ms", "0 毫秒的定时器"},
     {"The script always runs to its end first. No callback interrupts it.",
      "脚本总是先执行完，任何回调都不能打断它。"}},
    {"classics/executor-then-timer.js",
     {"A promise against a timer", "Promise 与定时器"},
     {"A promise's executor runs at once. Its then callback is a microtask, and those run before any timer.",
      "Promise 的执行器会立即运行；then 回调是微任务，先于所有定时器执行。"}},
    {"promises/any-queue-microtask-shares-queue.js",
     {"queueMicrotask against then", "queueMicrotask 与 then"},
     {"There is one microtask queue. What a microtask adds goes to its back.",
      "微任务队列只有一个，微任务中新加入的任务排在队尾。"}},
    {"promises/any-then-returns-promise.js",
     {"Returning a promise from then", "在 then 里返回 Promise"},
     {"Taking over the result of another promise costs two more microtasks, even if that one is fulfilled already.",
      "接管另一个 Promise 的结果要多花两个微任务，即使它早已兑现。"}},
    {"await/any-await-promise.js",
     {"What an await costs", "await 要等多久"},
     {"Awaiting a fulfilled promise takes one microtask today. On Node 10 and 11 it took three.",
      "如今 await 一个已兑现的 Promise 只需一个微任务，而在 Node 10 和 11 上要三个。"}},
    {"await/any-foreach-async-not-awaited.js",
     {"await inside forEach", "forEach 里的 await"},
     {"An await pauses only its own function. forEach does not wait for the promises that its callback returns.",
      "await 只暂停它所在的函数；forEach 不会等待回调返回的 Promise。"}},
    {"process/next-tick-before-promise.js",
     {"nextTick against then", "nextTick 与 then"},
     {"After a CommonJS script, Node empties the nextTick queue before it runs any microtask.",
      "CommonJS 脚本结束后，Node 先清空 nextTick 队列，再执行微任务。"}},
    {"modules/esm-promise-before-next-tick.mjs",
     {"nextTick in an ES module", "ES 模块里的 nextTick"},
     {"An ES module is itself run from a microtask, so its microtasks come before its nextTicks.",
      "ES 模块本身就在微任务中执行，所以它的微任务先于它的 nextTick。"}},
    {"classics/microtasks-between-immediates.js",
     {"Two immediates", "两个 setImmediate"},
     {"Since Node 11, nextTicks and microtasks run after each callback. Before, they waited for the whole phase.",
      "从 Node 11 起，每个回调之后都会执行 nextTick 和微任务；此前要等整个阶段结束。"}},
    {"classics/race-timer-against-immediate.js",
     {"setTimeout against setImmediate", "setTimeout 与 setImmediate"},
     {"This is a race: 0 ms means 1 ms, which may or may not have passed when the loop starts.",
      "这是竞态：0 毫秒实际是 1 毫秒，而事件循环启动时这 1 毫秒不一定已经过去。"}},
    {"browser/click-by-user-drains-microtasks.html",
     {"A user's click", "用户的一次点击"},
     {"A real click leaves the stack empty after each listener, so microtasks run between the listeners.",
      "真实的点击在每个监听器返回后调用栈都是空的，所以微任务会在两个监听器之间执行。"}},
};

}  // namespace loopcast::messages::playground
