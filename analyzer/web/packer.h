#pragma once

// Runtimes and orders share most of their traces, so the page stores each distinct JSON value once.

#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <unordered_map>

namespace loopcast {

// The result is an array of entries. One that is not an array stands for itself. `[null, ...]` is an array, and
// `[keys, ...]` an object; `keys` and the rest are the indices of earlier entries.
class Packer {
 public:
  // Returns the index of the value's entry.
  std::size_t add(const nlohmann::ordered_json& value);
  [[nodiscard]] std::size_t size() const { return entries_.size(); }  // In bytes.
  [[nodiscard]] std::string result() const { return "[" + entries_ + "]"; }

 private:
  std::size_t intern(std::string entry);
  std::size_t add_keys(const nlohmann::ordered_json& object);

  std::string entries_;
  std::unordered_map<std::string, std::size_t> indices_;
  std::unordered_map<std::string, std::size_t> key_lists_;
};

}  // namespace loopcast
