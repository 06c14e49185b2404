#pragma once

// What generated programs are made of.

#include <cstdint>
#include <span>
#include <string_view>

namespace loopcast::grammar {

// `$X` in a pattern is a rule for the symbol X. The generator itself expands these:
//
//   $L         a log with a label of its own      $N  a new name          $n  the pattern's latest name
//   $B $A $G   statements of a plain function, of an async function, and of an async generator
enum Symbol : char {
  kStatement = 'S',
  kAsyncStatement = 'W',
  kGeneratorStatement = 'Y',
  kCallback = 'C',
  kHandler = 'H',  // Of a promise.
  kLinks = 'T',    // Of a promise chain.
  kPromise = 'P',
  kAwaited = 'V',
  kDelay = 'D',
};

enum class Kind : std::uint8_t {
  kPlain,
  kLeaf,  // It does not nest, so it can end a program that has grown long.
  kRace,  // A long enough stall could change the order.
};

struct Rule {
  Symbol symbol;
  int level;  // The first that has it.
  unsigned weight;
  Kind kind;
  std::string_view pattern;
};

std::span<const Rule> rules();

}  // namespace loopcast::grammar
