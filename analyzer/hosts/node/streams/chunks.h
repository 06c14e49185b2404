#pragma once

// The pieces of data that streams carry: strings, Buffers, or unknown values, which count as one byte.

#include "hosts/node/library/buffer.h"

namespace loopcast::streams {

bool is_chunk(Value value);
double length_of(Value chunk);
std::string bytes_of(Value buffer);
Completion<Value> to_buffer(Vm& vm, Value chunk, Value encoding = {});
// All are strings, or all are Buffers.
Completion<Value> join(Vm& vm, Values chunks);
Completion<Value> slice(Vm& vm, Value chunk, double begin, double end);
Abrupt throw_invalid_chunk(Vm& vm, Value value);

// Turns bytes into text, and holds back a character that is split between chunks.
class Decoder {
 public:
  explicit Decoder(Encoding encoding) : encoding_(encoding) {}
  [[nodiscard]] std::string_view name() const;
  Value write(Vm& vm, Value chunk);
  Value end(Vm& vm) { return take(vm, held_.size()); }

 private:
  [[nodiscard]] std::size_t incomplete_bytes() const;
  Value take(Vm& vm, std::size_t count);

  Encoding encoding_;
  std::string held_;
};

}  // namespace loopcast::streams
