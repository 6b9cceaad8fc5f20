/* A C program that declares SPIRV-Tools' interface for itself, and links the shim. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  const uint32_t* code;
  size_t word_count;
} Binary;

typedef struct {
  size_t line, column, index;
  char* error;
  bool is_text_source;
} Diagnostic;

void* spvContextCreate(int environment);
void spvContextDestroy(void* context);
void* spvValidatorOptionsCreate(void);
void spvValidatorOptionsDestroy(void* options);
void spvValidatorOptionsSetUniversalLimit(void* options, int limit, uint32_t value);
int spvValidate(const void* context, const Binary* binary, Diagnostic** diagnostic);
int spvValidateBinary(const void* context, const uint32_t* words, size_t count,
                      Diagnostic** diagnostic);
int spvValidateWithOptions(const void* context, const void* options, const Binary* binary,
                           Diagnostic** diagnostic);
void spvDiagnosticDestroy(Diagnostic* diagnostic);
bool spvParseTargetEnv(const char* name, int* environment);
bool spvParseVulkanEnv(uint32_t vulkan, uint32_t spirv, int* environment);

enum { kUniversal10 = 0, kVulkan10 = 1, kWebGpu = 19, kVulkan11Spirv14 = 21, kIdBoundLimit = 8 };
enum { kSuccess = 0, kInvalidBinary = -4, kInvalidData = -14, kWrongVersion = -16 };

/* A vertex shader whose entry point, instruction 6, calls a function that calls itself. */
static const uint32_t kRecursive[] = {
    0x07230203, 0x00010000, 0,          9,          0,         0x00020011, 1,          0x0003000e,
    0,          1,          0x0004000f, 0,          1,         'm',        0x00020013, 2,
    0x00030021, 3,          2,          0x00050036, 2,         1,          0,          3,
    0x000200f8, 4,          0x00040039, 2,          5,         6,          0x000100fd, 0x00010038,
    0x00050036, 2,          6,          0,          3,         0x000200f8, 7,          0x00040039,
    2,          8,          6,          0x000100fd, 0x00010038};

/* A 64-bit integer type without Int64. Its code depends on the shim recognizing the rule. */
static const uint32_t kWideInteger[] = {0x07230203, 0x00010000, 0,  2,          0, 0x00020011,
                                        1,          0x00020011, 5,  0x0003000e, 0, 1,
                                        0x00040015, 1,          64, 0};

static int failures;

static void check(bool holds, const char* condition) {
  if (holds) return;
  printf("failed: %s\n", condition);
  ++failures;
}

#define CHECK(condition) check(condition, #condition)

int main(void) {
  const Binary binary = {kRecursive, sizeof kRecursive / sizeof kRecursive[0]};
  void* universal = spvContextCreate(kUniversal10);
  void* vulkan = spvContextCreate(kVulkan10);
  void* options = spvValidatorOptionsCreate();
  Diagnostic* diagnostic = NULL;

  CHECK(spvValidate(universal, &binary, &diagnostic) == kSuccess && diagnostic == NULL);
  CHECK(spvValidate(vulkan, &binary, &diagnostic) == kInvalidBinary);
  CHECK(diagnostic != NULL && diagnostic->index == 6 &&
        strstr(diagnostic->error, "[VUID-StandaloneSpirv-None-04634] ") == diagnostic->error);
  spvDiagnosticDestroy(diagnostic);

  uint32_t newer[sizeof kRecursive / sizeof kRecursive[0]];
  memcpy(newer, kRecursive, sizeof newer);
  newer[1] = 0x00010100;
  CHECK(spvValidateBinary(universal, newer, binary.word_count, NULL) == kWrongVersion);
  CHECK(spvValidateBinary(universal, NULL, 0, NULL) == kInvalidBinary);

  CHECK(spvValidateBinary(universal, kWideInteger, sizeof kWideInteger / sizeof kWideInteger[0],
                          NULL) == kInvalidData);

  spvValidatorOptionsSetUniversalLimit(options, kIdBoundLimit, 5);
  CHECK(spvValidateWithOptions(universal, options, &binary, NULL) == kInvalidBinary);
  spvValidatorOptionsSetUniversalLimit(options, kIdBoundLimit, 9);
  CHECK(spvValidateWithOptions(universal, options, &binary, NULL) == kSuccess);
  CHECK(spvValidateWithOptions(vulkan, options, &binary, NULL) == kInvalidBinary);

  int environment = -1;
  CHECK(spvContextCreate(kWebGpu) == NULL);
  CHECK(spvParseTargetEnv("vulkan1.0", &environment) && environment == kVulkan10);
  CHECK(spvParseTargetEnv("vulkan1.1spv1.4.0", &environment) && environment == kVulkan11Spirv14);
  CHECK(spvParseTargetEnv("vulkan1.0spv1.3", &environment) && environment == kVulkan10);
  CHECK(!spvParseTargetEnv("vulkan1.22", &environment) && !spvParseTargetEnv(NULL, &environment));
  CHECK(!spvParseTargetEnv("metal", &environment) && !spvParseTargetEnv("", &environment));
  CHECK(spvParseVulkanEnv(1U << 22, 0x00010400, &environment) && environment == kVulkan11Spirv14);

  spvValidatorOptionsDestroy(options);
  spvContextDestroy(vulkan);
  spvContextDestroy(universal);
  return failures == 0 ? 0 : 1;
}
