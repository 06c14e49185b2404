#include "api/request.h"

#include "explain/json/results.h"
#include "explain/settings.h"
#include "source/ascii.h"
#include "source/messages/api.h"

namespace loopcast::api {
namespace {

using results::Json;

constexpr std::string_view kOwnMembers = "call code file imports lang";
constexpr std::size_t kWidestQuotedValue = 60;

// "maxSteps" is the flag --max-steps.
std::string flag_for(std::string_view member) {
  std::string flag;
  for (const char letter : member) {
    if (letter >= 'A' && letter <= 'Z') flag += '-';
    flag += letter;
  }
  return to_ascii_lower(flag);
}

Text bad_member(std::string_view name, const Json& value) {
  const std::string shown = value.is_structured() ? value.type_name() : value.dump();
  return say(messages::api::kBadMember, name, shorten(shown, kWidestQuotedValue));
}

}  // namespace

Request::Request(const Json& members, const Call& call) : members_(members) {
  const std::string language = text("lang").value_or("en");
  if (!is_one_of(language, "en zh")) refuse(bad_member("lang", language));
  language_ = language_named(language);
  read_imports();
  for (const auto& member : members.items()) {
    const std::string& name = member.key();
    if (member.value().is_null() || is_one_of(name, kOwnMembers) || is_one_of(name, call.members)) continue;
    if (!member.value().is_array()) {
      read_option(name, member.value());
      continue;
    }
    for (const Json& value : member.value()) read_option(name, value);
  }
}

void Request::read_option(const std::string& name, const Json& value) {
  if (value.is_structured()) return refuse(bad_member(name, value));
  const std::string word = value.is_string() ? value.get<std::string>() : value.dump();
  if (name == "runtime") {
    if (const auto error = add_runtimes(word, runtimes_)) refuse(error->message, error->help);
  } else if (!set_option(settings_, flag_for(name), word)) {
    refuse(bad_member(name, value));
  }
}

void Request::read_imports() {
  const Json* imports = member("imports", &Json::is_object);
  if (imports == nullptr) return;
  for (const auto& file : imports->items()) {
    if (!file.value().is_string()) return refuse(bad_member("imports", file.value()));
    imports_[file.key().substr(file.key().starts_with("./") ? 2 : 0)] = file.value();
  }
}

const Json* Request::member(const char* name, IsOfType is_of_type) {
  const auto found = members_.find(name);
  if (found == members_.end() || found->is_null()) return nullptr;
  if (((*found).*is_of_type)()) return &*found;
  refuse(bad_member(name, *found));
  return nullptr;
}

std::optional<std::string> Request::text(const char* name) {
  const Json* value = member(name, &Json::is_string);
  return value != nullptr ? std::optional(value->get<std::string>()) : std::nullopt;
}

std::optional<std::uint64_t> Request::number(const char* name) {
  const Json* value = member(name, &Json::is_number_unsigned);
  return value != nullptr ? std::optional(value->get<std::uint64_t>()) : std::nullopt;
}

std::optional<bool> Request::boolean(const char* name) {
  const Json* value = member(name, &Json::is_boolean);
  return value != nullptr ? std::optional(value->get<bool>()) : std::nullopt;
}

std::string Request::needed_text(const char* name) {
  std::optional<std::string> value = text(name);
  if (!value) refuse(say(messages::api::kNeedsMember, name));
  return std::move(value).value_or("");
}

const SourceFile& Request::add_source(SourceMap& sources) {
  std::string code = needed_text("code");
  return sources.add(text("file").value_or(std::string(kInlineName)), std::move(code));
}

ModuleFiles::Reader Request::import_reader(SourceMap& sources, const SourceFile& file) const {
  if (imports_.empty()) return nullptr;
  return [this, &sources, folder = folder_of(file.name())](const std::string& path) -> const SourceFile* {
    const auto found = imports_.find(path);
    return found != imports_.end() ? &sources.add(folder + path, found->second) : nullptr;
  };
}

void Request::for_each_snippet(const std::function<void(Analysis&)>& visit) {
  SourceMap sources;
  const SourceFile& file = add_source(sources);
  for (Snippet& snippet : find_snippets(file, settings_.predict.run.max_heap_bytes)) {
    if (is_refused()) return;
    Analysis analysis(sources, std::move(snippet), file.name(), settings_, import_reader(sources, file));
    visit(analysis);
  }
}

void Request::for_each_answer(const std::function<void(Analysis&, const Answer&)>& visit) {
  for_each_snippet([&](Analysis& analysis) {
    for (const Profile* runtime : runtimes_to_answer(analysis, runtimes_)) {
      if (is_refused()) return;
      const Answer answer = analysis.answer(*runtime);
      if (answer.prediction.orders.empty()) {
        reply(answer_json(analysis, answer, language_));
      } else {
        visit(analysis, answer);
      }
    }
  });
}

std::optional<std::size_t> Request::chosen_order(const Answer& answer) {
  const std::uint64_t wanted = number("order").value_or(1);
  const Text error = missing_order(answer, wanted);
  if (error.empty()) return wanted - 1;
  refuse(error);
  return std::nullopt;
}

void Request::refuse(const Text& message, const Text& help) {
  if (is_refused()) return;
  refusal_ = results::as_line({{"error", (help.empty() ? message : join_clauses({message, help})).in(language_)}});
}

}  // namespace loopcast::api
