// The module "stream" and its classes.

#include "hosts/node/library/emitter.h"
#include "hosts/node/streams/transform.h"

namespace loopcast::streams {
namespace {

using Call = const NativeCall&;
using Self = NodeStream&;

template <auto kBody>
constexpr PropertySpec row(std::string_view name, std::uint8_t length) {
  return actor_method<NodeStream, kBody>(name, length);
}
template <auto kBody>
constexpr PropertySpec state(std::string_view name) {
  return actor_getter<NodeStream, kBody>(name);
}

Completion<Value> no_result(Done done) { return done.is_abrupt() ? Completion<Value>(Abrupt{}) : Value(); }

Done call_emitter(Self self, std::string_view method, Call call) {
  TRY(loopcast::call(self.vm(), self.vm().original_method(kEventEmitterPrototype, method), self.object(),
                     call.arguments));
  return {};
}

Done add_readable_listener(Self self, Call call) {
  TRY(call_emitter(self, "addListener", call));
  return self.listener_added(call.argument(0));
}

template <bool kAll>
Done remove_readable_listener(Self self, Call call) {
  TRY(call_emitter(self, kAll ? "removeAllListeners" : "removeListener", call));
  const Value event = call.argument(0);
  const bool is_readable = event.is_string() ? event.as_string()->equals("readable") : kAll && event.is_undefined();
  return is_readable ? self.readable_listener_removed() : Done();
}

Completion<Value> pipe_to(Self self, Call call) {
  TRY(self.pipe(call.argument(0), TRY(flag_option(self.vm(), call.argument(1), "end", true))));
  return call.argument(0);
}

Done set_default_encoding(Self self, Call call) {
  TRY(to_encoding(self.vm(), call.argument(0)));
  self.out.default_encoding = call.argument(0);
  return {};
}

Completion<Value> known_length(Self self, const Side& side) {
  if (self.has_unknown_length && side.length != 0) return self.vm().unsupported("the length of unknown data");
  return Value::number(side.length);
}

constexpr PropertySpec kLifeProperties[] = {
    row<[](Self self, Call call) { return self.destroy(call.argument(0), call.argument(1)); }>("destroy", 2),
    row<[](Self self, Call call) { return self.default_destroy(call.argument(0), call.argument(1)); }>("_destroy", 2),
    accessor("destroyed", call_actor<NodeStream, &NodeStream::destroyed>, refuse_internal),
    state<&NodeStream::closed>("closed"),
    state<&NodeStream::errored>("errored"),
    getter("_readableState", refuse_internal),
    getter("_writableState", refuse_internal),
};
constexpr ObjectSpec kLife{.properties = kLifeProperties};

constexpr PropertySpec kReadProperties[] = {
    row<[](Self self, Call call) { return self.push(call.argument(0), call.argument(1)); }>("push", 2),
    row<[](Self self, Call call) { return self.push(call.argument(0), call.argument(1), true); }>("unshift", 2),
    row<[](Self self, Call call) { return self.read(call.argument(0)); }>("read", 1),
    row<[](Self self) { return self.default_read(self.in.high_water_mark); }>("_read", 1),
    row<[](Self self, Call call) { return self.set_encoding(call.argument(0)); }>("setEncoding", 1),
    row<&NodeStream::pause>("pause", 0),
    row<&NodeStream::resume>("resume", 0),
    row<[](Self self) {
      return self.in.flowing == false || (self.quirks().remembers_errors && self.in.paused == true);
    }>("isPaused", 0),
    row<pipe_to>("pipe", 2),
    row<[](Self self, Call call) { return self.unpipe(call.argument(0)); }>("unpipe", 1),
    row<add_readable_listener>("on", 2),
    row<add_readable_listener>("addListener", 2),
    row<remove_readable_listener<false>>("removeListener", 2),
    row<remove_readable_listener<false>>("off", 2),
    row<remove_readable_listener<true>>("removeAllListeners", 1),
    row<iterate>("@@asyncIterator", 0),
    state<[](Self self) { return self.in.end_emitted; }>("readableEnded"),
    state<[](Self self) { return self.in.flowing ? Value::boolean(*self.in.flowing) : Value::null(); }>(
        "readableFlowing"),
    state<[](Self self) { return known_length(self, self.in); }>("readableLength"),
    state<[](Self self) { return self.in.high_water_mark; }>("readableHighWaterMark"),
    state<[](Self self) { return self.in.object_mode; }>("readableObjectMode"),
    state<[](Self self) { return self.in.decoder ? self.vm().string(self.in.decoder->name()) : Value::null(); }>(
        "readableEncoding"),
};
constexpr ObjectSpec kRead{.properties = kReadProperties};

constexpr PropertySpec kWriteProperties[] = {
    row<[](Self self, Call call) {
      const Write write = write_arguments(call);
      return self.write(call.argument(0), write.encoding, write.callback);
    }>("write", 3),
    row<[](Self self, Call call) {
      const Write write = write_arguments(call);
      return self.end(write.chunk, write.encoding, write.callback);
    }>("end", 3),
    row<[](Self self, Call call) { return self.default_write(call.argument(0), call.argument(1), call.argument(2)); }>(
        "_write", 3),
    row<[](Self self) {
      ++self.out.corks;
      return Value();
    }>("cork", 0),
    row<[](Self self) { return no_result(self.uncork()); }>("uncork", 0),
    row<set_default_encoding>("setDefaultEncoding", 1),
    state<&NodeStream::needs_drain>("writableNeedDrain"),
    state<[](Self self) { return self.out.ending; }>("writableEnded"),
    state<[](Self self) { return self.out.finished; }>("writableFinished"),
    state<[](Self self) { return self.out.corks; }>("writableCorked"),
    state<[](Self self) { return known_length(self, self.out); }>("writableLength"),
    state<[](Self self) { return self.out.high_water_mark; }>("writableHighWaterMark"),
    state<[](Self self) { return self.out.object_mode; }>("writableObjectMode"),
};
constexpr ObjectSpec kWrite{.properties = kWriteProperties};

template <NodeStream::Sides kSides, const ObjectSpec& kPrototype>
Completion<Value> construct_stream(Vm& vm, Call call) {
  const Value object = TRY(object_to_construct(vm, call, kPrototype));
  TRY(vm.make<NodeStream>(vm, object)->initialize(kSides, call.argument(0)));
  return object;
}

template <const ObjectSpec& kPrototype>
Completion<Value> construct_transform(Vm& vm, Call call) {
  const Value object = TRY(object_to_construct(vm, call, kPrototype));
  TRY(vm.make<Transform>(vm, object)->initialize(call.argument(0)));
  return object;
}

Completion<Value> construct_base(Vm& vm, Call call) {
  const Value object = TRY(object_to_construct(vm, call, kStreamPrototype));
  TRY(initialize_emitter(vm, object.as_object(), call.argument(0)));
  return object;
}

extern const ObjectSpec kReadableConstructor, kWritableConstructor, kDuplexConstructor, kTransformConstructor,
    kTransformPrototype, kPassThroughPrototype;

// A Duplex is a Writable without inheriting from it.
Completion<Value> is_writable_instance(Vm& vm, Call call) {
  const auto* const stream = actor_of<NodeStream>(vm, call.argument(0));
  const bool has_output =
      stream != nullptr && stream->out.exists && call.this_value.is(vm.builtin(kWritableConstructor));
  return Value::boolean(has_output || TRY(ordinary_has_instance(vm, call.this_value, call.argument(0))));
}

constexpr PropertySpec kWritableStatics[] = {link("prototype", kWritablePrototype),
                                             method("@@hasInstance", 1, is_writable_instance)};
template <const ObjectSpec& kPrototype>
constexpr PropertySpec kOnlyPrototype[] = {link("prototype", kPrototype)};
constexpr PropertySpec kReadableStatics[] = {link("prototype", kReadablePrototype), method("from", 2, readable_from)};

constexpr PropertySpec kStreamRows[] = {link("constructor", kStreamConstructor)};
constexpr PropertySpec kReadableRows[] = {link("constructor", kReadableConstructor)};
constexpr PropertySpec kWritableRows[] = {link("constructor", kWritableConstructor)};
constexpr PropertySpec kDuplexRows[] = {link("constructor", kDuplexConstructor)};
constexpr PropertySpec kTransformRows[] = {
    link("constructor", kTransformConstructor), alias("push", kReadablePrototype, "push"), row<[](Self self) -> Done {
      if (!self.quirks().remembers_errors) return self.vm().unsupported("a Transform with no transform method");
      return self.vm().throw_value(
          self.new_error("ERR_METHOD_NOT_IMPLEMENTED", "The _transform() method is not implemented"));
    }>("_transform", 3)};
constexpr PropertySpec kPassThroughRows[] = {
    link("constructor", kPassThroughConstructor), row<[](Self self, Call call) {
      return self.call_back(call.argument(2), {Value::null(), call.argument(0)});
    }>("_transform", 3)};

constexpr const ObjectSpec* kReadableParts[] = {&kLife, &kRead};
constexpr const ObjectSpec* kWritableParts[] = {&kLife, &kWrite};
constexpr const ObjectSpec* kDuplexParts[] = {&kLife, &kWrite};

constexpr PropertySpec kModuleProperties[] = {
    link("prototype", kStreamPrototype),
    link("Stream", kStreamConstructor),
    link("Readable", kReadableConstructor),
    link("Writable", kWritableConstructor),
    link("Duplex", kDuplexConstructor),
    link("Transform", kTransformConstructor),
    link("PassThrough", kPassThroughConstructor),
    link("promises", kStreamPromises),
    method("pipeline", 0, pipeline),
    method("finished", 3, finished),
};

using Sides = NodeStream::Sides;
constinit const ObjectSpec kReadableConstructor =
    class_spec({.name = "stream.Readable", .properties = kReadableStatics}, kStreamConstructor,
               construct_stream<Sides::kReadable, kReadablePrototype>);
constinit const ObjectSpec kWritableConstructor =
    class_spec({.name = "stream.Writable", .properties = kWritableStatics}, kStreamConstructor,
               construct_stream<Sides::kWritable, kWritablePrototype>);
constinit const ObjectSpec kDuplexConstructor =
    class_spec({.name = "stream.Duplex", .properties = kOnlyPrototype<kDuplexPrototype>}, kReadableConstructor,
               construct_stream<Sides::kBoth, kDuplexPrototype>);
constinit const ObjectSpec kTransformConstructor =
    class_spec({.name = "stream.Transform", .properties = kOnlyPrototype<kTransformPrototype>}, kDuplexConstructor,
               construct_transform<kTransformPrototype>);
constinit const ObjectSpec kTransformPrototype{.name = "stream.Transform.prototype",
                                               .properties = kTransformRows,
                                               .prototype = &kDuplexPrototype,
                                               .is_partial = true};
constinit const ObjectSpec kPassThroughPrototype{.name = "stream.PassThrough.prototype",
                                                 .properties = kPassThroughRows,
                                                 .prototype = &kTransformPrototype,
                                                 .is_partial = true};

}  // namespace

constinit const ObjectSpec kStreamConstructor =
    class_spec({.name = "Stream", .properties = kModuleProperties, .is_enumerable = true}, kEventEmitterConstructor,
               construct_base);
constinit const ObjectSpec kPassThroughConstructor =
    class_spec({.name = "stream.PassThrough", .properties = kOnlyPrototype<kPassThroughPrototype>},
               kTransformConstructor, construct_transform<kPassThroughPrototype>);
constinit const ObjectSpec kStreamPrototype{
    .name = "Stream.prototype", .properties = kStreamRows, .prototype = &kEventEmitterPrototype, .is_partial = true};
constinit const ObjectSpec kReadablePrototype{.name = "stream.Readable.prototype",
                                              .properties = kReadableRows,
                                              .prototype = &kStreamPrototype,
                                              .includes = kReadableParts,
                                              .is_partial = true};
constinit const ObjectSpec kWritablePrototype{.name = "stream.Writable.prototype",
                                              .properties = kWritableRows,
                                              .prototype = &kStreamPrototype,
                                              .includes = kWritableParts,
                                              .is_partial = true};
constinit const ObjectSpec kDuplexPrototype{.name = "stream.Duplex.prototype",
                                            .properties = kDuplexRows,
                                            .prototype = &kReadablePrototype,
                                            .includes = kDuplexParts,
                                            .is_partial = true};

}  // namespace loopcast::streams
