#pragma once

#include "machine/spec.h"

namespace loopcast {

using Bytes = std::span<std::uint8_t>;

// https://tc39.es/ecma262/#sec-arraybuffer-objects
class ArrayBuffer final : public Object {
 public:
  ArrayBuffer(Shape* shape, std::optional<std::uint64_t> max_length) : Object(shape), max_length_(max_length) {}
  // Filled with zeros. With a `max_length` it is resizable.
  static Completion<ArrayBuffer*> make(Vm& vm, std::uint64_t length, std::optional<std::uint64_t> max_length = {},
                                       Object* new_target = nullptr);

  [[nodiscard]] Bytes bytes() { return bytes_; }  // Stale once JavaScript has run.
  [[nodiscard]] std::size_t length() const { return bytes_.size(); }
  [[nodiscard]] std::optional<std::uint64_t> max_length() const { return max_length_; }
  [[nodiscard]] bool is_detached() const { return is_detached_; }
  Completion<void> resize(Vm& vm, std::uint64_t length);
  void detach();

 private:
  std::vector<std::uint8_t> bytes_;
  std::optional<std::uint64_t> max_length_;
  bool is_detached_ = false;
  OutsideBytes outside_;
};

// A typed array or a DataView.
class ArrayBufferView : public Object {
 public:
  struct Window {
    ArrayBuffer* buffer = nullptr;
    std::uint64_t offset = 0;
    std::optional<std::uint64_t> length;  // In bytes. None follows the length of a resizable buffer.
  };

  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] ArrayBuffer* buffer() const { return window_.buffer; }
  // Also when the buffer is detached.
  [[nodiscard]] bool is_out_of_bounds() const {
    return buffer()->is_detached() || window_.offset + window_.length.value_or(0) > buffer()->length();
  }
  // None when it is out of bounds. Stale once JavaScript has run.
  [[nodiscard]] Bytes bytes() const {
    if (is_out_of_bounds()) return {};
    const Bytes rest = buffer()->bytes().subspan(window_.offset);
    return window_.length ? rest.first(*window_.length) : rest;
  }
  void trace(Tracer& tracer) const override;

 protected:
  ArrayBufferView(Shape* shape, const Window& window) : Object(shape), window_(window) {}

 private:
  Window window_;
};

class DataView final : public ArrayBufferView {
 public:
  DataView(Shape* shape, const Window& window) : ArrayBufferView(shape, window) {}
};

extern const ObjectSpec kArrayBufferPrototype, kDataViewPrototype;

// "Cannot perform `operation` on a detached ArrayBuffer"
Abrupt throw_detached(Vm& vm, std::string_view operation);
// For the constructors of views.
Completion<std::uint64_t> to_start_offset(Vm& vm, Value value);
Abrupt throw_offset_outside(Vm& vm, Value offset);

}  // namespace loopcast
