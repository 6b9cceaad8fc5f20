/* A backtrace from the host's allocator passes through libspvet and reaches the host again. */
#include <execinfo.h>
#include <spvet/spvet.h>
#include <stdio.h>
#include <stdlib.h>

enum { kMostFrames = 64 };

typedef struct {
  const void* caller;
  int allocations;
  int traced;
} Tally;

static void* allocate(void* user, size_t size, size_t alignment, unsigned scope) {
  (void)scope;
  Tally* tally = user;
  if (tally->caller != NULL) {
    void* frames[kMostFrames];
    const int count = backtrace(frames, kMostFrames);
    for (int frame = 0; frame < count; ++frame) tally->traced += frames[frame] == tally->caller;
    ++tally->allocations;
  }
  return aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
}

static void release(void* user, void* memory) {
  (void)user;
  free(memory);
}

int main(void) {
  /* The header, the capabilities Shader and Linkage, and a memory model. */
  static const uint32_t kCode[] = {0x07230203, 0x00010000, 0, 1,          0, 0x00020011,
                                   1,          0x00020011, 5, 0x0003000E, 0, 1};
  Tally tally = {0};
  const spvet_allocator allocator = {&tally, allocate, release, 0};
  const spvet_host host = {.struct_size = sizeof host, .allocator = &allocator};
  const spvet_options options = {.struct_size = sizeof options, .target = "spv1.0"};
  spvet_validator* validator = NULL;
  if (spvet_validator_create(&options, &host, &validator) != SPVET_OK) return 2;

  tally.caller = __builtin_return_address(0);
  const spvet_result result = spvet_validate(validator, kCode, sizeof kCode);
  spvet_validator_destroy(validator);
  printf("%d of %d backtraces reach the caller of main\n", tally.traced, tally.allocations);
  return result == SPVET_VALID && tally.allocations > 0 && tally.traced == tally.allocations ? 0
                                                                                             : 1;
}
