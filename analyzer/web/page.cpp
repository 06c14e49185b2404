#include "web/page.h"

#include "web/page_data.h"

namespace loopcast {
namespace {

constexpr std::string_view kTemplate =
#include "page.inc"
    ;
constexpr std::string_view kSlot = "/*DATA*/";

}  // namespace

std::string stepper_page(Analysis& analysis, const PageOptions& options) {
  const std::size_t slot = kTemplate.find(kSlot);
  std::string page(kTemplate.substr(0, slot));
  // In JSON a `<` can only be inside a string. Without any, nothing can end the script element or open a comment.
  for (const char byte : page_data(analysis, options)) {
    page += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  }
  return page.append(kTemplate.substr(slot + kSlot.size()));
}

}  // namespace loopcast
