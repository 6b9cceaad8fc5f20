/* spvet's C interface: a SPIR-V validator for drivers, a cache of its verdicts, and a check of
 * whole pipelines.
 *
 * No function logs, aborts, takes a lock, starts a thread or writes to its input, and none needs
 * more than 32 KB of stack. Strings that the library returns last as long as it is loaded.
 *
 * A structure that starts with `struct_size` may gain fields. Zero it, set `struct_size` to its
 * sizeof, then set what you need: zero is every field's default. */
#ifndef SPVET_SPVET_H
#define SPVET_SPVET_H

#include <stddef.h>
#include <stdint.h>

#ifndef SPVET_API
#define SPVET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results ---- */

/* Of a validation. Only the first two say anything about the module or pipeline. */
typedef enum spvet_result {
  SPVET_VALID = 0,
  SPVET_INVALID = 1,
  SPVET_OUT_OF_MEMORY = 2,
  SPVET_OVER_BUDGET = 3,
  /* Only from a call with a spvet_specialization: */
  SPVET_VALUE_OUTSIDE_DATA = 4, /* an entry's offset or size, or a null pointer */
  SPVET_VALUE_REPEATED = 5,     /* two entries have one id */
  /* Only from spvet_check_pipeline, for what these statuses stand for: */
  SPVET_PIPELINE_MALFORMED = 6,   /* SPVET_ERROR_ARGUMENT */
  SPVET_PIPELINE_UNSUPPORTED = 7, /* SPVET_ERROR_UNSUPPORTED */
  SPVET_RESULT_MAX_ENUM = 0x7FFFFFFF
} spvet_result;

/* Of every other call. Later releases may add errors. */
typedef enum spvet_status {
  SPVET_OK = 0,
  SPVET_INCOMPLETE = 1, /* the caller's buffer took only a part */
  SPVET_ERROR_NO_MEMORY = 2,
  SPVET_ERROR_ARGUMENT = 3,    /* a null pointer, a bad index or size, or fields that conflict */
  SPVET_ERROR_UNSUPPORTED = 4, /* a flag, limit, level or field that this release does not know */
  SPVET_ERROR_UNKNOWN_TARGET = 5,
  SPVET_ERROR_UNKNOWN_RULE = 6,
  SPVET_ERROR_ESSENTIAL_RULE = 7, /* such a rule is always an error */
  SPVET_ERROR_BLOB_FOREIGN = 8,
  SPVET_ERROR_BLOB_DAMAGED = 9,
  SPVET_ERROR_BLOB_STALE = 10, /* from other rules, or in another version of the format */
  SPVET_ERROR_NO_SUMMARY = 11,
  SPVET_STATUS_MAX_ENUM = 0x7FFFFFFF
} spvet_status;

SPVET_API const char* spvet_status_text(spvet_status status);

/* Such as "0.1.0". */
SPVET_API const char* spvet_version(void);

/* ---- Options ---- */

/* Stop at the first error, and keep no diagnostics. */
#define SPVET_VERDICT_ONLY 0x1U
/* These are the command line's flags of the same names. */
#define SPVET_RELAX_BLOCK_LAYOUT 0x2U
#define SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT 0x4U
#define SPVET_SCALAR_BLOCK_LAYOUT 0x8U
#define SPVET_WORKGROUP_SCALAR_BLOCK_LAYOUT 0x10U
#define SPVET_SKIP_BLOCK_LAYOUT 0x20U
#define SPVET_ALLOW_LOCALSIZEID 0x40U
#define SPVET_ALLOW_OFFSET_TEXTURE_OPERAND 0x80U
#define SPVET_ALLOW_VULKAN_32_BIT_BITWISE 0x100U
#define SPVET_RELAX_STRUCT_STORE 0x200U
#define SPVET_RELAX_LOGICAL_POINTER 0x400U
#define SPVET_BEFORE_HLSL_LEGALIZATION (0x800U | SPVET_RELAX_LOGICAL_POINTER)

