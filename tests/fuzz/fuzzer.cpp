// libFuzzer's entry points. The environment's LOOPCAST_FUZZ_TARGET names the target.
// https://llvm.org/docs/LibFuzzer.html
//
// Changing bytes nearly always breaks a program's syntax, so most mutations here change whole words and lines.

#include <cstdint>
#include <cstring>
#include <random>
#include <string>
#include <vector>

#include "explain/wording.h"
#include "fuzz/targets.h"
#include "source/ascii.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace loopcast::fuzz {
namespace {

// Values at the edges of what builtins expect, and those that run code or fork when they are looked at.
constexpr std::string_view kOddValues =
    "0 -1 -0 0.5 NaN Infinity -Infinity 255 65536 2147483647 2147483648 4294967295 4294967296 2**53 1e21 -1e308 1n "
    "-(2n**64n) '' '0' '\\ud800' 'é😀' 'a'.repeat(999) `${this}` undefined null true this arguments globalThis [] [,,1] "
    "[[]] Array(2**32-1) ({}) ({length:2**53}) ({__proto__:null}) ({then(f){f(this)}}) ({valueOf(){throw(this)}}) "
    "({toString:()=>[]+Array(99)}) ({get['then'](){throw(1)}}) Symbol() Symbol.iterator /(?:)/gu (()=>{}) "
    "(async()=>{}) "
    "(function*(){yield})() (async/**/function*(){})() (class{}) Object.freeze([1]) Promise.resolve() Promise.reject() "
    "(new/**/Map) (new/**/Uint8Array(3)) (new/**/Proxy(()=>{},{})) Error() Object.prototype Function console "
    "Math.random() Math.random()<.5 String(Math.random()) Date.now() process.env.A require('left-pad')";

bool is_word_byte(char byte) { return is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '_' || byte == '$'; }

class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  bool one_in(std::size_t count) { return below(count) == 0; }

  // Puts something of `donor` into `whole`, which may be the same.
  std::string mix(std::string_view whole, std::string_view donor) {
    const auto replaced = [&](std::string_view part, std::string_view with) {
      return std::string(whole).replace(part.data() - whole.data(), part.size(), with);
    };
    switch (below(8)) {
      case 0: return replaced(line_of(whole), "");
      case 1: return replaced(line_of(whole).substr(0, 0), line_of(donor));
      case 2: return replaced(line_of(whole), line_of(donor));
      case 3: return replaced(word_of(whole), word_of(donor));
      case 4: return replaced(word_after('.', whole), word_after('.', donor));
      case 5: return replaced(arguments_of(whole), arguments_of(donor));
      case 6: return replaced(arguments_of(whole), odd_value() + (one_in(2) ? "," + odd_value() : ""));
      default: return replaced(word_after(one_in(2) ? '(' : ' ', whole), odd_value());
    }
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }

  std::string odd_value() {
    const std::vector<std::string_view> values = split(kOddValues, ' ');
    return std::string(values[below(values.size())]);
  }

  // The text from just after some `mark` on.
  std::string_view after(char mark, std::string_view text) {
    const std::size_t at = text.find(mark, below(text.size() + 1));
    return text.substr(at == std::string_view::npos ? text.size() : at + 1);
  }
  std::string_view line_of(std::string_view text) {
    const std::string_view rest = after('\n', text);
    return rest.substr(0, rest.find('\n') + 1);
  }
  std::string_view word_after(char mark, std::string_view text) {
    const std::string_view rest = after(mark, text);
    return rest.substr(0, std::find_if_not(rest.begin(), rest.end(), is_word_byte) - rest.begin());
  }
  std::string_view word_of(std::string_view text) { return word_after(" (\"\n"[below(4)], text); }
  std::string_view arguments_of(std::string_view text) {
    const std::string_view rest = after('(', text);
    int depth = 1;
    const auto closes = [&](char byte) { return (depth += (byte == '(' ? 1 : 0) - (byte == ')' ? 1 : 0)) == 0; };
    return rest.substr(0, std::find_if(rest.begin(), rest.end(), closes) - rest.begin());
  }

  std::minstd_rand random_;
};

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t store(std::string_view text, std::uint8_t* data, std::size_t room) {
  return text.copy(reinterpret_cast<char*>(data), room);
}

const Target& chosen_target() {
  const char* name = std::getenv("LOOPCAST_FUZZ_TARGET");
  const auto* target = std::find_if(kTargets.begin(), kTargets.end(),
                                    [&](const Target& each) { return name != nullptr && each.name == name; });
  require(target != kTargets.end(), "LOOPCAST_FUZZ_TARGET names a target");
  return *target;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target().run(text_of(data, size));
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  Mutator mutator(seed);
  const bool is_code = chosen_target().run == pipeline;
  if (mutator.one_in(4) == is_code) return LLVMFuzzerMutate(data, size, room);
  return store(mutator.mix(text_of(data, size), text_of(data, size)), data, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* one, std::size_t one_size,
                                                 const std::uint8_t* other, std::size_t other_size, std::uint8_t* data,
                                                 std::size_t room, unsigned seed) {
  return store(Mutator(seed).mix(text_of(one, one_size), text_of(other, other_size)), data, room);
}
// NOLINTEND(readability-identifier-naming)

}  // namespace loopcast::fuzz
