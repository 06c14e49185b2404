#include "builtins/regexp/matcher.h"

#include <algorithm>
#include <utility>

#include "builtins/regexp/program.h"
#include "builtins/string/strings.h"
#include "source/limits.h"
#include "source/messages/limits.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

constexpr std::uint64_t kStepsPerBacktrack = 5;  // In the budget for one starting place.
constexpr std::size_t kLongText = 1 << 16;
constexpr std::size_t kUnitsPerCallout = 12;
constexpr std::int64_t kStepsPerSearch = 16;

bool is_inside_pair(std::u16string_view text, std::size_t at) {
  return at > 0 && at < text.size() && is_lead_surrogate(text[at - 1]) && is_trail_surrogate(text[at]);
}

// PCRE2's offsets for its groups, of which only the first `count` mean anything.
struct Offsets {
  const RegExpProgram& program;
  const PCRE2_SIZE* pairs;
  std::size_t count;

  [[nodiscard]] std::size_t begin(std::uint32_t slot) const { return pairs[2 * slot]; }
  [[nodiscard]] bool is_set(std::uint32_t slot) const { return slot < count && begin(slot) != PCRE2_UNSET; }
  [[nodiscard]] bool holds(std::uint32_t slot) const {
    if (!is_set(slot)) return false;
    const auto [group, round, replaced_by] = program.slots[slot];
    if (round != 0 && !(is_from_round(slot, round) && holds(round))) return false;
    return replaced_by == 0 || !is_from_round(replaced_by, slot);
  }
  [[nodiscard]] bool is_from_round(std::uint32_t slot, std::uint32_t mark) const {
    return is_set(slot) && begin(slot) >= begin(mark);
  }
};

// PCRE2's own limits follow the budgets of the run, and are as high as they go for one that is lifted.
std::uint32_t pcre_limit(std::uint64_t budget, std::uint64_t share) {
  return budget == 0 ? UINT32_MAX : std::clamp<std::uint64_t>(budget / share, 1, UINT32_MAX);
}

// What PCRE2 works in, which takes longer to allocate than most searches do.
struct Workspace {
  PcrePointer<pcre2_match_context> context;
  PcrePointer<pcre2_match_data> data;

  void prepare(const Budget& budget, std::size_t slots) {
    if (data == nullptr || pcre2_get_ovector_count(data.get()) < slots)
      data.reset(pcre2_match_data_create(slots, nullptr));
    if (context != nullptr) return;
    context.reset(pcre2_match_context_create(nullptr));
    pcre2_set_match_limit(context.get(), pcre_limit(budget.steps, kStepsPerBacktrack));
    pcre2_set_depth_limit(context.get(), UINT32_MAX);
    pcre2_set_heap_limit(context.get(), pcre_limit(budget.heap_bytes, 1024));
  }
};

// What all the regular expressions of a run share. No snippet can reach it.
struct RegExpState final : Object {
  RegExpState(Vm& vm, Shape* shape) : Object(shape), classes(vm) {}
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit_all(recent);
    tracer.visit(last_match.input);
    tracer.visit(last_match.subject);
  }

  std::array<Matcher*, 122> recent{};  // By hash, so that a literal in a loop is translated once.
  LastMatch last_match;
  ClassEvaluator classes;
  Workspace spare;  // A search takes it, so a lookbehind inside that one makes its own.
};

Object* make_state(Vm& vm, Shape* shape) { return vm.make<RegExpState>(vm, shape); }
constinit const ObjectSpec kRegExpState{.name = "RegExp state", .make = make_state};
RegExpState& state_of(Vm& vm) { return *static_cast<RegExpState*>(vm.builtin(kRegExpState)); }

}  // namespace

// One run of one program. Positions count in the direction that the program reads.
class Matcher::Search {
 public:
  Search(Vm& vm, Matcher& matcher, const RegExpProgram& program, String* subject)
      : vm_(vm),
        matcher_(matcher),
        program_(program),
        subject_(subject),
        text_(program.is_backward ? matcher.reversed(vm, subject) : subject->view()) {}

