// What the core takes from its caller: memory and, optionally, threads.
#pragma once

#include <cstddef>
#include <cstdint>

namespace spvet {

// Must be thread-safe if there is an executor.
struct Allocator {
  void* user = nullptr;
  // Memory aligned as malloc's is, or null.
  void* (*allocate)(void* user, size_t bytes) = nullptr;
  void (*release)(void* user, void* memory) = nullptr;
};

// malloc and free.
Allocator system_allocator();

struct Executor {
  using Task = void (*)(void* context, uint32_t index);

  void* user = nullptr;
  uint32_t concurrency = 1;
  // Calls `task` once for each index below `count`, on any threads, and waits for all of them.
  void (*run)(void* user, uint32_t count, Task task, void* context) = nullptr;
  // How large the functions must be together before threads save more than they cost.
  size_t fewest_insts_to_walk = 20'000;
  size_t fewest_words_to_decode = size_t{1} << 20;
};

enum class Stage : uint8_t { decode, module_scope, functions, module_checks, merge };

// Told as each stage ends, on the caller's thread. For benchmarks.
struct Observer {
  void* user = nullptr;
  void (*stage_done)(void* user, Stage stage) = nullptr;
};

}  // namespace spvet
