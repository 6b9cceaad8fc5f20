// Buffers, images and tensors: which stages may write them, images without a format, and uniform
// buffers without a size.
#include <algorithm>

#include "passes/device/first_causes.h"

#include "passes/device/resource_variables.rules.inc"

namespace spvet {
namespace {

struct StoreRows {
  Requirement fragment;
  Requirement vertex_pipeline;
};

constexpr StoreRows store_rows(const Rule& broken) {
  return {{&broken,
           vuid::RuntimeSpirv_NonWritable_06340,
           Test::any_of,
           "a resource that is not NonWritable in a fragment shader",
           {Key::fragmentStoresAndAtomics}},
          {&broken,
           vuid::RuntimeSpirv_NonWritable_06341,
           Test::any_of,
           "a resource that is not NonWritable in a vertex, tessellation or geometry shader",
           {Key::vertexPipelineStoresAndAtomics}}};
}

constexpr StoreRows kResourceStores = store_rows(rule::device_feature);
constexpr StoreRows kTensorStores = store_rows(rule::device_feature_strict);

constexpr Requirement kUnformattedWrites{
    .rule = &rule::device_feature,
    .vuid = vuid::RuntimeSpirv_apiVersion_07954,
    .test = Test::any_of,
    .what = "a storage image without a format that is not NonWritable",
    .keys = {Key::shaderStorageImageWriteWithoutFormat},
    .unless = {Key::vulkan_1_3, Key::KHR_format_feature_flags2}};
constexpr Requirement kUnformattedReads{
    .rule = &rule::device_feature,
    .vuid = vuid::RuntimeSpirv_apiVersion_07955,
    .test = Test::any_of,
    .what = "a storage image without a format that is not NonReadable",
    .keys = {Key::shaderStorageImageReadWithoutFormat},
    .unless = {Key::vulkan_1_3, Key::KHR_format_feature_flags2}};
constexpr Requirement kUnsizedUniformBuffer{
    &rule::device_feature,
    vuid::RuntimeSpirv_shaderUniformBufferUnsizedArray_11806,
    Test::any_of,
    "a uniform buffer that ends in a runtime array",
    {Key::shaderUniformBufferUnsizedArray_EXT}};

// A global variable, and what it or each of its elements is.
struct ResourceVariable {
  ResourceVariable(Checker& checker, InstIndex index)
      : module(checker.module),
        inst(module.real_inst(index)),
        storage(inst.as<StorageClass>(3)),
        type(checker.facts.types.innermost(data_type(module, inst))) {}

  const Module& module;
  const Inst inst;
  const StorageClass storage;
  const Type& type;

  bool has(Decoration kind) const { return module.has_decoration(inst.id(2), kind); }
  bool is_storage_buffer() const {
    return storage == StorageClass::StorageBuffer ||
           (storage == StorageClass::Uniform &&
            module.has_decoration(type.id, Decoration::BufferBlock));
  }
  // Or a storage texel buffer.
  bool is_storage_image() const {
    if (storage != StorageClass::UniformConstant || !type.is(Op::TypeImage)) return false;
    const Inst image = module.real_inst(type.inst);
    return image.word(7) == 2 && image.as<Dim>(3) != Dim::SubpassData;
  }
  bool is_tensor() const {
    return storage == StorageClass::UniformConstant && type.is(Op::TypeTensorARM);
  }
  bool is_unsized_uniform_buffer() const {
    return storage == StorageClass::Uniform && type.holds(kHoldsRuntimeArray) &&
           !is_storage_buffer();
  }
};

// Most modules have none, and then nobody has to find which variables an entry point uses.
class WritableResources {
 public:
  explicit WritableResources(Checker& checker) : checker_(checker) {
    exist_ = std::ranges::any_of(checker.module.variables_but_interface,
                                 [&](InstIndex variable) { return rows_of(variable) != nullptr; });
  }

  bool exist() const { return exist_; }

  // Null unless the variable is one.
  const StoreRows* rows_of(InstIndex index) {
    const ResourceVariable variable(checker_, index);
    const bool is_buffer = variable.is_storage_buffer();
    if (!is_buffer && !variable.is_storage_image() && !variable.is_tensor()) return nullptr;
    if (variable.has(Decoration::NonWritable) || (is_buffer && !has_writable_member(variable.type)))
      return nullptr;
    return variable.is_tensor() ? &kTensorStores : &kResourceStores;
  }

 private:
  enum class Members : uint8_t { unknown, writable, read_only };

  bool has_writable_member(const Type& block) {
    const Module& module = checker_.module;
    if (!module.any_member_has(block.id, Decoration::NonWritable)) return block.count != 0;
    if (members_.cells.empty())
      members_.cells = checker_.kept.zeroed<Members>(module.types.cells.size());
    Members& known = members_[module.index_of(block)];
    if (known == Members::unknown) {
      uint32_t first_writable = 0;
      for (const Decorated& decorated : module.member_decorations(block.id)) {
        if (decorated.kind == Decoration::NonWritable && decorated.member == first_writable)
          ++first_writable;
      }
      known = first_writable < block.count ? Members::writable : Members::read_only;
    }
    return known == Members::writable;
  }

  Checker& checker_;
  Column<TypeIndex, Members> members_;
  bool exist_ = false;
};

struct UnsizedUniformBuffers {
  explicit UnsizedUniformBuffers(Checker& checker)
      : exist(std::ranges::any_of(checker.module.variables_but_interface, [&](InstIndex variable) {
          return ResourceVariable(checker, variable).is_unsized_uniform_buffer();
        })) {}

  const bool exist;
};

}  // namespace

void find_unformatted_image_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  FirstCauses causes(needs);
  for (const InstIndex index : module.variables_but_interface) {
    const ResourceVariable variable(checker, index);
    if (!variable.is_storage_image() ||
        module.inst(variable.type.inst).as<ImageFormat>(8) != ImageFormat::Unknown)
      continue;
    if (!variable.has(Decoration::NonWritable)) causes.add(kUnformattedWrites, index);
    if (!variable.has(Decoration::NonReadable)) causes.add(kUnformattedReads, index);
  }
}

void find_store_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  auto& writable = checker.memo<WritableResources>();
  if (!writable.exist()) return;
  FirstCauses causes(needs);
  for (const InstIndex variable : entry.used_variables()) {
    if (const StoreRows* rows = writable.rows_of(variable)) {
      causes.add(entry.model() == ExecutionModel::Fragment ? rows->fragment : rows->vertex_pipeline,
                 variable);
    }
  }
}

void find_unsized_uniform_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  if (!checker.memo<UnsizedUniformBuffers>().exist) return;
  FirstCauses causes(needs);
  for (const InstIndex variable : entry.used_variables()) {
    if (ResourceVariable(checker, variable).is_unsized_uniform_buffer())
      causes.add(kUnsizedUniformBuffer, variable);
  }
}

}  // namespace spvet
