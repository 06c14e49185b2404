#pragma once

#include "hosts/node/streams/stream.h"

namespace loopcast::streams {

// https://nodejs.org/api/stream.html#class-streamtransform
class Transform final : public NodeStream {
 public:
  using NodeStream::NodeStream;
  Done initialize(Value options);
  Done default_read(double size) override;
  Done default_write(Value chunk, Value encoding, Value callback) override;
  Done default_destroy(Value error, Value callback) override;
  void trace(Tracer& tracer) const override;

 private:
  [[nodiscard]] bool has_native(Hook hook) const override { return hook == Hook::kFinal && !quirks().defers_final; }
  Done run_native(Hook /*hook*/, Value callback, Value /*chunks*/) override { return flush_input(callback); }
  Done flush_input(Value callback);
  Done transformed(Value error, Value data, double length_before);
  Done read_if_wanted();

  std::optional<Write> waiting_;  // For a reader, on the versions where a Transform works on demand.
  Value callback_;
  Value held_callback_;  // Of a write whose output has filled the buffer.
  bool is_transforming_ = false;
};

}  // namespace loopcast::streams
