// Runs test262, prints pass rates by folder, and compares the failures with known_failures.txt.

#include <CLI/CLI.hpp>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>
#include <thread>

#include "test262/runner.h"
#include "test262/workers.h"

namespace loopcast::test262 {
namespace {

struct Settings {
  std::string suite;
  std::vector<std::string> places{"annexB", "built-ins", "language"};
  unsigned jobs = std::max(1U, std::thread::hardware_concurrency());
  bool lists_known = false;
  bool stress_heap = false;
};

struct KnownFailure {
  std::size_t expected = 0;
  std::vector<std::string> found;
};

// By the start of their paths.
std::map<std::string, KnownFailure> read_known_failures() {
  std::map<std::string, KnownFailure> known;
  std::ifstream file(LOOPCAST_ROOT "/tests/test262/known_failures.txt");
  for (std::string line; std::getline(file, line);) {
    std::string prefix;
    std::size_t count = 0;
    if (!line.starts_with('#') && std::istringstream(line) >> prefix >> count) known[prefix].expected = count;
  }
  return known;
}

struct Tally {
  std::size_t passed = 0;
  std::size_t run = 0;
};

// For each place that was asked for, and each folder directly in it.
void print_rates(const Settings& settings, const std::vector<std::string>& paths, const std::vector<Result>& results) {
  std::map<std::string, Tally> tallies;
  std::size_t skipped = 0;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (results[index].verdict == Result::Verdict::kSkipped) {
      ++skipped;
      continue;
    }
    const auto count_in = [&](const std::string& folder) {
      ++tallies[folder].run;
      if (results[index].verdict == Result::Verdict::kPassed) ++tallies[folder].passed;
    };
    for (const std::string& place : settings.places) {
      if (paths[index] != place && !paths[index].starts_with(place + '/')) continue;
      count_in(place);
      const std::size_t slash = paths[index].find('/', place.size() + 1);
      if (slash != std::string::npos) count_in(paths[index].substr(0, slash));
    }
  }
  for (const auto& [folder, tally] : tallies) {
    const double percent = 100.0 * static_cast<double>(tally.passed) / static_cast<double>(tally.run);
    std::printf("%6.2f%% %6zu/%-6zu %s\n", percent, tally.passed, tally.run, folder.c_str());
  }
  std::printf("%zu left out: proposals, other realms, Atomics and Temporal\n", skipped);
}

// Prints what differs from the list, and returns whether nothing does.
bool compare_failures(const Settings& settings, const std::vector<std::string>& paths,
                      const std::vector<Result>& results) {
  std::map<std::string, KnownFailure> known = read_known_failures();
  known[""];  // Takes the failures that no row explains.
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (results[index].verdict != Result::Verdict::kFailed) continue;
    // Of a path's prefixes, the longest sorts last.
    const auto row = std::find_if(known.rbegin(), known.rend(),
                                  [&](const auto& entry) { return paths[index].starts_with(entry.first); });
    row->second.found.push_back(paths[index] + ": " + results[index].reason);
  }
  bool agrees = true;
  for (const auto& [prefix, row] : known) {
    const bool was_all_run = std::ranges::any_of(settings.places, [&start = prefix](const std::string& place) {
      return start == place || start.starts_with(place + '/');
    });
    const bool differs = row.found.size() > row.expected || (was_all_run && row.found.size() < row.expected);
    agrees = agrees && !differs;
    if (differs || settings.lists_known) {
      for (const std::string& failure : row.found) std::printf("FAIL %s\n", failure.c_str());
    }
    if (differs && !prefix.empty()) {
      std::printf("%s has %zu failures, but known_failures.txt says %zu\n", prefix.c_str(), row.found.size(),
                  row.expected);
    }
  }
  return agrees;
}

int run(Settings settings) {
  for (std::string& place : settings.places) {
    while (place.ends_with('/')) place.pop_back();
    if (!find_tests(settings.suite, {place}).empty()) continue;
    std::fprintf(stderr, "test262: no tests in %s/test/%s\n", settings.suite.c_str(), place.c_str());
    return 2;
  }
  const std::vector<std::string> paths = find_tests(settings.suite, settings.places);
  Runner runner(settings.suite, settings.stress_heap);
  const std::vector<Result> results = run_in_workers(paths.size(), settings.jobs, [&](std::size_t index) -> Result {
    const Test test = read_test(settings.suite, paths[index]);
    if (test.is_out_of_scope()) return {Result::Verdict::kSkipped};
    std::string failure = runner.failure_of(test);
    std::ranges::replace(failure, '\n', ' ');
    return {failure.empty() ? Result::Verdict::kPassed : Result::Verdict::kFailed, failure};
  });
  const bool agrees = compare_failures(settings, paths, results);
  print_rates(settings, paths, results);
  return agrees ? 0 : 1;
}

}  // namespace
}  // namespace loopcast::test262

int main(int argc, char** argv) {
  loopcast::test262::Settings settings;
  CLI::App app("Runs test262 and compares the failures with tests/test262/known_failures.txt.", "./dev test262");
  app.add_option("PATH", settings.suite, "A clone of tc39/test262")->required()->check(CLI::ExistingDirectory);
  app.add_option("PLACE", settings.places, "Folders or files below its test/, such as built-ins/Promise");
  app.add_option("-j,--jobs", settings.jobs, "Worker processes")->check(CLI::PositiveNumber);
  app.add_flag("-v,--verbose", settings.lists_known, "List the known failures too");
  app.add_flag("--stress-heap", settings.stress_heap, "Collect garbage at every safepoint");
  CLI11_PARSE(app, argc, argv);
  return loopcast::test262::run(std::move(settings));
}
