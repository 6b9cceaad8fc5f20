// What each system supplies to files.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "library/platform/files.h"

namespace spvet::platform {

// These return a negative number or false for a failure, which last_error then gives.
Handle open_to_read(const std::string& path);
ptrdiff_t read_some(Handle file, std::span<char> into);
// For any number of threads. Only `seek` says where read_some goes on afterwards.
ptrdiff_t read_some_at(Handle file, uint64_t offset, std::span<char> into);
bool seek(Handle file, uint64_t offset);
std::error_code last_error();

void close_handle(Handle file);
Handle handle_of(std::FILE* stream);
FileFacts facts_of(Handle file);
FileFacts facts_at(const std::string& path);

// These throw std::system_error.
void write_all(std::FILE* file, std::string_view content);
void write_named(const std::string& path, std::string_view content);

// Short, since the target's own name may leave no room for a suffix.
std::string new_draft_name();

}  // namespace spvet::platform
