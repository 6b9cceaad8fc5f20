#include "library/platform/entry.h"

int main(int argc, char** argv) { return spvet::platform::program_main(argc, argv); }
