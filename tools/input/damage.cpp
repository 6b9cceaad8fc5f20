#include "tools/input/damage.h"

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

#include "engine/grammar/grammar.h"
#include "tools/input/module_bytes.h"

namespace spvet::input {
namespace {

constexpr std::string_view kFiller{"\0\n\r \t\x1A", 6};
constexpr const char* kCopyWhole = "Check that the file was written and copied whole.";

// Whether each LF has a CR before it, and the module is whole without those.
bool gained_carriage_returns(std::string_view module) {
  if (module.find("\r\n") == std::string_view::npos) return false;
  std::string restored;
  restored.reserve(module.size());
  for (const char byte : module) {
    if (byte == '\n' && !restored.ends_with('\r')) return false;
    if (byte == '\n') restored.pop_back();
    restored += byte;
  }
  // Some converters leave a CRLF that was there as it is, so restoring can go wrong.
  constexpr size_t kBeyondChance = 3;
  const size_t gained = module.size() - restored.size();
  return gained != 0 && (ModuleBytes(restored).framed_end() == restored.size() ||
                         (gained >= kBeyondChance &&
                          ModuleBytes(module).opcode(module.size() - kWord) == Op::FunctionEnd));
}

// Whether the module is whole once each line of its embedded source is a byte longer.
bool lost_carriage_returns(const ModuleBytes& bytes) {
  size_t at = kHeaderBytes;
  while (bytes.starts_instruction(at)) {
    const Op opcode = bytes.opcode(at);
    size_t length = bytes.length(at);
    if (is_one_of(opcode, Op::Source, Op::SourceContinued, Op::String)) {
      const size_t skipped = opcode == Op::Source ? 4 : opcode == Op::String ? 2 : 1;
      std::string_view text = bytes.all().substr(at, length);
      text.remove_prefix(std::min(text.size(), skipped * kWord));
      text = text.substr(0, text.find('\0'));
      length -= std::count(text.begin(), text.end(), '\n');
    }
    at += length;
  }
  return at == bytes.all().size();
}

std::string count_of_bytes(size_t count) {
  return std::to_string(count) + (count == 1 ? " byte" : " bytes");
}

// What the instructions say about a module that may end between two of them.
struct Outline {
  bool in_function = false;
  bool has_function = false;
  bool is_library = false;
  bool has_memory_model = false;
  bool lacks_function = false;
  uint32_t highest_id = 0;

  Outline(const ModuleBytes& bytes, size_t end) {
    std::vector<uint32_t> defined;
    std::set<uint32_t> wanted_functions;
    for (size_t at = kHeaderBytes; at < end; at += bytes.length(at)) {
      const Op opcode = bytes.opcode(at);
      const auto operand = [&](size_t word) { return bytes.word(at + word * kWord); };
      const uint32_t result_word = grammar::shape(opcode).result_word;
      if (result_word != 0) defined.push_back(operand(result_word));
      if (opcode == Op::EntryPoint) wanted_functions.insert(operand(2));
      if (opcode == Op::FunctionCall) wanted_functions.insert(operand(3));
      if (is_one_of(opcode, Op::Function, Op::FunctionEnd)) in_function = opcode == Op::Function;
      has_function |= is_one_of(opcode, Op::Function, Op::GraphARM);
      is_library |= opcode == Op::Capability && operand(1) == raw(Capability::Linkage);
      has_memory_model |= opcode == Op::MemoryModel;
    }
    for (const uint32_t id : defined) {
      highest_id = std::max(highest_id, id);
      wanted_functions.erase(id);
    }
    lacks_function = !wanted_functions.empty();
  }
};

// Null if nothing suggests that more should follow.
const char* missing_part(const ModuleBytes& bytes) {
  const Outline outline(bytes, bytes.all().size());
  if (bytes.all().size() == kHeaderBytes) return "after its header";
  if (outline.in_function) return "inside a function";
  if (!outline.has_function && outline.lacks_function) return "before its first function";
  // The header's bound tells of ids that never came.
  if (bytes.word(3 * kWord) <= outline.highest_id + 1) return nullptr;
  if (!outline.has_function && (!outline.is_library || !outline.has_memory_model)) {
    return "before its first function";
  }
  return outline.lacks_function ? "before a function that it uses" : nullptr;
}

}  // namespace

std::optional<Damage> find_damage(std::string_view module) {
  if (module.size() < kHeaderBytes) return {};
  const ModuleBytes bytes(module);
  const size_t end = bytes.framed_end();
  if (end == module.size()) {
    const char* where = missing_part(bytes);
    if (where == nullptr) return {};
    return Damage{std::string("the module looks truncated, as it ends ") + where, kCopyWhole, true};
  }

  const size_t rest = module.size() - end;
  const size_t content = module.find_first_not_of(kFiller, end);
  if (content != std::string_view::npos && bytes.starts_module(content)) {
    return Damage{"a second module starts at byte " + std::to_string(content),
                  "Give each module its own file, link them with spirv-link, or pass --embedded."};
  }
  const Outline outline(bytes, end);
  const bool could_end =
      !outline.in_function && !outline.lacks_function && outline.has_memory_model;
  const bool is_one_value = module.find_first_not_of(module[end], end) == std::string_view::npos;
  if (could_end && (content == std::string_view::npos || (is_one_value && rest > 1))) {
    return Damage{"the module is followed by " + count_of_bytes(rest) + " of padding",
                  "Cut the file to the module's own size, and write it in binary mode."};
  }
  if (gained_carriage_returns(module) || lost_carriage_returns(bytes)) {
    return Damage{
        "the module's line ends were converted (between LF and CRLF), as by a text-mode copy",
        "Write and copy it in binary mode. For Git, add `*.spv binary` to .gitattributes."};
  }
  if (rest < kWord || (bytes.starts_instruction(end) && module.size() % kWord != 0)) {
    return Damage{"the module looks truncated: it ends inside an instruction, after " +
                      count_of_bytes(module.size()),
                  kCopyWhole};
  }
  if (content == std::string_view::npos) {
    return Damage{"the module looks truncated at byte " + std::to_string(end) + ", where " +
                      count_of_bytes(rest) + " of padding begin",
                  kCopyWhole};
  }
  return {};
}

}  // namespace spvet::input
