#pragma once

// Streams, sockets and child processes.

#include "source/text.h"

namespace loopcast::messages::network {

inline constexpr Phrase kFileIsOneChunk{"{0} is taken to be read in one chunk", "假定 {0} 一次就能读完"};
inline constexpr Phrase kPortIsFree{"assuming that no other program listens on port {0}",
                                    "这里假定没有别的程序占用端口 {0}"};
inline constexpr Phrase kProgramExists{"assuming that the program `{0}` exists", "这里假定程序 `{0}` 存在"};
inline constexpr Phrase kCommandSucceeds{"`{0}` succeeds", "`{0}` 执行成功"};
inline constexpr Phrase kCommandFails{"`{0}` fails", "`{0}` 执行失败"};
inline constexpr Phrase kChildWrites{"`{0}` writes to {1}", "`{0}` 向 {1} 写入了内容"};
inline constexpr Phrase kChildIsSilent{"`{0}` writes nothing to {1}", "`{0}` 没有向 {1} 写入内容"};
inline constexpr Phrase kChildIsQuick{"`{0}` finishes at once", "`{0}` 很快结束"};
inline constexpr Phrase kChildIsSlow{"`{0}` takes a while", "`{0}` 运行一段时间"};
inline constexpr Phrase kExitBeforeEnd{"the child of line {0} exits before its output is read to the end",
                                       "第 {0} 行的子进程在输出读完之前退出"};
inline constexpr Phrase kEndBeforeExit{"the output of the child of line {0} is read to the end before it exits",
                                       "第 {0} 行的子进程在输出读完之后才退出"};
inline constexpr Phrase kExitInSameTurn{"the child of line {0} exits in the turn in which its pipes close",
                                        "第 {0} 行的子进程在管道关闭的同一轮退出"};
inline constexpr Phrase kExitInLaterTurn{"the child of line {0} exits a turn after its pipes close",
                                         "第 {0} 行的子进程在管道关闭后的下一轮退出"};

}  // namespace loopcast::messages::network
