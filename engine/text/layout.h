// How a disassembly is laid out.
#pragma once

#include <string>
#include <string_view>

namespace spvet::text {

struct Layout {
  bool header = true;
  bool indent = true;
  bool color = false;
  bool offsets = false;
  bool comments = false;
  bool nested_indent = false;
  bool reorder_blocks = false;
  bool unknown_opcodes = false;  // writes them as OpUnknown, instead of failing
  // If set, each literal string passes through it.
  std::string (*screen)(std::string_view) = nullptr;
};

// A terminal's codes.
namespace color {
inline constexpr std::string_view kResult = "\33[34m";
inline constexpr std::string_view kId = "\33[33m";
inline constexpr std::string_view kNumber = "\33[31m";
inline constexpr std::string_view kString = "\33[32m";
inline constexpr std::string_view kOffset = "\33[1;30m";
inline constexpr std::string_view kNone = "\33[0m";
}  // namespace color

}  // namespace spvet::text