enum {
  SPVET_LIMIT_STRUCT_MEMBERS = 0,
  SPVET_LIMIT_STRUCT_DEPTH = 1,
  SPVET_LIMIT_LOCAL_VARIABLES = 2,
  SPVET_LIMIT_GLOBAL_VARIABLES = 3,
  SPVET_LIMIT_SWITCH_BRANCHES = 4,
  SPVET_LIMIT_FUNCTION_ARGS = 5,
  SPVET_LIMIT_CONTROL_FLOW_NESTING_DEPTH = 6,
  SPVET_LIMIT_ACCESS_CHAIN_INDEXES = 7,
  SPVET_LIMIT_ID_BOUND = 8
};

/* Replaces one of SPIR-V's universal limits. */
typedef struct spvet_limit {
  uint32_t kind; /* SPVET_LIMIT_... */
  uint32_t value;
} spvet_limit;

enum { SPVET_LEVEL_OFF = 0, SPVET_LEVEL_WARNING = 1, SPVET_LEVEL_ERROR = 2 };

typedef struct spvet_rule_level {
  /* A rule's code, a VUID in full or by number, or a group: "core", "device", "pipeline",
   * "strict", "suspicious", "pedantic" or "webgpu". */
  const char* name;
  uint32_t level; /* SPVET_LEVEL_... */
} spvet_rule_level;

/* Of a descriptor in a heap, in bytes. Zeros if not known. */
typedef struct spvet_descriptor_layout {
  uint32_t size;
  uint32_t alignment;
} spvet_descriptor_layout;

typedef struct spvet_device spvet_device;

typedef struct spvet_options {
  uint32_t struct_size;
  uint32_t flags;

  /* The most work that one module may take, or 0 for no limit. A word of the module or a
   * specialization entry costs 1, a finding 64 at any level, and the few checks that can outgrow
   * the module pay for their own steps. The result depends on the module, the options and the
   * fingerprint alone; the executor is not used. */
  uint64_t work_budget;

  spvet_descriptor_layout buffer_descriptor;
  spvet_descriptor_layout image_descriptor;
  spvet_descriptor_layout sampler_descriptor;
  spvet_descriptor_layout tensor_descriptor;

  /* As for --target-env, such as "vulkan1.3". Null is the device's, or else "spv1.6", which has no
   * client API's rules. */
  const char* target;

  const spvet_limit* limits;
  size_t limit_count;

  /* The last match counts. With none, spirv-val's rules, the device's and those on pipelines are
   * errors, and the others are off. */
  const spvet_rule_level* levels;
  size_t level_count;

  /* Must be null. */
  const void* reserved;

  /* Every entry point must run on it, with the specialization constants at their values or
   * defaults. It also sets what spvet_device_fill_options does. It must last until the validator
   * gets other options or is destroyed. */
  const spvet_device* device;

  /* Must be null. With 32-bit pointers, it takes the place of padding. */
  const void* spare;
} spvet_options;

/* The target for a packed Vulkan version, with or without VK_KHR_spirv_1_4. A version that is newer
 * than this release gets the newest target. */
SPVET_API const char* spvet_vulkan_target(uint32_t api_version, int has_spirv_1_4);

/* ---- Memory and threads ---- */

/* The functions have the parameters of VkAllocationCallbacks' pfnAllocation and pfnFree. They must
 * be thread-safe if there is an executor. Nothing is ever reallocated. */
typedef struct spvet_allocator {
  void* user;
  void* (*allocate)(void* user, size_t size, size_t alignment, unsigned scope); /* null: failed */
  void (*release)(void* user, void* memory);
  unsigned scope; /* is passed to `allocate` as it is */
} spvet_allocator;

/* Lets the functions of a large module be checked on several threads. */
typedef struct spvet_executor {
  void* user;
  /* Calls `task` once for each index below `count`, on any threads, and waits for all of them. */
  void (*run)(void* user, uint32_t count, void (*task)(void* context, uint32_t index),
              void* context);
  uint32_t concurrency; /* the largest `count` that is of use */
} spvet_executor;

/* Memory comes from `allocator` or from `buffer`; with neither, from malloc. The structures are
 * copied. The buffer may have any alignment, and must last as long as the object made in it. */
typedef struct spvet_host {
  size_t struct_size;
  const spvet_allocator* allocator;
  void* buffer;
  size_t buffer_size;
  const spvet_executor* executor;
} spvet_host;

