#include "hosts/console/inspector.h"

#include <algorithm>

#include "builtins/binary/array_buffer.h"
#include "builtins/proxy.h"
#include "machine/bigint.h"
#include "machine/unknown.h"
#include "source/number_text.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

struct Color {
  std::string_view style;
  std::u16string_view on;
  std::u16string_view off = u"39";
};
// In the order of Style, then the other names that a custom inspection may use.
constexpr Color kColors[] = {
    {"name", u""},         {"special", u"36"}, {"number", u"33"}, {"undefined", u"90"},
    {"null", u"1", u"22"}, {"string", u"32"},  {"date", u"35"},   {"regexp", u"31"},
    {"boolean", u"33"},    {"bigint", u"33"},  {"symbol", u"32"},
};

std::string with_separators(std::string digits) {
  if (digits.find_first_of("eN") != std::string::npos || digits.ends_with('y')) return digits;
  const std::size_t point = std::min(digits.find('.'), digits.size());
  for (std::size_t at = point + 4; at < digits.size(); at += 4) digits.insert(at, 1, '_');
  const std::size_t first = digits.starts_with('-') ? 1 : 0;
  for (std::size_t at = point; at > first + 3; at -= 3) digits.insert(at - 3, 1, '_');
  return digits;
}

Completion<Value> stylize_plainly(Vm& /*vm*/, const NativeCall& call) { return call.argument(0); }

}  // namespace

std::u16string Inspector::colored(std::u16string text, Style style) {
  const Color& color = kColors[static_cast<std::size_t>(style)];
  if (color.on.empty()) return text;
  return u"\x1b[" + std::u16string(color.on) + u'm' + text + u"\x1b[" + std::u16string(color.off) + u'm';
}

Completion<Value> Inspector::stylize_with_colors(Vm& vm, const NativeCall& call) {
  const std::u16string text(TRY(to_string(vm, call.argument(0)))->view());
  const auto* color = std::ranges::find(kColors, TRY(to_utf8(vm, call.argument(1))), &Color::style);
  return vm.string(color != std::end(kColors) ? colored(text, static_cast<Style>(color - kColors)) : text);
}

Value Inspector::stylize_function(Vm& vm, bool colors) {
  return colors ? vm.new_function("stylizeWithColor", 2, stylize_with_colors)
                : vm.new_function("stylizeNoColor", 2, stylize_plainly);
}

std::u16string Inspector::format_string(std::u16string_view text) const {
  std::u16string trailer;
  if (static_cast<double>(text.size()) > options_.max_string_length) {
    const auto kept = static_cast<std::size_t>(std::max(options_.max_string_length, 0.0));
    trailer = u"... " + counted(text.size() - kept, u"more character");
    text = text.substr(0, kept);
  }
  constexpr std::size_t kNeverSplit = 16;
  const bool splits = options_.compact != InspectOptions::kSameLine && text.size() > kNeverSplit &&
                      static_cast<double>(text.size() + layout_.indentation + 4) > options_.break_length;
  Entries lines;
  do {
    const std::size_t end = splits ? std::min(text.find(u'\n'), text.size() - 1) + 1 : text.size();
    lines.push_back(styled(quote_text(text.substr(0, end), quirks_), Style::kString));
    text.remove_prefix(end);
  } while (!text.empty());
  return join(lines, u" +" + layout_.new_line(2)) + trailer;
}

std::u16string Inspector::format_primitive(Value value) const {
  if (value.is_string()) return format_string(value.as_string()->view());
  if (value.is_undefined()) return styled(u"undefined", Style::kUndefined);
  if (value.is_null()) return styled(u"null", Style::kNull);
  if (value.is_boolean()) return styled(value.is_true() ? u"true" : u"false", Style::kNumber);
  if (value.is_symbol()) return styled(value.as_symbol()->descriptive_string(), Style::kString);
  if (value.is_unknown()) {
    const std::u16string shown = to_utf16(value.as_unknown()->shown());
    return value.as_unknown()->type() == UnknownType::kString ? format_string(shown) : shown;
  }
  if (same_value(value, Value::number(-0.0))) return styled(u"-0", Style::kNumber);
  std::string digits = value.is_bigint() ? value.as_bigint()->to_string() : number_to_string(value.as_number());
  if (options_.numeric_separator) digits = with_separators(digits);
  return styled(to_utf16(value.is_bigint() ? digits + 'n' : digits), Style::kNumber);
}

