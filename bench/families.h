// The families of benchmarks. Each borrows its arguments, and a `reference` may be null.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bench/folder.h"
#include "bench/reference.h"

namespace spvet::bench {

// Paths of the command-line programs. Either may be empty.
struct Programs {
  std::string spvet;
  std::string spirv_val;
};

// A valid module of one of the shapes of code.
Workload workload_of(std::string_view name, uint32_t size);

void add_size_classes(const Folder& folder, const Reference* reference);
void add_processes(const Folder& folder, const Programs& programs);
void add_text_tools(const Folder& folder, const Programs& programs);
void add_generated_process(const Programs& programs);
// Each device is spelled as for spvet's --device, so a folder of them is one benchmark.
void add_devices(const Folder& folder, const Programs& programs,
                 const std::vector<std::string>& devices);
void add_pipeline_files(const Programs& programs);
void add_shapes(const Reference* reference);
void add_threads();

}  // namespace spvet::bench
