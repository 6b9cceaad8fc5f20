// Keeps a command from writing over what it reads, or writing two things to one file.
#pragma once

#include <string>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/inputs.h"

namespace spvet::cli {

// If not, no input need be identified to be spared.
bool writes_over_a_file(const Validate& command);
// Whether the command names that file to be written.
bool is_output_of(const Validate& command, const std::string& path);

// All throw std::runtime_error, which names the two uses of the file.
void refuse_overlaps(const Command& command, const std::vector<std::string>& response_files);
// The modules to validate are known only once the folders are searched.
void refuse_overlaps(const Validate& command, const std::vector<Input>& inputs);
// And the profiles once the configuration is read.
void spare_profiles(const Command& command, const std::vector<std::string>& profiles);

}  // namespace spvet::cli