Completion<std::u16string> Inspector::format_indented(Value value, int level, std::size_t indent, bool is_property) {
  layout_.indentation += indent;
  Completion<std::u16string> text = format(value, level, is_property);
  layout_.indentation -= indent;
  return text;
}

Completion<std::u16string> Inspector::format_pair(Value first, Value second, int level, const std::u16string& open) {
  Entries entries;
  for (const Value half : {first, second}) entries.push_back(TRY(format_indented(half, level, 2)));
  const Brackets brackets{.open = open, .close = u"]"};
  // An iterator's pair stands as far in as its halves, and older releases never break it.
  const bool is_entry = open == u"[";
  Layout layout = layout_;
  if (is_entry) layout.indentation += 2;
  const bool fits = may_share_line(level) && layout.fits_one_line(entries, brackets);
  return layout.enclose(entries, brackets, fits || (is_entry && !quirks_.one_entry_per_line));
}

bool Inspector::may_share_line(int level) const {
  return options_.compact == InspectOptions::kSameLine ||
         (options_.compact >= 1 && latest_level_ - level < options_.compact);
}

Completion<std::optional<std::u16string>> Inspector::format_custom(Object* object, Value receiver, int level) {
  Value method = TRY(get(vm_, object, custom_inspect_symbol(vm_)));
  if (method.is_undefined() && !quirks_.registers_inspect_symbol) {
    // The tables of our own classes always use the registered symbol.
    const Value row = TRY(get(vm_, object, vm_.registered_symbol(vm_.string(kCustomInspectKey))));
    if (row.as<NativeFunction>() != nullptr) method = row;
  }
  if (quirks_.calls_inspect_method && method.is_undefined()) method = TRY(get(vm_, object, "inspect"));
  if (!method.is_callable() || method.is(vm_.builtin(kInspectFunction))) return std::nullopt;
  // A prototype does not stand for its instances.
  const Value constructor = object->peek(vm_, vm_.names().constructor);
  if (constructor.is_object() && TRY(get(vm_, constructor, vm_.names().prototype)).is(object)) return std::nullopt;

  const Value depth = std::isinf(options_.depth) ? Value::null() : Value::number(options_.depth - level);
  const Value result =
      TRY(call(vm_, method, receiver, {depth, options_.to_object(vm_), vm_.builtin(kInspectFunction)}));
  if (result.is(receiver)) return std::nullopt;
  if (result.is_unknown()) return to_utf16(result.as_unknown()->shown());
  if (!result.is_string()) return TRY(format(result, level));
  return replace_newlines(result.as_string()->view(), quirks_.one_entry_per_line ? layout_.new_line() : u"\n");
}

std::size_t Inspector::cycle_number(Object* object) {
  if (std::ranges::find(cycles_, object) == cycles_.end()) cycles_.push_back(object);
  return std::ranges::find(cycles_, object) - cycles_.begin() + 1;
}

Completion<std::u16string> Inspector::format(Value value, int level, bool is_property) {
  if (!value.is_object()) return format_primitive(value);
  TRY(vm_.check_native_stack());
  TRY(vm_.spend());
  Object* object = vm_.keep(value.as_object());
  int proxies = 0;
  std::optional<std::u16string> text;
  for (Proxy* proxy = nullptr; !text && (proxy = object->as<Proxy>()) != nullptr; ++proxies) {
    if (proxy->target() == nullptr && !quirks_.runs_proxy_traps) {
      text = styled(u"<Revoked Proxy>", Style::kSpecial);
      break;
    }
    if (options_.show_proxy) {
      if (is_too_deep(level)) return styled(u"Proxy [Array]", Style::kSpecial);
      return format_pair(Value::object_or_null(proxy->target()), Value::object_or_null(proxy->handler()), level + 1,
                         u"Proxy [");
    }
    if (quirks_.runs_proxy_traps) break;
    object = vm_.keep(proxy->target());
  }
  if (!text) {
    if (options_.custom_inspect) text = TRY(format_custom(object, value, level));
    if (text) return *text;
    if (std::ranges::find(open_objects_, object) != open_objects_.end()) {
      const std::u16string number = quirks_.numbers_cycles ? u" *" + decimal(cycle_number(object)) : u"";
      return styled(u"[Circular" + number + u']', Style::kSpecial);
    }
    text = TRY(format_object(object, level, is_property));
  }
  if (!quirks_.marks_proxies) return *text;
  std::u16string opening;
  for (; proxies > 0; --proxies) {
    TRY(vm_.spend());
    opening += styled(u"Proxy(", Style::kSpecial);
    *text += styled(u")", Style::kSpecial);
  }
  return opening + *text;
}