  // Fills in `ranges`, unless that is null.
  Completion<bool> run(std::size_t from, bool is_anchored, MatchRanges* ranges) {
    Workspace& spare = state_of(vm_).spare;
    Workspace workspace = std::exchange(spare, {});
    workspace.prepare(vm_.budget(), program_.slots.size());
    pcre2_set_callout(workspace.context.get(), on_callout, this);
    const int count = pcre2_match(program_.code.get(), pcre_units(text_), text_.size(), from,
                                  is_anchored ? PCRE2_ANCHORED : 0, workspace.data.get(), workspace.context.get());
    if (count < PCRE2_ERROR_NOMATCH) return give_up(count);
    const PCRE2_SIZE* pairs = pcre2_get_ovector_pointer(workspace.data.get());
    TRY(vm_.spend(kStepsPerSearch));
    if (!is_anchored) TRY(charge_for_scan(vm_, (count > 0 ? pairs[1] : text_.size()) - from));
    if (count > 0 && ranges != nullptr) TRY(collect({program_, pairs, static_cast<std::size_t>(count)}, *ranges));
    if (text_.size() < kLongText) spare = std::move(workspace);  // Its frames may have grown with the text.
    return count > 0;
  }

 private:
  Abrupt give_up(int error) {
    using namespace messages::limits;
    const Budget& budget = vm_.budget();
    if (error == PCRE2_ERROR_CALLOUT) return {};
    if (error != PCRE2_ERROR_MATCHLIMIT)
      return vm_.limit(say(kTooMuchMemory, budget.heap_bytes >> 20), lifted_by("--max-memory"));
    const std::string literal = "/" + matcher_.source()->utf8() + "/";
    return vm_.limit(say(kTooManyBacktracks, literal, pcre_limit(budget.steps, kStepsPerBacktrack)),
                     budget.steps != 0 ? lifted_by("--max-steps") : say(kFixed));
  }

  static int on_callout(pcre2_callout_block* block, void* search) {
    const Completion<bool> passes = static_cast<Search*>(search)->passes(*block);
    if (passes.is_abrupt()) return PCRE2_ERROR_CALLOUT;
    return passes.value() ? 0 : 1;
  }

  Completion<bool> passes(const pcre2_callout_block& block) {
    const RegExpCheck& check = program_.checks[block.callout_string[0] - RegExpCheck::kFirstCallout];
    const Offsets offsets{program_, block.offset_vector, block.capture_top};
    const std::size_t at = block.current_position;
    switch (check.kind) {
      case RegExpCheck::Kind::kProgress: TRY(charge(block)); return true;
      case RegExpCheck::Kind::kMember: {
        std::size_t start = at - (is_inside_pair(text_, at - 1) ? 2 : 1);
        return check.set.contains(next_code_point(text_, start));
      }
      case RegExpCheck::Kind::kAdvanced: return at != offsets.begin(check.slot);
      case RegExpCheck::Kind::kCaptured: return offsets.holds(check.slot) != check.is_negated;
      default: return TRY(look_around(check, at, nullptr)) != check.is_negated;
    }
  }

  // PCRE2's own limit starts afresh at each place where it tries to match, so it does not bound the whole search.
  Completion<void> charge(const pcre2_callout_block& block) {
    if ((block.callout_flags & PCRE2_CALLOUT_STARTMATCH) != 0) charged_to_ = block.start_match;
    const std::size_t advance = block.current_position - std::min(block.current_position, charged_to_);
    charged_to_ = block.current_position;
    return charge_for_scan(vm_, kUnitsPerCallout + advance);
  }

  Completion<bool> look_around(const RegExpCheck& check, std::size_t at, MatchRanges* ranges) {
    TRY(vm_.check_native_stack());
    return Search(vm_, matcher_, *check.program, subject_).run(text_.size() - at, true, ranges);
  }

