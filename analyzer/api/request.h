#pragma once

// One request, read and checked, and the reply to it so far.

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "api/api.h"
#include "explain/json/writer.h"
#include "explain/runtimes.h"

namespace loopcast::api {

class Request {
 public:
  // Reads the members that every call takes, and refuses any that `call` does not.
  Request(const results::Json& members, const Call& call);

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Runtimes& named_runtimes() const { return runtimes_; }

  // Each is empty for a member that is absent, and refuses one of another type.
  std::optional<std::string> text(const char* name);
  std::optional<std::uint64_t> number(const char* name);
  std::optional<bool> boolean(const char* name);
  // Refuses an absent one too.
  std::string needed_text(const char* name);

  // Adds `code` to `sources`, under the name in `file`.
  const SourceFile& add_source(SourceMap& sources);
  // Finds what a snippet imports in `imports`.
  [[nodiscard]] ModuleFiles::Reader import_reader(SourceMap& sources, const SourceFile& file) const;

  // These stop at the first refusal.
  void for_each_snippet(const std::function<void(Analysis&)>& visit);
  // On each runtime. An answer without orders goes straight into the reply.
  void for_each_answer(const std::function<void(Analysis&, const Answer&)>& visit);
  // The index of the order that `order` picks, or else 0. It refuses one that does not exist.
  std::optional<std::size_t> chosen_order(const Answer& answer);

  void reply(std::string_view json_lines) { reply_ += json_lines; }
  // The first refusal takes the place of the whole reply.
  void refuse(const Text& message, const Text& help = {});
  [[nodiscard]] bool is_refused() const { return !refusal_.empty(); }
  [[nodiscard]] std::string take_reply() { return std::move(is_refused() ? refusal_ : reply_); }

 private:
  using IsOfType = bool (results::Json::*)() const;
  const results::Json* member(const char* name, IsOfType is_of_type);
  void read_option(const std::string& name, const results::Json& value);
  void read_imports();

  const results::Json& members_;
  Language language_ = Language::kEnglish;
  Settings settings_;
  Runtimes runtimes_;
  std::string reply_;
  std::string refusal_;
  std::map<std::string, std::string> imports_;
};

// The one call that both tables have.
void serve_lower(Request& request);

}  // namespace loopcast::api
