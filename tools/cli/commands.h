// Each command returns the exit status, or throws an error that means `kCannotRun`.
#pragma once

#include "tools/cli/arguments.h"

namespace spvet::cli {

int run(const Validate& given);
int run(const FindNeeds& command);
int run(const Reflect& command);
int run(const DrawCfg& command);
int run(const Assemble& command);
int run(const Disassemble& command);
int run(const Transform& command);
int run(const Explain& command);
int run(const ListRules& command);
int run(const ShowVersion& command);
inline int run(const Exit& exit) { return exit.status; }

}  // namespace spvet::cli
