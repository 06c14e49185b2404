#pragma once

#include <memory>
#include <string_view>

namespace spdlog {
class logger;
}

namespace loopcast::cli {

// What --verbose writes to stderr. Until it is started it builds nothing and writes nothing.
class Log {
 public:
  void start();
  [[nodiscard]] bool is_on() const { return logger_ != nullptr; }
  void info(std::string_view subject, std::string_view message) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace loopcast::cli
