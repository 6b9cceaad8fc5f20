// The C++ classes of spirv-tools/libspirv.hpp, on top of the C functions. Callers have that
// header's declarations, so each class here is one pointer, as it is there.
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "library/compat/validation/objects.h"

namespace spvtools {

namespace compat = spvet::compat;

using HeaderParser = std::function<spv_result_t(spv_endianness_t, const spv_parsed_header_t&)>;
using InstructionParser = std::function<spv_result_t(const spv_parsed_instruction_t&)>;

class SPVET_EXPORTED Context {
 public:
  explicit Context(spv_target_env environment);
  Context(Context&& other) noexcept;
  Context& operator=(Context&& other) noexcept;
  ~Context();

  void SetMessageConsumer(compat::Consumer consumer);
  spv_context_t*& CContext();
  spv_context_t* const& CContext() const;

 private:
  spv_context_t* context_;
};

class SPVET_EXPORTED SpirvTools {
 public:
  explicit SpirvTools(spv_target_env environment);
  SpirvTools(const SpirvTools&) = delete;
  SpirvTools& operator=(const SpirvTools&) = delete;
  ~SpirvTools();

  void SetMessageConsumer(compat::Consumer consumer);
  bool Assemble(const std::string& text, std::vector<uint32_t>* words, uint32_t options) const;
  bool Assemble(const char* text, size_t length, std::vector<uint32_t>* words,
                uint32_t options) const;
  bool Disassemble(const std::vector<uint32_t>& words, std::string* text, uint32_t options) const;
  bool Disassemble(const uint32_t* words, size_t count, std::string* text, uint32_t options) const;
  bool Parse(const std::vector<uint32_t>& words, const HeaderParser& on_header,
             const InstructionParser& on_instruction, spv_diagnostic_t** message);
  bool Validate(const std::vector<uint32_t>& words) const;
  bool Validate(const uint32_t* words, size_t count) const;
  bool Validate(const uint32_t* words, size_t count, spv_validator_options_t* options) const;
  bool IsValid() const;

 private:
  Context* context_;
};

Context::Context(spv_target_env environment) : context_(compat::spvContextCreate(environment)) {}
Context::Context(Context&& other) noexcept : context_(std::exchange(other.context_, nullptr)) {}
Context::~Context() { compat::spvContextDestroy(context_); }

Context& Context::operator=(Context&& other) noexcept {
  compat::spvContextDestroy(std::exchange(context_, std::exchange(other.context_, nullptr)));
  return *this;
}

void Context::SetMessageConsumer(compat::Consumer consumer) {
  if (compat::Consumer* held = compat::consumer_of(context_)) *held = std::move(consumer);
}

spv_context_t*& Context::CContext() { return context_; }
spv_context_t* const& Context::CContext() const { return context_; }

SpirvTools::SpirvTools(spv_target_env environment) : context_(new Context(environment)) {}
SpirvTools::~SpirvTools() { delete context_; }

void SpirvTools::SetMessageConsumer(compat::Consumer consumer) {
  context_->SetMessageConsumer(std::move(consumer));
}

bool SpirvTools::IsValid() const { return context_->CContext() != nullptr; }

bool SpirvTools::Assemble(const std::string& text, std::vector<uint32_t>* words,
                          uint32_t options) const {
  return Assemble(text.data(), text.size(), words, options);
}

bool SpirvTools::Assemble(const char* text, size_t length, std::vector<uint32_t>* words,
                          uint32_t options) const {
  compat::Binary* made = nullptr;
  const spv_result_t result = compat::spvTextToBinaryWithOptions(context_->CContext(), text, length,
                                                                 options, &made, nullptr);
  const std::unique_ptr<compat::Binary, void (*)(compat::Binary*)> owner(made,
                                                                         compat::spvBinaryDestroy);
  if (made != nullptr) words->assign(made->code, made->code + made->word_count);
  return result == spv_result_t::success;
}

bool SpirvTools::Disassemble(const std::vector<uint32_t>& words, std::string* text,
                             uint32_t options) const {
  return Disassemble(words.data(), words.size(), text, options);
}

bool SpirvTools::Disassemble(const uint32_t* words, size_t count, std::string* text,
                             uint32_t options) const {
  compat::Text* made = nullptr;
  const spv_result_t result =
      compat::spvBinaryToText(context_->CContext(), words, count, options, &made, nullptr);
  const std::unique_ptr<compat::Text, void (*)(compat::Text*)> owner(made, compat::spvTextDestroy);
  if (made != nullptr) text->assign(made->characters, made->length);
  return result == spv_result_t::success;
}

bool SpirvTools::Parse(const std::vector<uint32_t>& words, const HeaderParser& on_header,
                       const InstructionParser& on_instruction, spv_diagnostic_t** message) {
  struct Parsers {
    const HeaderParser& header;
    const InstructionParser& instruction;
  } parsers{on_header, on_instruction};
  compat::HeaderCallback* pass_header = [](void* user, spv_endianness_t endianness,
                                           auto... fields) {
    return static_cast<Parsers*>(user)->header(endianness, {fields...});
  };
  compat::InstructionCallback* pass_instruction = [](void* user, const auto* parsed) {
    return static_cast<Parsers*>(user)->instruction(*parsed);
  };
  return compat::spvBinaryParse(context_->CContext(), &parsers, words.data(), words.size(),
                                on_header ? pass_header : nullptr,
                                on_instruction ? pass_instruction : nullptr,
                                message) == spv_result_t::success;
}

bool SpirvTools::Validate(const std::vector<uint32_t>& words) const {
  return Validate(words.data(), words.size());
}

bool SpirvTools::Validate(const uint32_t* words, size_t count) const {
  return compat::spvValidateBinary(context_->CContext(), words, count, nullptr) ==
         spv_result_t::success;
}

bool SpirvTools::Validate(const uint32_t* words, size_t count,
                          spv_validator_options_t* options) const {
  const compat::Binary binary{words, count};
  compat::Message* made = nullptr;
  const spv_result_t result =
      compat::spvValidateWithOptions(context_->CContext(), options, &binary, &made);
  const std::unique_ptr<compat::Message, void (*)(compat::Message*)> owner(
      made, compat::spvDiagnosticDestroy);
  const compat::Consumer* consumer = compat::consumer_of(context_->CContext());
  // Unlike the others, this one names no source.
  if (made != nullptr && consumer != nullptr && *consumer)
    (*consumer)(spv_message_level_t::error, nullptr, made->position, made->text);
  return result == spv_result_t::success;
}

}  // namespace spvtools
