#include "tools/input/embedded.h"

#include <algorithm>
#include <utility>

#include "tools/input/module_bytes.h"

namespace spvet::input {
namespace {

// Programs that handle SPIR-V hold the magic number too, but not a version and a module's first
// instruction after it.
bool has_opening(const ModuleBytes& bytes) {
  return (bytes.word(kWord) & 0xFFFF00FF) == 0x00010000 && bytes.starts_instruction(kHeaderBytes) &&
         is_one_of(bytes.opcode(kHeaderBytes), Op::Capability, Op::Extension, Op::ExtInstImport,
                   Op::MemoryModel);
}

std::vector<size_t> openings_in(std::string_view content) {
  std::vector<size_t> starts;
  for (const std::string_view magic : {"\x03\x02\x23\x07", "\x07\x23\x02\x03"}) {
    for (size_t at = content.find(magic); at != std::string_view::npos;
         at = content.find(magic, at + 1)) {
      if (has_opening(ModuleBytes(content.substr(at)))) starts.push_back(at);
    }
  }
  std::ranges::sort(starts);
  return starts;
}

// A module does not state its size, and what follows it may read as instructions. So it ends at the
// last place where a module can. Returns 0 if this is none.
size_t size_of_module(const ModuleBytes& bytes) {
  const size_t size = bytes.all().size();
  const uint32_t bound = bytes.word(3 * kWord);
  bool is_module = false;
  bool has_function = false;
  bool is_open = true;  // more must follow
  size_t end = 0;
  size_t at = kHeaderBytes;
  for (; bytes.length(at) != 0 && at + bytes.length(at) <= size; at += bytes.length(at)) {
    if (!bytes.starts_instruction(at)) {
      if (is_open && is_module) continue;
      break;
    }
    const Op opcode = bytes.opcode(at);
    const uint32_t result_word = grammar::shape(opcode).result_word;
    const uint32_t result = result_word == 0 ? 0 : bytes.word(at + result_word * kWord);
    const bool defines_id = result != 0 && result < bound;
    bool may_end = false;
    if (is_one_of(opcode, Op::FunctionEnd, Op::GraphEndARM)) {
      may_end = std::exchange(is_open, false);
    } else if (opcode == Op::Function ? bytes.length(at) == 5 * kWord
                                      : opcode == Op::GraphARM && defines_id) {
      has_function = is_open = true;
    } else if (opcode == Op::MemoryModel && !is_module) {
      is_module = may_end = true;
      is_open = false;
    } else if (opcode == Op::EntryPoint && !has_function) {
      is_module = is_open = true;
    } else {
      may_end = defines_id &&
                (!has_function || is_one_of(opcode, Op::ExtInst, Op::ExtInstWithForwardRefsKHR));
    }
    if (may_end) end = at + bytes.length(at);
  }
  if (!is_module) return 0;
  // With the word at which it breaks off, so that the validator can say why.
  return is_open ? std::min(at + kWord, size) : end;
}

}  // namespace

std::vector<std::string_view> find_embedded_modules(std::string_view content) {
  const std::vector<size_t> starts = openings_in(content);
  std::vector<std::string_view> modules;
  for (size_t index = 0; index < starts.size(); ++index) {
    // None reaches into the next. So each byte is walked once, and a cut module hides no other.
    const size_t limit = index + 1 < starts.size() ? starts[index + 1] : content.size();
    const std::string_view room = content.substr(starts[index], limit - starts[index]);
    if (const size_t size = size_of_module(ModuleBytes(room)); size != 0)
      modules.push_back(room.substr(0, size));
  }
  return modules;
}

}  // namespace spvet::input
