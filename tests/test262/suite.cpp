#include "test262/suite.h"

#include <yaml.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace loopcast::test262 {
namespace {

// clang-format off
constexpr std::string_view kFeaturesOutOfScope[] = {
    // Refused by name, or in need of other realms, threads or a browser's document.all.
    "Atomics", "SharedArrayBuffer", "Temporal", "cross-realm", "IsHTMLDDA", "host-gc-required",
    // Proposals, and what is newer than ECMAScript 2025.
    "Error.isError", "Iterator.prototype.join", "Math.sumPrecise", "ShadowRealm", "await-dictionary", "decorators",
    "error-stack-accessor", "explicit-resource-management", "export-defer", "immutable-arraybuffer", "import-bytes",
    "import-defer", "import-text", "iterator-chunking", "iterator-includes", "iterator-sequencing", "joint-iteration",
    "json-parse-with-source", "legacy-regexp", "nonextensible-applies-to-private", "source-phase-imports",
    "source-phase-imports-module-source", "uint8array-base64", "upsert",
};
// clang-format on

class FrontMatter {
 public:
  explicit FrontMatter(std::string_view yaml) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(yaml.data()), yaml.size());
    yaml_parser_load(&parser, &document_);
    yaml_parser_delete(&parser);
  }
  ~FrontMatter() { yaml_document_delete(&document_); }
  FrontMatter(const FrontMatter&) = delete;
  FrontMatter& operator=(const FrontMatter&) = delete;

  std::vector<std::string> list(std::string_view key) {
    std::vector<std::string> items;
    const yaml_node_t* node = member(yaml_document_get_root_node(&document_), key);
    if (node == nullptr || node->type != YAML_SEQUENCE_NODE) return items;
    for (const auto* item = node->data.sequence.items.start; item != node->data.sequence.items.top; ++item) {
      items.push_back(text_of(yaml_document_get_node(&document_, *item)));
    }
    return items;
  }

  std::string text(std::string_view outer_key, std::string_view key) {
    return text_of(member(member(yaml_document_get_root_node(&document_), outer_key), key));
  }

 private:
  static std::string text_of(const yaml_node_t* node) {
    if (node == nullptr || node->type != YAML_SCALAR_NODE) return {};
    return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
  }

  const yaml_node_t* member(const yaml_node_t* map, std::string_view key) {
    if (map == nullptr || map->type != YAML_MAPPING_NODE) return nullptr;
    for (const auto* pair = map->data.mapping.pairs.start; pair != map->data.mapping.pairs.top; ++pair) {
      if (text_of(yaml_document_get_node(&document_, pair->key)) == key) {
        return yaml_document_get_node(&document_, pair->value);
      }
    }
    return nullptr;
  }

  yaml_document_t document_{};
};

}  // namespace

bool Test::has_flag(std::string_view flag) const { return std::ranges::find(flags, flag) != flags.end(); }

bool Test::is_out_of_scope() const {
  return std::ranges::find_first_of(features, kFeaturesOutOfScope) != features.end();
}

std::optional<std::string> read_text(const std::string& path) {
  if (!std::filesystem::is_regular_file(path)) return std::nullopt;
  std::ifstream file(path, std::ios::binary);
  return std::string(std::istreambuf_iterator<char>(file), {});
}

std::vector<std::string> find_tests(const std::string& suite, const std::vector<std::string>& places) {
  const std::string root = suite + "/test/";
  std::vector<std::string> paths;
  const auto add = [&](const std::string& path) {
    if (path.ends_with(".js") && path.find("_FIXTURE") == std::string::npos) paths.push_back(path.substr(root.size()));
  };
  for (const std::string& place : places) {
    if (std::filesystem::is_regular_file(root + place)) add(root + place);
    std::error_code not_a_folder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root + place, not_a_folder))
      add(entry.path());
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

Test read_test(const std::string& suite, const std::string& path) {
  constexpr std::string_view kOpening = "/*---";
  Test test{.path = path, .source = read_text(suite + "/test/" + path).value_or("")};
  const std::size_t opening = test.source.find(kOpening);
  if (opening == std::string::npos) return test;
  const std::string_view rest = std::string_view(test.source).substr(opening + kOpening.size());
  FrontMatter matter(rest.substr(0, rest.find("---*/")));
  test.flags = matter.list("flags");
  test.includes = matter.list("includes");
  test.features = matter.list("features");
  test.failing_phase = matter.text("negative", "phase");
  test.failing_type = matter.text("negative", "type");
  return test;
}

}  // namespace loopcast::test262
