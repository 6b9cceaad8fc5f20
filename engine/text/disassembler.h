// Turns a module, or one instruction of it, into SPIR-V assembly text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/text/id_name.h"
#include "engine/text/layout.h"

namespace spvet::text {

enum class IdStyle : uint8_t { friendly, raw };

struct Disassembly {
  std::string text;
  std::optional<std::string> error;  // why the module cannot be read; if set, there is no text
};

// Takes any words, valid or not, in either byte order. They must outlive it.
class Disassembler {
 public:
  Disassembler(std::span<const uint32_t> words, IdStyle style, std::span<const IdName> names = {});
  ~Disassembler();

  Disassembly module(const Layout& layout = {}) const;

  // One instruction, counted from 1, with no indentation or line end. Words that do not fit the
  // grammar appear as `!` raw words. Empty if the module has no such instruction.
  std::string instruction(uint32_t number) const;

  // How an id is written, without the `%`.
  std::string name(uint32_t id) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace spvet::text
