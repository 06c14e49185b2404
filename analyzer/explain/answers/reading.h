#pragma once

// An answer's text, read in the light of what the snippet prints. That settles what no rule of punctuation could:
// where one line ends in "script start timer 1", and whether "result: 1" has a label.

#include <span>
#include <string>
#include <vector>

#include "explain/answers/gist.h"
#include "hosts/run.h"

namespace loopcast {

// Some printed lines, and the ways in which people write them.
class Output {
 public:
  struct Item {
    const Line* line = nullptr;
    std::size_t id = 0;           // Lines with one gist share it.
    std::vector<Gist> spellings;  // The whole line comes first.
    Gist stem;                    // If any text may follow this: an engine's error message, or an unknown value.
  };

  Output(std::span<const Line* const> lines, const Lexicon& literals);

  // What an answer has to list. Lines of mere punctuation and the runtime's own reports are not among them.
  [[nodiscard]] std::span<const Item> required() const { return std::span(items_).first(required_); }
  [[nodiscard]] std::span<const Item> items() const { return items_; }
  [[nodiscard]] const Lexicon& lexicon() const { return lexicon_; }

 private:
  std::vector<Item> items_;
  std::size_t required_ = 0;
  Lexicon lexicon_;
};

// Text that stands for one printed line, rightly or not.
struct Piece {
  static constexpr std::size_t kNeverPrinted = SIZE_MAX;
  std::size_t id = kNeverPrinted;
  Gist gist;
  std::string text;
  Span span;
  std::size_t first_row = 0;
  std::size_t last_row = 0;
};

struct Reading {
  std::vector<Piece> pieces;
  std::size_t known = 0;    // The pieces that are printed. The rest only look like output.
  std::size_t reports = 0;  // Mentions of an uncaught error that does happen.
  std::size_t remarks = 0;  // Stretches of prose.
  std::size_t loose = 0;    // Pieces that run on into prose, and so may be part of it.
};

Reading read_answer(const StatedAnswer& answer, std::span<const Row> rows, const Output& output,
                    const Lexicon& literals);

// Whether consoles and people all write this line in much the same way. Not so for a function or a class instance.
bool has_one_spelling(const Line& line);

}  // namespace loopcast