  Completion<void> collect(const Offsets& offsets, MatchRanges& ranges) {
    for (const RegExpCheck& check : program_.checks) {
      const bool has_captures = check.program != nullptr && check.slot != 0;
      if (has_captures && offsets.holds(check.slot)) TRY(look_around(check, offsets.begin(check.slot), &ranges));
    }
    // Group 0 comes last, so that it replaces that of a lookbehind.
    for (std::uint32_t slot = offsets.count; slot-- > 0;) {
      const std::uint32_t group = program_.slots[slot].group;
      if ((group == 0 && slot != 0) || !offsets.holds(slot)) continue;
      const MatchRange range{offsets.begin(slot), offsets.pairs[2 * slot + 1]};
      ranges[group] = program_.is_backward ? MatchRange{text_.size() - range.end, text_.size() - range.begin} : range;
    }
    return {};
  }

  Vm& vm_;
  Matcher& matcher_;
  const RegExpProgram& program_;
  String* subject_;
  std::u16string_view text_;
  std::size_t charged_to_ = 0;
};

Matcher::Matcher(String* source, String* letters, const RegExpFlags& flags, RegExpSyntax syntax)
    : source_(source), letters_(letters), flags_(flags), syntax_(std::move(syntax)) {
  outside_.set((source->length() + 4) * 2 * sizeof(RegExpNode));
}

Matcher::~Matcher() = default;

Completion<MatchRanges> Matcher::match(Vm& vm, String* subject, std::size_t from, bool is_anchored) {
  if (program_ == nullptr) program_ = TRY(translate_regexp(vm, syntax_, state_of(vm).classes));
  if (flags_.reads_code_points() && is_inside_pair(subject->view(), from)) --from;
  MatchRanges ranges(syntax_.group_names.size());
  if (!TRY(Search(vm, *this, *program_, subject).run(from, is_anchored, &ranges))) ranges.clear();
  return ranges;
}

std::u16string_view Matcher::reversed(Vm& vm, String* subject) {
  if (subject != last_subject_) {
    const std::u16string_view text = subject->view();
    std::u16string backward(text.rbegin(), text.rend());
    for (std::size_t at = 1; flags_.reads_code_points() && at < text.size(); ++at) {
      if (is_inside_pair(text, at)) std::swap(backward[text.size() - at], backward[text.size() - at - 1]);
    }
    last_subject_ = subject;
    last_reversed_ = vm.string(backward);
  }
  return last_reversed_->view();
}

void Matcher::trace(Tracer& tracer) const {
  tracer.visit_all(std::array{source_, letters_, last_subject_, last_reversed_});
}

Completion<Matcher*> matcher_for(Vm& vm, String* source, String* letters) {
  auto& recent = state_of(vm).recent;
  // Each hash has two places, the latest first, so that two patterns in one loop do not evict each other.
  const std::size_t first = (source->hash() ^ letters->hash()) % (recent.size() / 2) * 2;
  for (Matcher* cached : {recent[first], recent[first + 1]}) {
    if (cached != nullptr && cached->source()->view() == source->view() && cached->letters()->view() == letters->view())
      return vm.keep(cached);
  }
  const std::optional<RegExpFlags> flags = parse_regexp_flags(letters->view());
  if (!flags) {
    return vm.throw_error(ErrorType::kSyntax, "Invalid flags supplied to RegExp constructor '" + letters->utf8() + "'");
  }
  TRY(vm.spend(source->length()));
  RegExpSyntax syntax = parse_regexp(source->view(), *flags);
  if (syntax.is_too_large) return refuse_large_regexp(vm);
  if (!syntax.error.empty()) return vm.throw_error(ErrorType::kSyntax, syntax.error);
  recent[first + 1] = recent[first];
  return recent[first] = vm.make<Matcher>(source, letters, *flags, std::move(syntax));
}

LastMatch& last_match(Vm& vm) { return state_of(vm).last_match; }

}  // namespace loopcast
