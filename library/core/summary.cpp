// Makes, stores and reads summaries.
#include "library/core/summary.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

#include "engine/device/needs.h"
#include "library/core/blob.h"
#include "library/core/sized.h"
#include "library/core/validator.h"

namespace spvet::api {
namespace {

// The words are in the machine's byte order, so a blob from the other order is stale.
constexpr BlobFormat kSummaryBlob{{'S', 'P', 'V', 'E', 'T', 'S', 'M', '\n'},
                                  std::endian::native == std::endian::little ? 1 : 0x80000001,
                                  sizeof(uint32_t)};
static_assert(sizeof(spvet_summary) + Memory::kAlignment <= BlobFormat::kFrameSize + 64);

spvet_status copy_summary(std::span<const std::byte> bytes, const spvet_host* host,
                          spvet_summary*& summary) {
  Memory memory;
  if (const spvet_status status = memory.choose(host); status != SPVET_OK) return status;
  void* place = memory.allocate(sizeof(spvet_summary) + bytes.size());
  if (place == nullptr) return SPVET_ERROR_NO_MEMORY;
  auto* words = reinterpret_cast<uint32_t*>(static_cast<spvet_summary*>(place) + 1);
  std::memcpy(words, bytes.data(), bytes.size());
  summary = new (place)
      spvet_summary{memory, pipeline::Summary({words, bytes.size() / sizeof(uint32_t)})};
  return SPVET_OK;
}

const pipeline::Entry* entry_at(const spvet_summary* summary, size_t index) {
  return index < spvet_summary_entry_count(summary) ? &summary->view.entries()[index] : nullptr;
}

}  // namespace
}  // namespace spvet::api

using namespace spvet;
using namespace spvet::api;

spvet_status spvet_summary_create(const spvet_validator* validator, const spvet_host* host,
                                  spvet_summary** summary) {
  if (summary == nullptr) return SPVET_ERROR_ARGUMENT;
  *summary = nullptr;
  if (validator == nullptr) return SPVET_ERROR_ARGUMENT;
  if (!validator->summary.exists()) return SPVET_ERROR_NO_SUMMARY;
  return copy_summary(std::as_bytes(validator->summary.words()), host, *summary);
}

void spvet_summary_destroy(spvet_summary* summary) {
  if (summary != nullptr) Memory(summary->memory).release(summary);
}

spvet_status spvet_summary_export(const spvet_summary* summary, void* data, size_t* size) {
  if (summary == nullptr || size == nullptr) return SPVET_ERROR_ARGUMENT;
  const std::span<const uint32_t> words = summary->view.words();
  const size_t needed = kSummaryBlob.size_for(words.size());
  if (data != nullptr && *size < needed) {
    *size = 0;
    return SPVET_INCOMPLETE;
  }
  *size = needed;
  if (data == nullptr) return SPVET_OK;
  std::memcpy(BlobFormat::items_of(data), words.data(), words.size_bytes());
  kSummaryBlob.seal(data, words.size());
  return SPVET_OK;
}

spvet_status spvet_summary_import(const void* data, size_t size, const spvet_host* host,
                                  spvet_summary** summary) {
  if (summary == nullptr) return SPVET_ERROR_ARGUMENT;
  *summary = nullptr;
  std::span<const std::byte> bytes;
  if (const spvet_status status = kSummaryBlob.open(data, size, bytes); status != SPVET_OK)
    return status;
  if (bytes.size() < sizeof(pipeline::Summary::Header)) return SPVET_ERROR_BLOB_DAMAGED;
  return copy_summary(bytes, host, *summary);
}

size_t spvet_summary_entry_count(const spvet_summary* summary) {
  return summary == nullptr ? 0 : summary->view.entries().size();
}

spvet_status spvet_summary_get_entry(const spvet_summary* summary, size_t index,
                                     spvet_entry_point* entry) {
  const pipeline::Entry* found = entry_at(summary, index);
  if (found == nullptr) return SPVET_ERROR_ARGUMENT;
  const std::string_view name = summary->view.text(found->name);
  spvet_entry_point ours{.stage = device::vulkan_stage(found->model),
                         .name = name.empty() ? "" : name.data(),
                         .name_size = name.size(),
                         .binding_count = summary->view[found->descriptors].size()};
  std::ranges::copy(found->workgroup_size, ours.workgroup_size);
  if (const pipeline::PushBlock& block = found->push_constants; block.inst != InstIndex::none)
    ours.push_range = {ours.stage, block.offset, block.end - block.offset};
  return write_sized(ours, entry);
}

spvet_status spvet_summary_get_binding(const spvet_summary* summary, size_t entry_index,
                                       size_t index, spvet_binding* binding) {
  const pipeline::Entry* entry = entry_at(summary, entry_index);
  if (entry == nullptr || binding == nullptr) return SPVET_ERROR_ARGUMENT;
  const std::span<const pipeline::Descriptor> used = summary->view[entry->descriptors];
  if (index >= used.size()) return SPVET_ERROR_ARGUMENT;
  const pipeline::Descriptor& one = used[index];
  *binding = {one.set, one.binding, raw(one.type), one.count, device::vulkan_stage(entry->model)};
  return SPVET_OK;
}
