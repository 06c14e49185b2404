#include "cli/check/batch.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <thread>

#include "source/ascii.h"
#include "source/messages/cli.h"

namespace loopcast::cli {
namespace {

namespace fs = std::filesystem;

void add_files_below(const fs::path& folder, std::vector<CheckInput>& inputs) {
  std::error_code error;
  std::vector<fs::directory_entry> entries;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    entries.push_back(*entry);
  }
  if (error) inputs.push_back({.path = folder, .error = say(messages::cli::kCannotRead, error.message())});
  std::sort(entries.begin(), entries.end());
  for (const fs::directory_entry& entry : entries) {
    const std::string name = entry.path().filename();
    if (entry.is_symlink(error)) continue;
    if (entry.is_directory(error)) {
      if (!is_one_of(name, "node_modules .git")) add_files_below(entry.path(), inputs);
    } else if ((entry.is_regular_file(error) || error) && is_snippet_file(name)) {
      inputs.push_back({.path = entry.path(), .is_from_folder = true});
    }
  }
}

}  // namespace

bool add_folder(const std::string& path, std::vector<CheckInput>& inputs) {
  std::error_code error;
  if (path == "-" || !fs::is_directory(path, error)) return false;
  add_files_below(path, inputs);
  return true;
}

void check_files(std::span<const CheckInput> inputs, const CheckOptions& options, WrongAnswers wrong_answers,
                 const std::function<void(const CheckInput&, const Findings&)>& deliver) {
  const std::size_t threads =
      inputs.size() > 1 ? std::min<std::size_t>(inputs.size(), std::thread::hardware_concurrency()) : 1;
  if (threads <= 1) {
    for (const CheckInput& input : inputs) deliver(input, check_file(input, options, wrong_answers));
    return;
  }
  std::vector<std::promise<Findings>> promises(inputs.size());
  std::vector<std::future<Findings>> reports;
  reports.reserve(promises.size());
  for (auto& promise : promises) reports.push_back(promise.get_future());

  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t at = next++; at < inputs.size(); at = next++) {
      std::promise<Findings>(std::move(promises[at])).set_value(check_file(inputs[at], options, wrong_answers));
    }
  };
  std::vector<std::thread> workers(threads);
  for (std::thread& worker : workers) worker = std::thread(work);
  for (std::size_t at = 0; at < inputs.size(); ++at) deliver(inputs[at], reports[at].get());
  for (std::thread& worker : workers) worker.join();
}

}  // namespace loopcast::cli
