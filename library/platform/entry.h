// The start of a program.
#pragma once

namespace spvet::platform {

// The program defines this in place of `main`. The arguments are UTF-8 on Windows too, and the
// standard streams pass bytes unchanged.
int program_main(int argc, char** argv);

}  // namespace spvet::platform
