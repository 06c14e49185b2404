#include "hosts/node/loop/file_operations.h"

#include "hosts/natives.h"
#include "hosts/node/library/buffer.h"
#include "hosts/node/loop/files.h"
#include "machine/operations.h"
#include "machine/unknown.h"

namespace loopcast::file_operations {
namespace {

// For naming an unknown, whose text has no ⟨⟩ inside.
std::string bare(std::string path) {
  for (const std::string_view bracket : {"⟨", "⟩"}) {
    for (std::size_t at = path.find(bracket); at != std::string::npos; at = path.find(bracket))
      path.erase(at, bracket.size());
  }
  return path;
}

Completion<File*> existing(Vm& vm, Value path_value, std::string_view syscall) {
  const std::string path = TRY(to_path(vm, path_value));
  if (Files::of(vm).is_below_file(vm, path)) return throw_file_error(vm, "ENOTDIR", syscall, path);
  File& file = Files::of(vm).look_up(vm, path);
  if (file.kind == File::Kind::kMissing) return throw_file_error(vm, "ENOENT", syscall, path);
  return &file;
}

Completion<Value> encoding_of(Vm& vm, Value options) {
  return options.is_object() ? get(vm, options, "encoding") : Completion<Value>(options);
}

// None if they are unknown.
Completion<std::optional<std::string>> bytes_to_write(Vm& vm, Value data, Value options) {
  if (data.is_unknown()) return std::nullopt;
  if (data.is_string())
    return encode_text(data.as_string()->view(), TRY(to_encoding(vm, TRY(encoding_of(vm, options)))));
  if (auto* const array = data.as<TypedArray>()) return std::string(array->bytes().begin(), array->bytes().end());
  return vm.unsupported("writing anything but a string or a Buffer to a file");
}

Completion<Value> write(Vm& vm, const NativeCall& call, bool appends) {
  const std::string path = TRY(to_path(vm, call.argument(0)));
  std::optional<std::string> bytes = TRY(bytes_to_write(vm, call.argument(1), call.argument(2)));
  const Value flag = TRY(option(vm, call.argument(2), "flag"));
  const std::string mode = flag.is_undefined() ? "" : TRY(to_utf8(vm, flag));
  if (!mode.empty() && mode != "w" && mode != "a") return vm.unsupported("the file flag " + mode);
  if (Files::of(vm).is_known_folder(path)) return throw_file_error(vm, "EISDIR", "open", path);
  if (mode.empty() ? appends : mode == "a") {
    const File& file = Files::of(vm).look_up(vm, path);
    if (file.kind != File::Kind::kMissing)
      bytes = bytes && file.bytes ? std::optional(*file.bytes + *bytes) : std::nullopt;
  }
  if (bytes) TRY(vm.check_allocation(static_cast<double>(bytes->size())));
  Files::of(vm).assume_folder_of(vm, path);
  Files::of(vm).replace(path, {File::Kind::kFile, std::move(bytes)});
  return Value();
}

class Stats final : public Object {
 public:
  Stats(Shape* shape, Value is_file) : Object(shape), is_file_(is_file) {}
  [[nodiscard]] Value is_file() const { return is_file_; }
  void trace(Tracer& tracer) const override {
    Object::trace(tracer);
    tracer.visit(is_file_);
  }

