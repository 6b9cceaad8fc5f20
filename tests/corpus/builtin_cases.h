// Cases generated from the tables of built-ins, so that a new row needs no case of its own.
#pragma once

#include <vector>

#include "tests/support/corpus.h"

namespace spvet::test {

// For each row, a valid shader and copies of it with one fault each. A case's name starts with its
// built-in and a space.
std::vector<Case> builtin_cases();

}  // namespace spvet::test
