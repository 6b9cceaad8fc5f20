// `spvet needs`.
#include <cstdio>
#include <map>

#include "tools/cli/commands.h"
#include "tools/cli/needs_report.h"
#include "tools/cli/printer.h"
#include "tools/cli/walk.h"

namespace spvet::cli {
namespace {

std::string answer(NeedsForm form, std::span<const ModuleNeeds> modules) {
  if (form == NeedsForm::profile) return needs_as_profile(modules);
  if (form == NeedsForm::text) return needs_as_text(modules);
  std::string lines;
  for (const ModuleNeeds& module : modules) lines += needs_as_json_line(module);
  return lines;
}

}  // namespace

int run(const FindNeeds& command) {
  const Clock::time_point start = Clock::now();
  Walk walk(command);
  Printer printer(command, walk.inputs(), walk.total_weight(), start);
  std::multimap<Turn, ModuleNeeds> found;
  walk.run(
      nullptr, [&](Report report) { return printer.render(std::move(report)); },
      [&](const Task& task, std::vector<Rendered> results) {
        for (Rendered& result : results) {
          Report& report = result.report;
          if (!is_one_of(report.verdict, Verdict::valid, Verdict::invalid)) continue;
          found.emplace(task.turn, ModuleNeeds{report.path(), report.verdict == Verdict::valid,
                                               std::move(report.needs)});
        }
        printer.deliver(task, std::move(results));
        return true;
      });
  const int status = printer.finish(walk.config());
  if (status != kAllValid && command.form == NeedsForm::profile) {
    std::fputs("spvet: error: no profile is written, since it would leave out modules\n", stderr);
    return status;
  }
  std::vector<ModuleNeeds> modules;
  for (auto& [turn, module] : found) {
    if (module.is_valid || command.form == NeedsForm::jsonl) modules.push_back(std::move(module));
  }
  if (!modules.empty()) platform::write_file(command.output, answer(command.form, modules));
  return status;
}

}  // namespace spvet::cli
