#pragma once

#include <string>
#include <vector>

namespace loopcast::corpus {

// One distinct result of a real runtime. corpus/README.md explains the statuses.
struct Result {
  std::vector<std::string> lines;
  std::string status;
  int runs = 0;
};

struct Line {
  std::string text;
  std::string stream;
};

struct Order {
  std::vector<Line> lines;
  std::string end;
  bool rare = false;
};

// Says how the predicted orders fall short of what `runtime` really printed. Empty if they do not.
std::string find_miss(const std::string& runtime, const std::vector<Result>& results, const std::vector<Order>& orders);

}  // namespace loopcast::corpus
