// https://tc39.es/ecma262/#sec-additional-properties-of-the-string.prototype-object

#include <algorithm>

#include "builtins/string/strings.h"

namespace loopcast {
namespace {

struct HtmlMethod {
  std::string_view name;
  std::u16string_view tag;
  std::u16string_view attribute;
};

constexpr HtmlMethod kHtmlMethods[] = {
    {"anchor", u"a", u"name"},
    {"big", u"big"},
    {"blink", u"blink"},
    {"bold", u"b"},
    {"fontcolor", u"font", u"color"},
    {"fontsize", u"font", u"size"},
    {"fixed", u"tt"},
    {"italics", u"i"},
    {"link", u"a", u"href"},
    {"small", u"small"},
    {"strike", u"strike"},
    {"sub", u"sub"},
    {"sup", u"sup"},
};

Completion<Value> create_html(Vm& vm, const NativeCall& call) {
  const std::u16string_view text = TRY(this_text(vm, call));
  const std::string name = call.callee->original_name();
  const HtmlMethod& row = *std::ranges::find(kHtmlMethods, name, &HtmlMethod::name);
  std::u16string html = u"<";
  html += row.tag;
  if (!row.attribute.empty()) {
    html.append(u" ").append(row.attribute).append(u"=\"");
    for (const char16_t& unit : TRY(to_text(vm, call.argument(0)))) {
      TRY(append_checked(vm, html, unit == '"' ? u"&quot;" : std::u16string_view(&unit, 1)));
    }
    html += '"';
  }
  return checked_string(vm, html.append(u">").append(text).append(u"</").append(row.tag).append(u">"));
}

constexpr auto kMethods = [] {
  std::array<PropertySpec, std::size(kHtmlMethods)> rows{};
  std::ranges::transform(kHtmlMethods, rows.begin(), [](const HtmlMethod& row) {
    return method(row.name, row.attribute.empty() ? 0 : 1, create_html).with(OnUnknown::kGivesString);
  });
  return rows;
}();

}  // namespace

constinit const ObjectSpec kStringHtmlMethods{.name = "String.prototype", .properties = kMethods};

}  // namespace loopcast
