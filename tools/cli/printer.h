// Writes the reports in the order of the inputs, whichever is ready first.
#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "tools/cli/baseline.h"
#include "tools/cli/progress_bar.h"
#include "tools/cli/report_html.h"
#include "tools/cli/summary.h"
#include "tools/cli/walk.h"

namespace spvet::cli {

using Clock = std::chrono::steady_clock;

TextStyle text_style(Color color);

class Printer {
 public:
  Printer(const Validate& command, const std::vector<Input>& inputs, uint64_t total_weight,
          Clock::time_point start, const SourceRoot* root = nullptr);

  // Before any report. The baseline then sees each in its turn, before it is put into words.
  void sift_with(Baseline& baseline) { baseline_ = &baseline; }
  // Any thread may call this at any time.
  Rendered render(Report&& report) const;

  // The rest is for one thread at a time.
  void deliver(const Task& task, std::vector<Rendered> results);
  // The first group that is not printed yet.
  size_t next_group() const { return turn_.group; }
  bool has_stopped() const { return has_stopped_; }
  // Unless the run is quiet. It is written with the next report.
  void note(const std::string& message);
  void warn(const std::string& message);
  // Returns the exit status.
  int finish(const Config& config);
  // For notes and warnings after that.
  void flush();

 private:
  struct Waiting {
    bool is_last_part;
    std::vector<Rendered> results;
  };

  Rendered put_into_words(Report&& report) const;
  void sift(Rendered& result);
  void print(const Rendered& result);
  bool goes_to_file() const {
    return !command_.report_file.empty() && command_.report_file != kStandardStream;
  }
  std::string& for_text() { return command_.report_file.empty() ? for_errors_ : for_output_; }
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

  const Validate& command_;
  const SourceRoot* const root_;
  const Clock::time_point start_;
  const bool is_terminal_;
  const bool is_one_file_;
  Baseline* baseline_ = nullptr;
  TextStyle style_;
  ProgressBar bar_;
  const uint64_t total_weight_;
  uint64_t done_weight_ = 0;
  size_t done_modules_ = 0;

  Turn turn_;
  std::map<Turn, Waiting> waiting_;
  bool has_stopped_ = false;

  Summary summary_;
  std::vector<std::string> failures_;
  std::string for_errors_;
  std::string for_output_;   // all of it, if it goes to a file
  std::string junit_cases_;  // their totals come first
  bool has_sarif_result_ = false;
  HtmlPage page_;
};

}  // namespace spvet::cli
