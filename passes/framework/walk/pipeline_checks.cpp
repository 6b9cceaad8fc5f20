#include "passes/framework/pipeline_checker.h"

#include "passes/framework/walk/declare_checks.inc"

namespace spvet::pipeline {

void run_pipeline_checks(PipelineChecker& checker) {
#undef SPVET_ON_PIPELINE
#define SPVET_ON_PIPELINE(check) check(checker);
#include "passes/all.rules.inc"
}

}  // namespace spvet::pipeline
