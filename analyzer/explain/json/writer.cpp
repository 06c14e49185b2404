#include "explain/json/writer.h"

#include "explain/compare.h"
#include "explain/orders.h"

namespace loopcast::results {
namespace {

// An object that outgrows its room copies all that it holds, since its keys cannot be moved.
Json with_room(Json object, std::size_t more) {
  auto& members = object.get_ref<Json::object_t&>();
  if (members.capacity() >= members.size() + more) return object;
  Json roomy = Json::object();
  auto& moved = roomy.get_ref<Json::object_t&>();
  moved.reserve(members.size() + more);
  for (auto& [key, value] : members) moved.emplace_back(key, std::move(value));
  return roomy;
}

}  // namespace

std::string as_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n"; }

Json in_both_languages(const Text& prose) { return {{"en", prose.en}, {"zh", prose.zh}}; }

std::string Writer::result(const Answer& answer, Json body) const {
  Json json = {{"file", analysis_.path()}, {"runtime", answer.profile.name}, {"complete", answer.prediction.complete}};
  json = with_room(std::move(json), body.size() + 2);
  for (const auto& member : body.items()) json[member.key()] = std::move(member.value());
  json["diagnostics"] = diagnostics(answer);
  json["snippet_line"] = std::max(analysis_.sources().locate(analysis_.snippet().span.begin).line, 1U);
  return as_line(json);
}

Json Writer::orders(const Answer& answer) const {
  return array_of(answer.prediction.orders, [&](const Order& listed) { return order(listed); });
}

Json Writer::group(const RuntimeGroup& group) const {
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

Json Writer::text(const Text& prose) const { return language_ ? Json(prose.in(*language_)) : in_both_languages(prose); }

Json Writer::placed(Json json, Offset offset) const {
  const SourceMap& sources = analysis_.sources();
  const SourceFile* file = sources.file_at(offset != 0 ? offset : analysis_.snippet().span.begin);
  const Location location =
      file != nullptr ? file->locate(std::max(offset, analysis_.snippet().span.begin)) : Location{1, 1};
  json = with_room(std::move(json), 4);  // Callers add to it.
  json["line"] = location.line;
  json["column"] = location.column;
  if (file != nullptr && file->name() != analysis_.path()) json["file"] = file->name();
  return json;
}

Json Writer::line(const Line& line) const {
  Json json = with_room(Json::object(), 6);
  json["text"] = line.text;
  json["stream"] = name_of(line.stream);
  json = placed(std::move(json), line.site.span.begin);
  json["queue"] = name_of(line.job_kind->queue);
  return json;
}

Json Writer::order(const Order& order) const {
  Json json = with_room(Json::object(), 5);
  json["lines"] = array_of(order.lines, [&](const Line& printed) { return line(printed); });
  json["end"] = name_of(order.end);
  json["exit_code"] = order.exit_code;
  json["rare"] = order.rare;
  json["when"] = text(order.when);
  return json;
}

Json Writer::diagnostics(const Answer& answer) const {
  return array_of(answer.prediction.diagnostics, [&](const Diagnostic& diagnostic) {
    Json json = placed({{"severity", word_for(diagnostic.severity, "error warning note")},
                        {"code", diagnostic.code},
                        {"message", text(diagnostic.message)}},
                       diagnostic.span.begin);
    if (!diagnostic.help.empty()) json["help"] = text(diagnostic.help);
    return json;
  });
}

}  // namespace loopcast::results
