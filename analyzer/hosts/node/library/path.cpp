// https://nodejs.org/api/path.html, for POSIX. The snippet's folder and the working directory are unknown parts.

#include "hosts/modules/paths.h"
#include "hosts/natives.h"
#include "hosts/node/library/errors.h"
#include "hosts/node/library/library.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast {
namespace {

constexpr std::string_view kWorkingDirectory = "⟨process.cwd()⟩";

// The length of what makes the path absolute: a slash, or a folder that is not known.
std::size_t root_length(std::string_view path) {
  for (const std::string_view root : {std::string_view("/"), kSnippetFolder, kWorkingDirectory}) {
    if (path.starts_with(root)) return root.size();
  }
  return 0;
}

bool is_unknown_text(std::string_view text) { return text.find("⟨") != std::string_view::npos; }

Value to_value(Vm& vm, const std::string& text) {
  return is_unknown_text(text) ? Value(Unknown::make_text(vm, text)) : vm.string(text);
}

Completion<std::string> path_argument(Vm& vm, Value value) {
  return value.is_unknown() ? value.as_unknown()->shown() : validate_string(vm, value, "path");
}

std::string_view without_final_slashes(std::string_view path) { return path.substr(0, path.find_last_not_of('/') + 1); }

std::string normalized(std::string_view path, bool keeps_final_slash) {
  const std::string root(path.substr(0, root_length(path)));
  const std::string_view rest = path.substr(root.size());
  // An unknown part may hold slashes and dots of its own.
  if (is_unknown_text(rest) || (root.size() > 1 && !rest.empty() && rest[0] != '/')) return "⟨path.normalize()⟩";
  const std::string parts = normalize_parts(rest, root != "/");
  if (root.size() > 1 && (parts == ".." || parts.starts_with("../"))) return "⟨" + std::string(path) + "⟩";
  const std::string joined = root + (root.size() > 1 && !parts.empty() ? "/" : "") + parts;
  return (joined.empty() ? "." : joined) + (keeps_final_slash && path.ends_with('/') && joined != "/" ? "/" : "");
}

Completion<std::string> resolved(Vm& vm, Values parts) {
  std::string path(kWorkingDirectory);
  for (const Value value : parts) {
    const std::string part = TRY(path_argument(vm, value));
    path = root_length(part) != 0 ? part : path + '/' + part;
  }
  return normalized(path, false);
}

std::string base_name(std::string_view path) {
  path = without_final_slashes(path);
  const std::string_view base = path.substr(path.rfind('/') + 1);
  return is_unknown_text(base) ? "⟨path.basename()⟩" : std::string(base);
}

std::string extension(std::string_view path) {
  const std::string base = base_name(path);
  if (is_unknown_text(base)) return "⟨path.extname()⟩";
  const std::size_t dot = base.rfind('.');
  return dot == std::string::npos || dot == 0 || base == ".." ? "" : base.substr(dot);
}

// Empty where dirname() says ".".
std::string folder(std::string_view path) {
  if (is_unknown_text(base_name(path))) return "⟨path.dirname()⟩";
  const std::string_view parent = folder_of(without_final_slashes(path));
  return std::string(parent.empty() && path.starts_with('/') ? "/" : parent);
}

Completion<Value> join(Vm& vm, const NativeCall& call) {
  std::string path;
  for (const Value value : call.arguments) {
    const std::string part = TRY(path_argument(vm, value));
    if (!part.empty()) path += path.empty() ? part : '/' + part;
  }
  return to_value(vm, normalized(path, true));
}

Completion<Value> normalize(Vm& vm, const NativeCall& call) {
  return to_value(vm, normalized(TRY(path_argument(vm, call.argument(0))), true));
}

Completion<Value> resolve(Vm& vm, const NativeCall& call) { return to_value(vm, TRY(resolved(vm, call.arguments))); }

Completion<Value> relative(Vm& vm, const NativeCall& call) {
  const std::array ends{call.argument(0), call.argument(1)};
  std::string from(without_final_slashes(TRY(resolved(vm, Values(ends).first(1)))));
  const std::string to = TRY(resolved(vm, Values(ends).last(1))) + '/';
  std::string steps;
  for (; !to.starts_with(from + '/') && !is_unknown_text(base_name(from)); from.resize(folder_of(from).size()))
    steps += "../";
  const bool is_known = to.starts_with(from + '/') && !is_unknown_text(to.substr(from.size())) &&
                        (from.empty() || root_length(from) != 0);
  return to_value(
      vm, is_known ? std::string(without_final_slashes(steps + to.substr(from.size() + 1))) : "⟨path.relative()⟩");
}

Completion<Value> is_absolute(Vm& vm, const NativeCall& call) {
  const std::string path = TRY(path_argument(vm, call.argument(0)));
  if (root_length(path) == 0 && path.starts_with("⟨"))
    return Unknown::make(vm, UnknownType::kBoolean, "path.isAbsolute()");
  return Value::boolean(root_length(path) != 0);
}

Completion<Value> basename(Vm& vm, const NativeCall& call) {
  const std::string path = TRY(path_argument(vm, call.argument(0)));
  const std::string suffix =
      call.argument(1).is_undefined() ? "" : TRY(validate_string(vm, call.argument(1), "suffix"));
  std::string base = base_name(path);
  if (base.ends_with(suffix) && (base != suffix || path == suffix)) base.resize(base.size() - suffix.size());
  return to_value(vm, base);
}

Completion<Value> dirname(Vm& vm, const NativeCall& call) {
  const std::string parent = folder(TRY(path_argument(vm, call.argument(0))));
  return to_value(vm, parent.empty() ? "." : parent);
}

Completion<Value> extname(Vm& vm, const NativeCall& call) {
  return to_value(vm, extension(TRY(path_argument(vm, call.argument(0)))));
}

Completion<Value> parse(Vm& vm, const NativeCall& call) {
  const std::string path = TRY(path_argument(vm, call.argument(0)));
  const std::string base = base_name(path);
  Object* parts = vm.new_object();
  put(vm, parts, "root", to_value(vm, root_length(path) != 0 ? "/" : path.starts_with("⟨") ? "⟨root⟩" : ""));
  put(vm, parts, "dir", to_value(vm, folder(path)));
  put(vm, parts, "base", to_value(vm, base));
  put(vm, parts, "ext", to_value(vm, extension(path)));
  put(vm, parts, "name",
      to_value(vm, is_unknown_text(base) ? base : base.substr(0, base.size() - extension(path).size())));
  return parts;
}

Completion<Value> format(Vm& vm, const NativeCall& call) {
  const auto part = [&](std::string_view name) -> Completion<std::string> {
    const Value value = TRY(get(vm, call.argument(0), name));
    return value.is_nullish() ? std::string() : path_argument(vm, value);
  };
  const std::string root = TRY(part("root"));
  const std::string dir = TRY(part("dir"));
  const std::string ext = TRY(part("ext"));
  std::string base = TRY(part("base"));
  // Only newer releases add the missing dot.
  if (base.empty()) base = TRY(part("name")) + (ext.empty() || ext[0] == '.' ? "" : "⟨.⟩") + ext;
  return to_value(vm, dir.empty() || dir == root ? root + base : dir + '/' + base);
}

constexpr PropertySpec kProperties[] = {
    open_method("resolve", 0, resolve),
    open_method("normalize", 1, normalize),
    open_method("isAbsolute", 1, is_absolute),
    open_method("join", 0, join),
    open_method("relative", 2, relative),
    open_method("dirname", 1, dirname),
    open_method("basename", 2, basename),
    open_method("extname", 1, extname),
    method("format", 1, format),
    open_method("parse", 1, parse),
    text("sep", "/"),
    text("delimiter", ":"),
    link("posix", kPathModule),
};

}  // namespace

constinit const ObjectSpec kPathModule{
    .name = "path", .properties = kProperties, .is_partial = true, .is_enumerable = true};

}  // namespace loopcast
