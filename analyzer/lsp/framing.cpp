#include "lsp/framing.h"

#include "source/ascii.h"
#include "source/whole_number.h"

namespace loopcast::lsp {
namespace {

constexpr std::string_view kLengthField = "content-length:";
constexpr std::string_view kHeaderEnd = "\r\n\r\n";
constexpr std::size_t kNowhere = std::string_view::npos;

}  // namespace

Frame first_frame(std::string_view bytes) {
  const std::string_view window = bytes.substr(0, kLargestHeader);
  const std::size_t end = window.find(kHeaderEnd);
  if (end == kNowhere && window.size() < kLargestHeader) return {};
  // The second half may hold the start of a good header.
  if (end == kNowhere) return {Frame::Kind::kStrayBytes, kLargestHeader / 2};

  const std::string header = to_ascii_lower(window.substr(0, end));
  const std::size_t body = end + kHeaderEnd.size();
  const std::size_t field = header.rfind(kLengthField);
  if (field == kNowhere) return {Frame::Kind::kBadHeader, body};
  if (field != 0 && header[field - 1] != '\n') return {Frame::Kind::kStrayBytes, field};

  const std::string_view rest = std::string_view(header).substr(field + kLengthField.size());
  const std::optional<std::uint64_t> stated = to_whole_number(trim_ascii(rest.substr(0, rest.find('\r'))));
  if (!stated || *stated > kLargestBody) return {Frame::Kind::kBadHeader, body};
  const auto length = static_cast<std::size_t>(*stated);
  if (bytes.size() - body < length) return {};
  return {Frame::Kind::kMessage, body + length, bytes.substr(body, length)};
}

std::string framed(std::string_view body) {
  return ("Content-Length: " + std::to_string(body.size())).append(kHeaderEnd).append(body);
}

}  // namespace loopcast::lsp
