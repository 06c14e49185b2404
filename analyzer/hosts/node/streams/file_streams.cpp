// https://nodejs.org/api/fs.html#class-fsreadstream. Opening, each read or write, and closing are a request each.

#include "hosts/node/streams/file_streams.h"

#include <cmath>

#include "hosts/node/loop/file_operations.h"
#include "hosts/node/loop/files.h"
#include "hosts/node/loop/pool_call.h"
#include "hosts/node/streams/stream.h"
#include "machine/unknown.h"
#include "machine/unknown/fork.h"
#include "source/messages/network.h"

namespace loopcast::streams {
namespace {

constexpr JobKind kReadRequest{Queue::kPoll, "fs.createReadStream"};
constexpr JobKind kWriteRequest{Queue::kPoll, "fs.createWriteStream"};
constexpr int kReadBytes = 65536;

class FileStream final : public NodeStream {
 public:
  FileStream(Vm& vm, Value object, Value path) : NodeStream(vm, object), path_(path) {}
  void trace(Tracer& tracer) const override {
    NodeStream::trace(tracer);
    tracer.visit_all(ValueList{path_, contents_, after_request_});
  }

  Done start(Sides sides, Value given) {
    const bool reads = sides == Sides::kReadable;
    TRY(refuse_options(vm_, given, reads ? kReadRequest.api : kWriteRequest.api,
                       reads ? "fd fs autoClose emitClose" : "fd fs autoClose emitClose start flush"));
    Object* const options = vm_.new_object();
    if (reads) put(vm_, options, "highWaterMark", Value::integer(kReadBytes));
    if (given.is_string()) put(vm_, options, "encoding", given);
    if (given.is_object()) TRY(copy_data_properties(vm_, options, given));
    if (const Value flags = TRY(get(vm_, options, "flags")); !flags.is_undefined()) {
      const std::string mode = TRY(to_utf8(vm_, flags));
      appends_ = mode == "a";
      if (reads ? mode != "r" : mode != "w" && !appends_) return vm_.unsupported("the file flag " + mode);
    }
    if (const Value start = TRY(get(vm_, options, "start")); !start.is_undefined())
      position_ = TRY(to_number(vm_, start));
    if (const Value end = TRY(get(vm_, options, "end")); !end.is_undefined()) limit_ = TRY(to_number(vm_, end)) + 1;
    if (!(position_ >= 0 && limit_ > position_)) return vm_.unsupported("an invalid range of a file");
    put(vm_, object().as_object(), "path", path_);
    TRY(count(0, reads));
    TRY(initialize(sides, options));
    if (quirks().has_construct) return {};
    if (!quirks().remembers_errors) emits_close = false;
    if (reads) {
      auto_destroys = false;
      TRY(on("end", [this] { return send("destroy"); }));
    } else if (!quirks().has_close_event) {
      TRY(once("finish", [this] { return send("destroy"); }));
    }
    return open({});
  }

  Done close(const NativeCall& call) {
    if (call.argument(0).is_callable()) TRY(send("once", {vm_.string("close"), call.argument(0)}));
    return send(in.exists || !quirks().has_close_event ? "destroy" : "end");
  }

  Done default_read(double size) override {
    if (!is_open_) return once("open", [this, size] { return default_read(size); });
    if (destroyed) return {};
    if (position_ >= limit_) return send("push", {Value::null()});
    return request([this, size]() -> Done {
      if (destroyed) return {};
      return rescue(deliver(size),
                    [this](Value error) { return contents_.is_undefined() ? failed(error) : vm_.rethrow(error); });
    });
  }

  Done default_write(Value chunk, Value /*encoding*/, Value callback) override {
    if (!is_open_)
      return once("open", [this, chunk, callback] { return default_write(chunk, {}, callback); }, {chunk, callback});
    const Step done = [this, chunk, callback]() -> Done {
      const Value arguments[] = {path_, chunk};
      TRY(file_operations::append_file(vm_, {.arguments = arguments}));
      TRY(count(chunk.is_unknown() ? NAN : length_of(chunk), false));
      return call_back(callback);
    };
    return request(done, {chunk, callback});
  }

  Done default_destroy(Value error, Value callback) override {
    const Step again = [this, error, callback] { return default_destroy(error, callback); };
    if (!is_open_)
      return quirks().has_construct ? call_back(callback, {error}) : once("open", again, {error, callback});
    if (is_busy_) {
      after_request_ = function(again, {error, callback});
      return {};
    }
    const Step done = [this, error, callback]() -> Done {
      TRY(call_back(callback, {error}));
      return !quirks().remembers_errors && !is_error(error) ? emit("close") : Done();
    };
    return request(done, {error, callback});
  }

