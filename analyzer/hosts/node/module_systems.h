#pragma once

// Node's two module systems, which load each other's files.

#include <map>

#include "hosts/modules/loader.h"

namespace loopcast {

class CommonJsFile;

extern const ObjectSpec kModuleModule;

class NodeModules final : public ModuleLoader {
 public:
  using ModuleLoader::ModuleLoader;
  static NodeModules& of(Vm& vm);

  // For an ES module it gives the promise of its evaluation.
  Completion<Value> run_entry(const std::shared_ptr<const Program>& program);
  Completion<Value> require(const std::string& specifier, CommonJsFile& parent);
  Completion<std::string> resolve(const std::string& specifier, const std::string& referrer);  // Empty if missing.
  // Its exports. It runs only the first time.
  Completion<Value> run_file(const std::string& path, const std::shared_ptr<const Program>& program,
                             CommonJsFile* parent);
  Completion<Value> parse_json(const std::string& path, const SourceFile& file);
  [[nodiscard]] CommonJsFile* main() const { return main_; }
  void trace(Tracer& tracer) const;

 private:
  Completion<std::shared_ptr<const Program>> compile_by_extension(const std::string& path, const SourceFile& file);
  Completion<Value> run_commonjs(CommonJsFile& file, const std::shared_ptr<const Program>& program);
  Completion<Value> require_es_module(const std::string& path);

  // imports.cpp
  Completion<void> wait_for_fetch(const Fetch& fetch, Value resume) override;
  [[nodiscard]] std::uint32_t steps_after_evaluation() const override;
  Completion<Module*> make_package(const std::string& specifier, Span span) override;
  Completion<Module*> make_file(const std::string& path, const SourceFile& file) override;
  Value make_import_meta(const std::string& path) override;
  Abrupt throw_not_found(const std::string& path, const std::string& referrer) override;
  [[nodiscard]] std::string package_name(const std::string& specifier) const override;

  std::map<std::string, CommonJsFile*> files_;
  std::map<std::string, Value> values_;  // Of JSON files, packages and the library's modules.
  CommonJsFile* main_ = nullptr;
  bool js_means_module_ = false;
};

}  // namespace loopcast
