/* Usage: client MODULE...
 * Prints what SPIRV-Tools' C interface answers, but for the wording of errors. */
#include <spirv-tools/libspirv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void show(const char* what, spv_result_t result, spv_diagnostic* diagnostic) {
  printf("%s: %d", what, result);
  if (*diagnostic != NULL) {
    const spv_position_t at = (*diagnostic)->position;
    printf(" at %zu:%zu:%zu, text %d", at.line, at.column, at.index,
           (int)(*diagnostic)->isTextSource);
    spvDiagnosticPrint(*diagnostic);
  }
  printf("\n");
  spvDiagnosticDestroy(*diagnostic);
  *diagnostic = NULL;
}

static spv_result_t show_header(void* user, spv_endianness_t order, uint32_t magic,
                                uint32_t version, uint32_t generator, uint32_t bound,
                                uint32_t reserved) {
  printf("header %d %x %x %x %u %u\n", order, magic, version, generator, bound, reserved);
  return user != NULL ? SPV_REQUESTED_TERMINATION : SPV_SUCCESS;
}

static spv_result_t show_instruction(void* user, const spv_parsed_instruction_t* parsed) {
  (void)user;
  printf("%s %u %d %u %u", spvOpcodeString(parsed->opcode), parsed->num_words,
         parsed->ext_inst_type, parsed->type_id, parsed->result_id);
  for (size_t index = 0; index < parsed->num_operands; ++index) {
    const spv_parsed_operand_t* operand = &parsed->operands[index];
    printf(" (%u %u %d %d %u %d)", parsed->words[operand->offset], operand->num_words,
           operand->type, operand->number_kind, operand->number_bit_width, operand->fp_encoding);
  }
  printf("\n");
  return SPV_SUCCESS;
}

static void assemble(spv_context context, const char* text, size_t length, uint32_t options) {
  spv_binary binary = NULL;
  spv_diagnostic diagnostic = NULL;
  show("assemble", spvTextToBinaryWithOptions(context, text, length, options, &binary, &diagnostic),
       &diagnostic);
  for (size_t index = 0; binary != NULL && index < binary->wordCount; ++index)
    printf("%x ", binary->code[index]);
  spvBinaryDestroy(binary);
}

static void disassemble(spv_context context, const uint32_t* words, size_t count,
                        uint32_t options) {
  spv_text text = NULL;
  spv_diagnostic diagnostic = NULL;
  show("disassemble", spvBinaryToText(context, words, count, options, &text, &diagnostic),
       &diagnostic);
  if (text != NULL) printf("%zu characters\n%s", text->length, text->str);
  if (text != NULL && options == SPV_BINARY_TO_TEXT_OPTION_NONE) {
    assemble(context, text->str, text->length, SPV_TEXT_TO_BINARY_OPTION_NONE);
    assemble(context, text->str, text->length, SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS);
  }
  spvTextDestroy(text);
}

static void parse(spv_context context, const uint32_t* words, size_t count) {
  spv_diagnostic diagnostic = NULL;
  show("parse",
       spvBinaryParse(context, NULL, words, count, show_header, show_instruction, &diagnostic),
       &diagnostic);
  show("stop", spvBinaryParse(context, context, words, count, show_header, NULL, &diagnostic),
       &diagnostic);
  disassemble(context, words, count, SPV_BINARY_TO_TEXT_OPTION_NONE);
}

static void try_module(spv_context context, uint32_t* words, size_t count) {
  static const uint32_t kLayouts[] = {
      SPV_BINARY_TO_TEXT_OPTION_PRINT,
      SPV_BINARY_TO_TEXT_OPTION_PRINT | SPV_BINARY_TO_TEXT_OPTION_COLOR,
      SPV_BINARY_TO_TEXT_OPTION_COLOR,
      SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES,
      SPV_BINARY_TO_TEXT_OPTION_SHOW_BYTE_OFFSET,
      SPV_BINARY_TO_TEXT_OPTION_NO_HEADER,
      SPV_BINARY_TO_TEXT_OPTION_COMMENT,
      SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_NESTED_INDENT,
      SPV_BINARY_TO_TEXT_OPTION_REORDER_BLOCKS};
  for (size_t index = 0; index < sizeof kLayouts / sizeof kLayouts[0]; ++index)
    disassemble(context, words, count, kLayouts[index]);
  parse(context, words, count);

  spv_diagnostic diagnostic = NULL;
  spv_const_binary_t binary = {words, count};
  spv_validator_options options = spvValidatorOptionsCreate();
  show("validate", spvValidate(context, &binary, &diagnostic), &diagnostic);
  show("with options", spvValidateWithOptions(context, options, &binary, &diagnostic), &diagnostic);
  spvValidatorOptionsSetUniversalLimit(options, spv_validator_limit_max_id_bound, 2);
  show("with a limit", spvValidateWithOptions(context, options, &binary, &diagnostic), &diagnostic);
  show("without it", spvValidateBinary(context, words, count, &diagnostic), &diagnostic);
  spvValidatorOptionsDestroy(options);

  parse(context, words, 3);
  parse(context, words, 6);
  words[count - 1] = 0x0001FFF0;
  parse(context, words, count);
  /* Each library words its own comment on such an instruction. */
  spv_text text = NULL;
  const spv_result_t result = spvBinaryToText(
      context, words, count, SPV_BINARY_TO_TEXT_OPTION_HANDLE_UNKNOWN_OPCODES, &text, NULL);
  printf("unknown opcode: %d, %d\n", result,
         text != NULL && strstr(text->str, "OpUnknown(65520, 1)") != NULL);
  spvTextDestroy(text);
}

int main(int argc, char** argv) {
  for (int row = 0; row < SPV_ENV_MAX; ++row) {
    if (row != SPV_ENV_WEBGPU_0) printf("%s\n", spvTargetEnvDescription((spv_target_env)row));
  }
  for (uint32_t opcode = 0; opcode < 410; ++opcode) printf("%s\n", spvOpcodeString(opcode));

  spv_context context = spvContextCreate(SPV_ENV_VULKAN_1_3);
  static const char* const kTexts[] = {"", "OpNop\n  OpNope",
                                       "OpCapability Shader\n\nOpCapability Fast"};
  for (size_t index = 0; index < sizeof kTexts / sizeof kTexts[0]; ++index)
    assemble(context, kTexts[index], strlen(kTexts[index]), SPV_TEXT_TO_BINARY_OPTION_NONE);
  assemble(context, "OpNop", sizeof "OpNop", SPV_TEXT_TO_BINARY_OPTION_NONE);

  static uint32_t words[1 << 20];
  for (int index = 1; index < argc; ++index) {
    FILE* file = fopen(argv[index], "rb");
    if (file == NULL) return EXIT_FAILURE;
    const size_t count = fread(words, sizeof words[0], sizeof words / sizeof words[0], file);
    fclose(file);
    try_module(context, words, count);
  }
  spvContextDestroy(context);
  return EXIT_SUCCESS;
}