 private:
  [[nodiscard]] std::optional<std::size_t> digest() const override { return std::nullopt; }
  [[nodiscard]] bool has_native(Hook hook) const override {
    return hook != Hook::kFinal || (quirks().defers_final && quirks().has_close_event);
  }

  Done run_native(Hook hook, Value callback, Value chunks) override {
    if (hook == Hook::kConstruct) return open(callback);
    if (hook == Hook::kWritev) return default_write(TRY(join_entries(chunks)), {}, callback);
    if (!is_open_ && !quirks().acts_eagerly)
      return once("open", [this, callback] { return run_native(Hook::kFinal, callback, {}); }, {callback});
    if (!auto_destroys) TRY(send("destroy"));
    return call_back(callback);
  }

  Done request(const Step& done, ValueList held = {}) {
    is_busy_ = true;
    const Step answered = [this, done]() -> Done {
      is_busy_ = false;
      const Value waiting = vm_.keep(std::exchange(after_request_, {}));
      TRY(done());
      return call_back(waiting);
    };
    NodeLoop::of(vm_).submit(job(in.exists ? kReadRequest : kWriteRequest, answered, held));
    return {};
  }

  Done open(Value callback) {
    const Step answered = [this, callback]() -> Done {
      const Value arguments[] = {path_, vm_.string("")};
      const NativeBody act =
          in.exists ? file_operations::open : (appends_ ? file_operations::append_file : file_operations::write_file);
      if (act(vm_, {.arguments = Values(arguments).first(in.exists ? 1 : 2)}).is_abrupt()) {
        const Value error = TRY(vm_.catch_exception());
        return callback.is_callable() ? call_back(callback, {error}) : failed(error);
      }
      is_open_ = true;
      TRY(call_back(callback));
      TRY(emit("open", {Unknown::make_number(vm_, "file descriptor", {3, INFINITY}, true)}));
      if (quirks().has_close_event) TRY(emit("ready"));
      return in.exists && !quirks().has_construct ? send("read") : Done();
    };
    return request(answered, {callback});
  }

  Done failed(Value error) {
    if (quirks().has_construct) return fail(error);
    TRY(send("destroy"));
    return emit("error", {error});
  }

  Done deliver(double size) {
    if (contents_.is_undefined()) contents_ = TRY(file_operations::read_file(vm_, {.arguments = {&path_, 1}}));
    Value chunk = Value::null();
    if (contents_.is_unknown() && !std::isnan(bytes_)) {
      assume(vm_, say(messages::network::kFileIsOneChunk, TRY(to_path(vm_, path_))));
      chunk = contents_;
      TRY(count(NAN, true));
    } else if (const double end = std::min({position_ + size, limit_, length_of(contents_)});
               !contents_.is_unknown() && end > position_) {
      chunk = TRY(slice(vm_, contents_, position_, end));
      TRY(count(end - std::exchange(position_, end), true));
    }
    return send("push", {chunk});
  }

  // NaN stands for an unknown number.
  Done count(double bytes, bool reads) {
    const char* const name = reads ? "bytesRead" : "bytesWritten";
    bytes_ += bytes;
    return set(vm_, object(), name,
               std::isnan(bytes_) ? Unknown::make_number(vm_, name, {0, INFINITY}, true) : Value::number(bytes_));
  }

  Value path_;
  Value contents_;
  Value after_request_;
  double position_ = 0;
  double limit_ = INFINITY;
  double bytes_ = 0;
  bool appends_ = false;
  bool is_open_ = false;
  bool is_busy_ = false;
};

constexpr PropertySpec kProperties[] = {actor_method<FileStream, &FileStream::close>("close", 1)};
constexpr ObjectSpec kReadPrototype{
    .name = "fs.ReadStream.prototype", .properties = kProperties, .prototype = &kReadablePrototype, .is_partial = true};
constexpr ObjectSpec kWritePrototype{.name = "fs.WriteStream.prototype",
                                     .properties = kProperties,
                                     .prototype = &kWritablePrototype,
                                     .is_partial = true};

template <bool kReads>
Completion<Value> create(Vm& vm, const NativeCall& call) {
  TRY(require_io(vm, kReads ? kReadRequest : kWriteRequest));
  TRY(to_path(vm, call.argument(0)));
  const Value object = vm.make<Object>(vm.shape_for(kReads ? kReadPrototype : kWritePrototype));
  using enum NodeStream::Sides;
  TRY(vm.make<FileStream>(vm, object, call.argument(0))->start(kReads ? kReadable : kWritable, call.argument(1)));
  return object;
}

constexpr PropertySpec kFunctions[] = {open_method("createReadStream", 2, create<true>),
                                       open_method("createWriteStream", 2, create<false>)};

}  // namespace

constinit const ObjectSpec kFileStreams{.properties = kFunctions};

}  // namespace loopcast::streams
