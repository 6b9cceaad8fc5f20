// `spvet reflect`.
#include "tools/cli/commands.h"
#include "tools/cli/printable.h"
#include "tools/cli/printer.h"
#include "tools/cli/reflect_json.h"
#include "tools/cli/walk.h"

namespace spvet::cli {

int run(const Reflect& command) {
  const Clock::time_point start = Clock::now();
  Walk walk(command);
  Printer printer(command, walk.inputs(), walk.total_weight(), start);
  const auto render = [&](Report report) {
    const std::vector<uint32_t> words = std::move(report.summary);
    std::optional<std::string> lines = "";
    if (report.verdict == Verdict::valid)
      lines = reflection_lines(report.path(), pipeline::Summary(words), report.bytes);
    if (!lines) {
      report.verdict = Verdict::failed;
      report.reason = printable(report.path()) + ": its interface is too large to describe";
    }
    report.target_is_default = false;  // no note on it, since it changes no answer
    Rendered rendered = printer.render(std::move(report));
    if (lines) rendered.answer = std::move(*lines);
    return rendered;
  };
  walk.run(nullptr, render, [&](const Task& task, std::vector<Rendered> results) {
    printer.deliver(task, std::move(results));
    return true;
  });
  return printer.finish(walk.config());
}

}  // namespace spvet::cli
