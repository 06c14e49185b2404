#include "cli/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include "explain/wording.h"

namespace loopcast::cli {

void Log::start() {
  logger_ = std::make_shared<spdlog::logger>("loopcast", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger_->set_pattern("[%n +%i us] %v");
}

void Log::info(std::string_view subject, std::string_view message) const {
  if (is_on()) logger_->log(spdlog::level::info, visible(std::string(subject) + ": " + std::string(message)));
}

}  // namespace loopcast::cli
