#include "web/packer.h"

#include "explain/json/writer.h"

namespace loopcast {

using results::Json;

std::size_t Packer::add(const Json& value) {
  // Setting up the general writer takes longer than writing a number.
  if (value.is_number_integer()) return intern(std::to_string(value.get<std::int64_t>()));
  if (!value.is_structured()) {
    std::string entry = results::as_line(value);
    entry.pop_back();
    return intern(std::move(entry));
  }
  std::string entry = "[" + (value.is_object() ? std::to_string(add_keys(value)) : "null");
  for (const Json& part : value) entry.append(",").append(std::to_string(add(part)));
  return intern(entry + "]");
}

std::size_t Packer::add_keys(const Json& object) {
  const auto& members = object.get_ref<const Json::object_t&>();
  std::string signature;
  for (const auto& member : members) signature.append(member.first).push_back('\0');
  if (const auto known = key_lists_.find(signature); known != key_lists_.end()) return known->second;
  const std::size_t index = add(results::array_of(members, [](const auto& member) { return member.first; }));
  return key_lists_[signature] = index;
}

std::size_t Packer::intern(std::string entry) {
  const auto [found, is_new] = indices_.try_emplace(std::move(entry), indices_.size());
  if (is_new) entries_.append(entries_.empty() ? "" : ",").append(found->first);
  return found->second;
}

}  // namespace loopcast
