// Guesses what a misspelt name was meant to be.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spvet::cli {

// "; did you mean 'NAME'?", or nothing if no known name is close.
std::string suggestion(std::string_view given, const std::vector<std::string>& known);

}  // namespace spvet::cli