std::u16string Inspector::abbreviation(const Outline& outline) const {
  const bool is_array = outline.object->kind() == CellKind::kArray;
  if (!quirks_.shows_tags) return is_array ? u"[Array]" : u"[Object]";
  if (!quirks_.shows_subclasses) {
    const std::u16string name = outline.constructor.value_or(u"");
    return u'[' + (!name.empty() ? name : !outline.tag.empty() ? outline.tag : u"Object") + u']';
  }
  std::u16string name = prefix(outline, is_array ? u"Array" : u"Object");
  name.pop_back();
  return outline.constructor ? u'[' + name + u']' : name;
}

Completion<std::u16string> Inspector::format_object(Object* object, int level, bool is_property) {
  Outline outline = TRY(outline_of(object, level));
  Brackets& brackets = outline.brackets;
  Entries inherited;
  if (options_.show_hidden && quirks_.shows_classes && !is_too_deep(level))
    TRY(add_inherited(inherited, object, level));
  const bool is_empty = outline.contents == Contents::kNone && outline.keys.empty() && inherited.empty();
  if (is_empty || (outline.style == Style::kRegExp && is_too_deep(level))) {
    return brackets.base.empty() ? brackets.open + brackets.close : styled(brackets.base, outline.style);
  }
  // Without its contents, an ArrayBuffer is short enough to show at any depth.
  const bool is_brief = !quirks_.shows_buffer_contents && object->as<ArrayBuffer>() != nullptr && outline.keys.empty();
  if (is_too_deep(level) && !is_brief) return styled(abbreviation(outline), Style::kSpecial);
  if (outline.contents == Contents::kUnmodelled) {
    // The global object holds itself.
    const bool is_cyclic = object == vm_.global() && quirks_.numbers_cycles;
    return (is_cyclic ? u"<ref *1> " : u"") + brackets.open + u"⟨properties⟩" + brackets.close;
  }

  latest_level_ = ++level;
  open_objects_.push_back(object);
  Completion<Entries> written = entries_of(outline, level);
  open_objects_.pop_back();
  Entries entries = TRY(std::move(written));
  entries.insert(entries.end(), inherited.begin(), inherited.end());
  if (std::ranges::find(cycles_, object) != cycles_.end()) {
    std::u16string& head = options_.compact == InspectOptions::kSameLine ? brackets.open : brackets.base;
    head =
        styled(u"<ref *" + decimal(cycle_number(object)) + u'>', Style::kSpecial) + (head.empty() ? u"" : u" ") + head;
  }
  if (options_.sorted) {
    const std::size_t count = outline.is_list ? outline.keys.size() : entries.size();
    std::sort(entries.end() - static_cast<std::ptrdiff_t>(count), entries.end());
  }
  return arrange(outline, std::move(entries), level, is_property);
}

Completion<std::u16string> Inspector::arrange(const Outline& outline, Entries entries, int level, bool is_property) {
  constexpr std::size_t kMostWithoutColumns = 6;
  const std::size_t count = entries.size();
  if (outline.is_list && options_.compact >= 1 && count > kMostWithoutColumns) {
    bool are_numbers = true;
    for (std::size_t index = 0; are_numbers && index < count; ++index) {
      const Value element = TRY(get_index(vm_, outline.object, index));
      are_numbers = element.is_number() || element.is_bigint();
    }
    entries = layout_.in_columns(entries, are_numbers);
  }
  const bool on_one_line =
      entries.size() == count && may_share_line(level) && layout_.fits_one_line(entries, outline.brackets);
  std::u16string text = layout_.enclose(entries, outline.brackets, on_one_line);
  // An object that is reached along many paths is written once for each.
  TRY(vm_.spend(static_cast<std::int64_t>(text.size())));
  TRY(vm_.check_allocation(static_cast<double>(text.size() * sizeof(char16_t))));
  return is_property && !on_one_line && !quirks_.breaks_before_long_value ? layout_.new_line() + text : text;
}

}  // namespace loopcast