/* ---- Devices ---- */

/* An array of VkCooperativeMatrixPropertiesKHR, VkCooperativeMatrixPropertiesNV,
 * VkCooperativeMatrixFlexibleDimensionsPropertiesNV or VkCooperativeVectorPropertiesNV, with sType
 * set in each element. */
typedef struct spvet_shape_list {
  const void* shapes;
  uint32_t count;
} spvet_shape_list;

/* What is stated is believed. A feature that is not stated is off, even where the version requires
 * support for it, and such a property is the weakest that the version allows. Extensions and
 * structures that this release does not know are skipped. */
typedef struct spvet_device_info {
  uint32_t struct_size;
  uint32_t api_version; /* packed, as by VK_MAKE_API_VERSION */

  const char* const* extensions;
  size_t extension_count;

  const void* features;      /* a VkPhysicalDeviceFeatures2, or the pNext of VkDeviceCreateInfo */
  const void* core_features; /* a VkPhysicalDeviceFeatures, such as pEnabledFeatures */
  const void* properties;    /* a VkPhysicalDeviceProperties2 */

  const char* name; /* for messages; null is the deviceName of the properties */

  /* At most 65,536 shapes in all. A kind that has none is not checked. */
  const spvet_shape_list* shape_lists;
  size_t shape_list_count;
} spvet_device_info;

/* A device never changes, so any number of threads and validators may share it. It takes one
 * allocation: under 16 KB, and 44 bytes for each shape. `host` may be null; neither it nor anything
 * in `info` is needed afterwards. On failure `*device` is null. */
SPVET_API spvet_status spvet_device_create(const spvet_device_info* info, const spvet_host* host,
                                           spvet_device** device);
/* Takes null too. */
SPVET_API void spvet_device_destroy(spvet_device* device);

/* Adds the flags of the device's features, and its target and descriptor layouts where the options
 * have none. Without `options->device`, that gives spirv-val's verdict for the device, which rests
 * on no entry point or value. */
SPVET_API spvet_status spvet_device_fill_options(const spvet_device* device,
                                                 spvet_options* options);

/* ---- Validation ---- */

/* For one thread at a time. Separate validators share nothing but a cache that you give them. */
typedef struct spvet_validator spvet_validator;

/* `options` and `host` may be null, and are not needed afterwards. On failure `*validator` is null.
 */
SPVET_API spvet_status spvet_validator_create(const spvet_options* options, const spvet_host* host,
                                              spvet_validator** validator);
/* Takes null too. */
SPVET_API void spvet_validator_destroy(spvet_validator* validator);

/* Replaces all options, and forgets the last module. On failure the old options stay. */
SPVET_API spvet_status spvet_validator_set_options(spvet_validator* validator,
                                                   const spvet_options* options);

/* A validator keeps its working memory, so that a module that fits it needs no allocation. If that
 * is more than `keep` bytes, this frees all of it and forgets the last module. */
SPVET_API void spvet_validator_trim(spvet_validator* validator, size_t keep);

/* `size` is in bytes. The code may have any alignment and either byte order, and must not change
 * during the call. A driver that reads only its own order makes the rule "byte-order" an error.
 * The validator stays usable after every result; a null one is out of memory. */
SPVET_API spvet_result spvet_validate(spvet_validator* validator, const void* code, size_t size);

/* Laid out as VkSpecializationMapEntry and VkSpecializationInfo, so a driver may cast its pointer.
 */
typedef struct spvet_specialization_entry {
  uint32_t id; /* a SpecId; one that the module lacks is ignored */
  uint32_t offset;
  size_t size; /* that of the constant, and 4 for a boolean; any other is a finding */
} spvet_specialization_entry;

typedef struct spvet_specialization {
  uint32_t entry_count;
  const spvet_specialization_entry* entries;
  size_t data_size;
  const void* data;
} spvet_specialization;

/* spvet_validate, with these values in place of the defaults. `values` may be null, and is not
 * needed afterwards. */
SPVET_API spvet_result spvet_validate_specialized(spvet_validator* validator, const void* code,
                                                  size_t size, const spvet_specialization* values);

