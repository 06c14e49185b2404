#include <algorithm>

#include "hosts/modules/module.h"
#include "hosts/modules/namespace.h"
#include "machine/operations.h"
#include "source/messages/modules.h"
#include "source/unicode.h"

namespace loopcast {

void Module::trace(Tracer& tracer) const {
  tracer.visit_all(requested_);
  tracer.visit_all(waiting_importers_);
  tracer.visit(import_meta_);
  tracer.visit(namespace_);
  tracer.visit(hoisted_);
  tracer.visit(error_);
  tracer.visit(evaluation_);
}

Value Module::namespace_value(Vm& vm) {
  if (namespace_ == nullptr) namespace_ = vm.make<ModuleNamespace>(vm.shape_for(nullptr), vm, this);
  return namespace_;
}

Completion<Value> Module::read(Vm& vm, const Binding& binding) {
  return call(vm, hoisted_->element(binding.getter + 1), {});
}

// https://tc39.es/ecma262/#sec-getexportednames
Completion<std::vector<std::u16string>> Module::exported_names(Vm& vm, std::vector<const Module*>& visited) {
  std::vector<std::u16string> names;
  if (std::ranges::find(visited, this) != visited.end()) return names;
  TRY(vm.check_native_stack());
  visited.push_back(this);
  const ModuleLinks& links = program_->links;
  for (const auto& local : links.local_exports) names.push_back(local.exported);
  for (const auto& reexport : links.reexports) names.push_back(reexport.exported);
  for (const std::uint32_t request : links.star_exports) {
    for (std::u16string& name : TRY(requested_[request]->exported_names(vm, visited))) {
      if (name != u"default") names.push_back(std::move(name));
    }
  }
  return names;
}

// https://tc39.es/ecma262/#sec-resolveexport
Completion<Module::Resolution> Module::resolve_export(Vm& vm, std::u16string_view name, Asked& asked) {
  if (std::ranges::find(asked, Asked::value_type(this, name)) != asked.end()) return Resolution();
  TRY(vm.check_native_stack());
  asked.emplace_back(this, name);
  const ModuleLinks& links = program_->links;
  for (const auto& local : links.local_exports) {
    if (local.exported == name) return Resolution{Binding{.module = this, .getter = local.getter}};
  }
  for (const auto& reexport : links.reexports) {
    if (reexport.exported != name) continue;
    Module* source = requested_[reexport.request];
    if (reexport.imported) return source->resolve_export(vm, *reexport.imported, asked);
    return Resolution{Binding{.module = source, .getter = Binding::kNamespace}};
  }
  Resolution found;
  if (name == u"default") return found;
  for (const std::uint32_t request : links.star_exports) {
    const Resolution next = TRY(requested_[request]->resolve_export(vm, name, asked));
    if (next.is_ambiguous || (next.binding && found.binding && next.binding != found.binding)) {
      return Resolution{.is_ambiguous = true};
    }
    if (next.binding) found = next;
  }
  return found;
}

Completion<void> Module::check_import(Vm& vm, std::uint32_t request, const std::u16string& name, Span span) {
  Asked asked;
  const Resolution resolution = TRY(requested_[request]->resolve_export(vm, name, asked));
  if (resolution.binding) return {};
  const Text problem = say(resolution.is_ambiguous ? messages::modules::kAmbiguousExport : messages::modules::kNoExport,
                           program_->links.requests[request].specifier, to_utf8(name));
  vm.report({.severity = Severity::kWarning, .code = "missing-export", .message = problem, .span = span});
  return vm.throw_error(ErrorType::kSyntax, problem.en);
}

// https://tc39.es/ecma262/#sec-moduledeclarationlinking. All is checked first, so a failure leaves nothing half linked.
Completion<void> Module::link(Vm& vm) {
  std::vector<Module*> graph{this};
  for (std::size_t at = 0; at < graph.size(); ++at) {
    if (graph[at]->status_ != Status::kUnlinked) continue;
    for (Module* module : graph[at]->requested_) {
      if (std::ranges::find(graph, module) == graph.end()) graph.push_back(module);
    }
  }
  std::erase_if(graph, [](const Module* module) { return module->status_ != Status::kUnlinked; });
  for (Module* module : graph) {
    if (module->program_ == nullptr) continue;
    const ModuleLinks& links = module->program_->links;
    for (const auto& import : links.imports) TRY(module->check_import(vm, import.request, import.name, import.span));
    for (const auto& reexport : links.reexports) {
      if (reexport.imported) TRY(module->check_import(vm, reexport.request, *reexport.imported, reexport.span));
    }
  }
  for (Module* module : graph) {
    module->status_ = Status::kLinked;
    if (module->program_ == nullptr) continue;
    std::vector<Value> arguments{module->import_meta_};
    for (Module* imported : module->requested_) arguments.push_back(imported->namespace_value(vm));
    module->hoisted_ = TRY(call(vm, instantiate(vm, module->program_), {}, arguments)).as<Array>();
  }
  return {};
}

}  // namespace loopcast
