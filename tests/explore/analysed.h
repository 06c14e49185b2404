#pragma once

#include <gmock/gmock.h>

#include "explore/predict.h"
#include "machine/listener.h"

namespace loopcast {

inline std::string joined(const std::vector<Line>& lines) {
  std::string text;
  for (const Line& line : lines) text += (text.empty() ? "" : " ") + line.text;
  return text;
}

class Analysed {
 public:
  explicit Analysed(const std::string& code, std::string_view runtime = "node20", const PredictOptions& options = {})
      : subject_(sources_, code, sources_.add("snippet.js", code).span().begin, Subject::Form::kScript),
        profile_(*find_profile(runtime)),
        options_(options),
        prediction_(predict(subject_, profile_, options_)) {}

  const Prediction* operator->() const { return &prediction_; }
  [[nodiscard]] std::vector<std::string> orders(bool rare = false) const {
    std::vector<std::string> texts;
    for (const Order& order : prediction_.orders) {
      if (order.rare == rare) texts.push_back(joined(order.lines));
    }
    return texts;
  }
  Outcome replay(const Order& order) {
    class Deaf final : public Listener {
    } listener;
    return loopcast::replay(subject_, profile_, options_.run, order.choices, listener);
  }

 private:
  SourceMap sources_;
  Subject subject_;
  const Profile& profile_;
  PredictOptions options_;
  Prediction prediction_;
};

inline auto has_code(std::string_view code) { return testing::Contains(testing::Field(&Diagnostic::code, code)); }

}  // namespace loopcast