/* ---- Diagnostics ----
 * These describe the last module, in the order of its instructions, and read its code again: keep
 * that alive and unchanged. A valid module may have warnings. After spvet_check_pipeline they
 * describe the pipeline, by stage, and need nothing kept. */

#define SPVET_NO_STAGE 0xFFFFFFFFU

typedef struct spvet_diagnostic {
  uint32_t struct_size;
  uint32_t level;       /* SPVET_LEVEL_WARNING or SPVET_LEVEL_ERROR */
  uint32_t instruction; /* counted from 1; 0 for the whole module */
  uint32_t word_offset; /* of that instruction in the module; 0 if not known */
  const char* rule;     /* a stable code, such as "operand-type" */
  const char* vuid;     /* the full "VUID-...", or null */

  /* Indexes into the pipeline's stages, or SPVET_NO_STAGE. `instruction` is in the module of
   * `stage`. A finding between two stages has its other side too. */
  uint32_t stage;
  uint32_t other_stage;
  uint32_t other_instruction;
  uint32_t spare; /* takes the place of padding */
} spvet_diagnostic;

SPVET_API size_t spvet_diagnostic_count(const spvet_validator* validator);

/* Set `diagnostic->struct_size` first. */
SPVET_API spvet_status spvet_diagnostic_get(const spvet_validator* validator, size_t index,
                                            spvet_diagnostic* diagnostic);

/* Writes one line of printable ASCII as snprintf does: cut to fit and ended by a NUL, unless `size`
 * is 0. Returns the length of the whole text, which is 0 only for a bad index. */
SPVET_API size_t spvet_diagnostic_message(const spvet_validator* validator, size_t index,
                                          char* buffer, size_t size);

/* The same, for what is at the other side. The length is 0 if there is none. */
SPVET_API size_t spvet_diagnostic_note(const spvet_validator* validator, size_t index, char* buffer,
                                       size_t size);

/* The same, for a sentence or two on how to mend the fault. */
SPVET_API size_t spvet_diagnostic_help(const spvet_validator* validator, size_t index, char* buffer,
                                       size_t size);

/* The first of the next two calls after a validation indexes the module's names and lines, in the
 * validator's memory. The others then take no longer for a large module than for a small one. */

/* spvet_diagnostic_message, with the names that OpName and OpMemberName give, such as
 * `member 1 ("tint": vec4<f32>) of %Light`. If their index does not fit, ids keep their numbers. */
SPVET_API size_t spvet_diagnostic_named_message(spvet_validator* validator, size_t index,
                                                char* buffer, size_t size);

typedef struct spvet_source {
  uint32_t struct_size;
  uint32_t line;   /* counted from 1; 0 if the module gives no place, and for a pipeline */
  uint32_t column; /* 0 if it is not known */
  /* The name as the compiler recorded it, cut at 4,096 bytes. It may hold any byte but NUL, need
   * not end in one, and lasts as long as the diagnostic. */
  uint32_t file_size;
  const char* file;
} spvet_source;

/* By OpLine or debug information. Set `source->struct_size` first. Fails with SPVET_ERROR_NO_MEMORY
 * if the index does not fit, which leaves the diagnostics as they were. */
SPVET_API spvet_status spvet_diagnostic_source(spvet_validator* validator, size_t index,
                                               spvet_source* source);

/* ---- Fingerprints ---- */

#define SPVET_FINGERPRINT_SIZE 16

/* Changes whenever the rules or the grammar do. */
SPVET_API void spvet_fingerprint(uint8_t fingerprint[SPVET_FINGERPRINT_SIZE]);

/* Covers that, every option and the device: what a cache of your own must add to a module's digest
 * and its specialization. */
SPVET_API void spvet_validator_fingerprint(const spvet_validator* validator,
                                           uint8_t fingerprint[SPVET_FINGERPRINT_SIZE]);

/* ---- The verdict cache ----
 * A set of the modules that passed with no diagnostic, so a hit hides no warning. Any number of
 * threads and validators, with any options, may use one cache at once. */

typedef struct spvet_cache spvet_cache;

/* Takes at most `size` bytes, once; 50 for each module to be remembered is enough. When it is
 * nearly full, a new module replaces one that was not used lately. `host` may be null. */
