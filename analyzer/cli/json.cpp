#include "cli/json.h"

#include <nlohmann/json.hpp>

#include "cli/diagnostics.h"
#include "explain/compare.h"
#include "explain/orders.h"

namespace loopcast::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string as_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

template <typename Items, typename Convert>
Json array_of(const Items& items, const Convert& convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

// Writes the results about one snippet.
class Writer {
 public:
  Writer(const Analysis& analysis, Language language) : analysis_(analysis), language_(language) {}

  // The members that every result starts and ends with, around those of `body`.
  [[nodiscard]] std::string result(const Answer& answer, Json body) const {
    Json json = {
        {"file", analysis_.path()}, {"runtime", answer.profile.name}, {"complete", answer.prediction.complete}};
    for (const auto& member : body.items()) json[member.key()] = std::move(member.value());
    json["diagnostics"] = diagnostics(answer);
    json["snippet_line"] = std::max(analysis_.sources().locate(analysis_.snippet().span.begin).line, 1U);
    return as_line(json);
  }

  [[nodiscard]] Json orders(const Answer& answer) const {
    return array_of(answer.prediction.orders, [&](const Order& listed) { return order(listed); });
  }

  [[nodiscard]] Json group(const RuntimeGroup& group) const {
    const auto cause = [&](const Cause& cause) {
      return Json{{"quirk", cause.quirk}, {"here", text(cause.here)}, {"base", text(cause.on_base)}};
    };
    return {{"runtimes", group.runtimes},
            {"runtime", group.answer.profile.name},
            {"complete", group.answer.prediction.complete},
            {"orders", orders(group.answer)},
            {"difference", text(group.difference)},
            {"reason", text(group.reason)},
            {"causes", array_of(group.causes, cause)},
            {"diagnostics", diagnostics(group.answer)}};
  }

 private:
  [[nodiscard]] const std::string& text(const Text& prose) const { return prose.in(language_); }

  // What has no place of its own is at the start of the snippet. `file` is there only for an imported one.
  [[nodiscard]] Json placed(Json json, Offset offset) const {
    const SourceMap& sources = analysis_.sources();
    const SourceFile* file = sources.file_at(offset != 0 ? offset : analysis_.snippet().span.begin);
    const Location location =
        file != nullptr ? file->locate(std::max(offset, analysis_.snippet().span.begin)) : Location{1, 1};
    json["line"] = location.line;
    json["column"] = location.column;
    if (file != nullptr && file->name() != analysis_.path()) json["file"] = file->name();
    return json;
  }

  [[nodiscard]] Json line(const Line& line) const {
    Json json = Json::object();
    json["text"] = line.text;
    json["stream"] = name_of(line.stream);
    json = placed(std::move(json), line.site.span.begin);
    json["queue"] = name_of(line.job_kind->queue);
    return json;
  }

  [[nodiscard]] Json order(const Order& order) const {
    Json json = Json::object();
    json["lines"] = array_of(order.lines, [&](const Line& printed) { return line(printed); });
    json["end"] = name_of(order.end);
    json["exit_code"] = order.exit_code;
    json["rare"] = order.rare;
    json["when"] = text(order.when);
    return json;
  }

  [[nodiscard]] Json diagnostics(const Answer& answer) const {
    return array_of(answer.prediction.diagnostics, [&](const Diagnostic& diagnostic) {
      Json json = placed({{"severity", severity_name(diagnostic.severity)},
                          {"code", diagnostic.code},
                          {"message", text(diagnostic.message)}},
                         diagnostic.span.begin);
      if (!diagnostic.help.empty()) json["help"] = text(diagnostic.help);
      return json;
    });
  }

  const Analysis& analysis_;
  Language language_;
};

}  // namespace

std::string answer_json(const Analysis& analysis, const Answer& answer, Language language) {
  const Writer writer(analysis, language);
  return writer.result(answer, {{"orders", writer.orders(answer)}});
}

std::string comparison_json(const Analysis& analysis, const std::vector<RuntimeGroup>& groups, Language language) {
  const Writer writer(analysis, language);
  const auto group = [&](const RuntimeGroup& listed) { return writer.group(listed); };
  return writer.result(groups[0].answer, {{"groups", array_of(groups, group)}});
}

std::string profile_json(const Profile& profile, Language language) {
  Json quirks = Json::object();
  for (const Quirk& quirk : all_quirks()) {
    if (quirk.applies_to(profile)) quirks[std::string(quirk.name)] = quirk.describe(profile).in(language);
  }
  return as_line({{"runtime", profile.name},
                  {"product", profile.product},
                  {"version", profile.version},
                  {"first_major", profile.first_major},
                  {"host", profile.host == HostKind::kBrowser ? "browser" : "node"},
                  {"quirks", std::move(quirks)}});
}

}  // namespace loopcast::cli