 private:
  Value is_file_;
};

template <bool kIsFile>
Completion<Value> stats_is(Vm& vm, const NativeCall& call) {
  return Value::boolean(to_boolean(vm, TRY(this_as<Stats>(vm, call, "fs.Stats.prototype"))->is_file()) == kIsFile);
}

constexpr PropertySpec kStatsProperties[] = {method("isFile", 0, stats_is<true>),
                                             method("isDirectory", 0, stats_is<false>)};
constexpr ObjectSpec kStatsPrototype{.name = "fs.Stats.prototype", .properties = kStatsProperties, .is_partial = true};

}  // namespace

Completion<Value> read_file(Vm& vm, const NativeCall& call) {
  File& file = *TRY(existing(vm, call.argument(0), "open"));
  if (file.kind == File::Kind::kFolder) return throw_file_error(vm, "EISDIR", "read", "");
  const Value encoding = TRY(encoding_of(vm, call.argument(1)));
  if (file.bytes) {
    TypedArray* const buffer = TRY(new_buffer(vm, *file.bytes));
    return encoding.is_nullish() ? Value(buffer)
                                 : Value(decode_bytes(vm, buffer->bytes(), TRY(to_encoding(vm, encoding))));
  }
  const std::string origin = "contents of " + bare(TRY(to_path(vm, call.argument(0))));
  if (encoding.is_nullish()) return Unknown::make(vm, UnknownType::kObject, origin);
  if (file.unknown_text.is_undefined()) file.unknown_text = Unknown::make(vm, UnknownType::kString, origin);
  return file.unknown_text;
}

Completion<Value> write_file(Vm& vm, const NativeCall& call) { return write(vm, call, false); }
Completion<Value> append_file(Vm& vm, const NativeCall& call) { return write(vm, call, true); }

Completion<Value> copy_file(Vm& vm, const NativeCall& call) {
  const File copy = *TRY(existing(vm, call.argument(0), "copyfile"));
  Files::of(vm).replace(TRY(to_path(vm, call.argument(1))), copy);
  return Value();
}

Completion<Value> rename(Vm& vm, const NativeCall& call) {
  const File moved = std::exchange(*TRY(existing(vm, call.argument(0), "rename")), {});
  Files::of(vm).replace(TRY(to_path(vm, call.argument(1))), moved);
  return Value();
}

Completion<Value> unlink(Vm& vm, const NativeCall& call) {
  File& file = *TRY(existing(vm, call.argument(0), "unlink"));
  if (file.kind == File::Kind::kFolder)
    return throw_file_error(vm, "EISDIR", "unlink", TRY(to_path(vm, call.argument(0))));
  file = {};
  return Value();
}

Completion<Value> stat(Vm& vm, const NativeCall& call) {
  const File& file = *TRY(existing(vm, call.argument(0), "stat"));
  const std::string name = bare(TRY(to_path(vm, call.argument(0))));
  const Value is_file = file.kind == File::Kind::kEither ? Unknown::make(vm, UnknownType::kBoolean, name + " is a file")
                                                         : Value::boolean(file.kind == File::Kind::kFile);
  auto* const stats = vm.make<Stats>(vm.shape_for(kStatsPrototype), is_file);
  put(vm, stats, "size",
      file.bytes ? Value::number(file.bytes->size())
                 : Unknown::make_number(vm, "size of " + name, {0, INFINITY}, true));
  for (const char* field : {"dev", "mode", "nlink", "uid", "gid", "rdev", "blksize", "ino", "blocks", "atimeMs",
                            "mtimeMs", "ctimeMs", "birthtimeMs"}) {
    put(vm, stats, field, Unknown::make_number(vm, std::string("stats.") + field, {0, INFINITY}));
  }
  for (const char* field : {"atime", "mtime", "ctime", "birthtime"}) {
    put(vm, stats, field, Unknown::make(vm, UnknownType::kObject, std::string("stats.") + field));
  }
  return stats;
}

Completion<Value> access(Vm& vm, const NativeCall& call) {
  TRY(existing(vm, call.argument(0), "access"));
  return Value();
}

Completion<Value> exists(Vm& vm, const NativeCall& call) {
  return Value::boolean(Files::of(vm).look_up(vm, TRY(to_path(vm, call.argument(0)))).kind != File::Kind::kMissing);
}

Completion<Value> readdir(Vm& vm, const NativeCall& call) {
  const std::string path = TRY(to_path(vm, call.argument(0)));
  if (TRY(existing(vm, call.argument(0), "scandir"))->kind == File::Kind::kFile)
    return throw_file_error(vm, "ENOTDIR", "scandir", path);
  return Unknown::make(vm, UnknownType::kObject, "entries of " + bare(path));
}

Completion<Value> mkdir(Vm& vm, const NativeCall& call) {
  const std::string path = TRY(to_path(vm, call.argument(0)));
  const bool is_recursive = to_boolean(vm, TRY(option(vm, call.argument(1), "recursive")));
  if (!is_recursive && Files::of(vm).look_up(vm, path, Files::Guess::kMissing).kind != File::Kind::kMissing) {
    return throw_file_error(vm, "EEXIST", "mkdir", path);
  }
  Files::of(vm).replace(path, {File::Kind::kFolder});
  return is_recursive ? Value(Unknown::make(vm, UnknownType::kAnything, "first folder made")) : Value();
}

Completion<Value> open(Vm& vm, const NativeCall& call) {
  const Value flags = call.argument(1);
  if (flags.is_nullish() || TRY(to_utf8(vm, flags)).starts_with('r')) {
    TRY(existing(vm, call.argument(0), "open"));
  } else {
    Files::of(vm).replace(TRY(to_path(vm, call.argument(0))), {File::Kind::kFile});
  }
  return Unknown::make_number(vm, "file descriptor", {3, INFINITY}, true);
}

Completion<Value> close(Vm& vm, const NativeCall& call) {
  if (!call.argument(0).is_unknown()) return vm.unsupported("closing a descriptor that the snippet did not open");
  return Value();
}

}  // namespace loopcast::file_operations