SPVET_API spvet_status spvet_cache_create(size_t size, const spvet_host* host, spvet_cache** cache);
/* Takes null too. No validator may use the cache afterwards. */
SPVET_API void spvet_cache_destroy(spvet_cache* cache);

/* Null detaches the cache.
 *
 * spvet_validate then knows a module by its XXH3-128 hash. That is FOR TRUSTED INPUT ONLY: someone
 * can craft an invalid module with the hash of a valid one. For other input, give a digest. */
SPVET_API void spvet_validator_set_cache(spvet_validator* validator, spvet_cache* cache);

/* spvet_validate, with the module known by a cryptographic digest of all its code, such as SHA-256
 * or BLAKE3. A hit does not read the code. The first 32 bytes of the digest count; with fewer than
 * 16, or a null digest, the cache is not used. */
SPVET_API spvet_result spvet_validate_with_digest(spvet_validator* validator, const void* code,
                                                  size_t size, const void* digest,
                                                  size_t digest_size);

/* The digest is of the code alone: the library adds the values to the key. */
SPVET_API spvet_result spvet_validate_specialized_with_digest(spvet_validator* validator,
                                                              const void* code, size_t size,
                                                              const spvet_specialization* values,
                                                              const void* digest,
                                                              size_t digest_size);

/* Nonzero if the last module's verdict came from the cache. */
SPVET_API int spvet_validator_hit_cache(const spvet_validator* validator);

typedef struct spvet_cache_stats {
  uint64_t struct_size;
  uint64_t capacity; /* in modules */
  uint64_t entries;
  uint64_t hits;
  uint64_t misses;
  uint64_t insertions; /* by validation, not by import */
  uint64_t evictions;
} spvet_cache_stats;

/* Set `stats->struct_size` first. */
SPVET_API spvet_status spvet_cache_get_stats(const spvet_cache* cache, spvet_cache_stats* stats);

/* Works as vkGetPipelineCacheData does. With null `data`, sets `*size` to the bytes needed.
 * Otherwise `*size` is the room at `data`, and becomes the bytes written. SPVET_INCOMPLETE means
 * that these are a sound blob of fewer modules, or nothing. */
SPVET_API spvet_status spvet_cache_export(const spvet_cache* cache, void* data, size_t* size);

/* Adds a blob's modules, as far as there is free room. A foreign, damaged or stale blob adds none.
 * The checksum finds accidents, not forgery: keep blobs where only trusted code can write. */
SPVET_API spvet_status spvet_cache_import(spvet_cache* cache, const void* data, size_t size);

/* ---- Summaries ----
 * What pipelines need to know of a module, with one set of values. A summary never changes and
 * needs neither the code nor the validator, so any number of threads may share it. */

typedef struct spvet_summary spvet_summary;

/* spvet_validate_specialized, but it prepares the module's summary too, and does not use the cache.
 * Even without `values` or a device, the module must be valid once it is specialized. */
SPVET_API spvet_result spvet_summarize(spvet_validator* validator, const void* code, size_t size,
                                       const spvet_specialization* values);

/* Copies that summary. There is none once the validator has forgotten the module or checked
 * anything else, or if the module has an error that is not a device's. It takes one allocation, of
 * at most 64 bytes more than its blob. `host` may be null, and a buffer must be the summary's own.
 * On failure `*summary` is null. */
SPVET_API spvet_status spvet_summary_create(const spvet_validator* validator,
                                            const spvet_host* host, spvet_summary** summary);
/* Takes null too. */
SPVET_API void spvet_summary_destroy(spvet_summary* summary);

/* As spvet_cache_export, but SPVET_INCOMPLETE means that nothing is written. */
SPVET_API spvet_status spvet_summary_export(const spvet_summary* summary, void* data, size_t* size);

/* As spvet_summary_create, from a blob with any alignment. For one that is stale, summarize the
 * module again. A forged blob can give wrong verdicts, but nothing is read outside it. */
SPVET_API spvet_status spvet_summary_import(const void* data, size_t size, const spvet_host* host,
                                            spvet_summary** summary);

/* Its set has VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT. */
#define SPVET_BINDING_UPDATE_AFTER_BIND 0x1U

