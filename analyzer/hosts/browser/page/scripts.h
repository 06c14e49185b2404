#pragma once

// Gets the code of scripts, and runs it.

#include "hosts/modules/loader.h"

namespace loopcast {

struct ScriptSource final : Cell {
  ScriptSource(Compiled code, std::string file_path = {}) : compiled(std::move(code)), path(std::move(file_path)) {}
  Compiled compiled;
  std::string path;  // Of a file in the page's folder, which has to be fetched. Otherwise empty.
};

class Scripts final : public ModuleLoader {
 public:
  using ModuleLoader::ModuleLoader;

  // From a data: or blob: URL, or a file in the page's folder. Null if it fails to load.
  Completion<ScriptSource*> fetch(const std::string& url, bool is_module, const Site& site);
  // For code that the snippet has put together, all of which is at `site`.
  Completion<ScriptSource*> from_text(Value text, bool is_module, const Site& site);
  // A classic script throws; a module's error is reported once its promise rejects.
  Completion<void> run(const ScriptSource& source);

 private:
  Completion<void> wait_for_fetch(const Fetch& fetch, Value resume) override;
  Completion<Module*> make_package(const std::string& specifier, Span span) override;
};

// Runs a string as a classic script.
Completion<void> run_made_script(Vm& vm, Value text);

}  // namespace loopcast