typedef struct spvet_binding {
  uint32_t set;
  uint32_t binding;
  uint32_t type;   /* a VkDescriptorType */
  uint32_t count;  /* bytes, for an inline uniform block */
  uint32_t stages; /* VkShaderStageFlags */
  uint32_t flags;  /* SPVET_BINDING_... */
} spvet_binding;

/* Laid out as VkPushConstantRange. */
typedef struct spvet_push_range {
  uint32_t stages;
  uint32_t offset;
  uint32_t size;
} spvet_push_range;

typedef struct spvet_entry_point {
  uint32_t struct_size;
  uint32_t stage;   /* a VkShaderStageFlagBits; 0 if Vulkan has none for it */
  const char* name; /* untrusted bytes with no NUL after them, which last as long as the summary */
  size_t name_size;
  size_t binding_count;
  uint32_t workgroup_size[3];  /* zeros if it has none */
  spvet_push_range push_range; /* of the block that it uses; zeros if there is none */
} spvet_entry_point;

SPVET_API size_t spvet_summary_entry_count(const spvet_summary* summary);

/* Set `entry->struct_size` first. */
SPVET_API spvet_status spvet_summary_get_entry(const spvet_summary* summary, size_t index,
                                               spvet_entry_point* entry);

/* A descriptor that the entry point uses statically, by set and binding, with the plainest type
 * that fits. A runtime array has a count of 0, and variables that share a binding repeat it. */
SPVET_API spvet_status spvet_summary_get_binding(const spvet_summary* summary, size_t entry_index,
                                                 size_t index, spvet_binding* binding);

/* ---- Pipelines ---- */

typedef struct spvet_stage {
  const spvet_summary* summary; /* null if it is not at hand: then only `stage` counts */
  const char* entry;            /* null or empty for the first that fits */
  uint32_t stage;               /* a VkShaderStageFlagBits; 0 for that of the entry point */
  uint32_t flags;               /* VkPipelineShaderStageCreateFlags */
  uint32_t subgroup_size;       /* 0 if none is required */
} spvet_stage;

typedef struct spvet_attribute {
  uint32_t location;
  uint32_t format; /* a VkFormat */
} spvet_attribute;

enum {
  SPVET_KIND_AUTOMATIC = 0, /* one of the next three, by the first stage */
  SPVET_KIND_GRAPHICS = 1,
  SPVET_KIND_COMPUTE = 2,
  SPVET_KIND_RAY_TRACING = 3,
  SPVET_KIND_SHADER_OBJECTS = 4 /* one, or several that are linked */
};

/* A part is checked only with its flag, and without it the part's counts and values must be 0. */
#define SPVET_PIPELINE_HAS_LAYOUT 0x1U
#define SPVET_PIPELINE_HAS_ATTRIBUTES 0x2U
#define SPVET_PIPELINE_HAS_TOPOLOGY 0x4U
/* It may lack stages. */
#define SPVET_PIPELINE_IS_LIBRARY 0x8U

/* Each count is at most 16,777,216. */
typedef struct spvet_pipeline {
  uint32_t struct_size;
  uint32_t flags;    /* SPVET_PIPELINE_HAS_... and SPVET_PIPELINE_IS_... */
  uint32_t kind;     /* SPVET_KIND_... */
  uint32_t topology; /* a VkPrimitiveTopology */

  const spvet_stage* stages;
  size_t stage_count;

  /* The layout, in any order. */
  const spvet_binding* bindings;
  size_t binding_count;
  const spvet_push_range* push_ranges;
  size_t push_range_count;
  size_t set_count; /* of use only if the last sets are empty */

  const spvet_attribute* attributes;
  size_t attribute_count;
} spvet_pipeline;

/* Checks the stages against each other, the state and the options' device, at the options' levels.
 * It does not repeat what spvet_summarize found in each module, and has no work budget. It forgets
 * the last module, and `pipeline` is not needed afterwards. */
SPVET_API spvet_result spvet_check_pipeline(spvet_validator* validator,
                                            const spvet_pipeline* pipeline);

#ifdef __cplusplus
}
#endif

#endif /* SPVET_SPVET_H */
