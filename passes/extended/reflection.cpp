// NonSemantic.ClspvReflection.
#include <algorithm>
#include <string_view>
#include <tuple>

#include "engine/base/sort.h"
#include "passes/extended/sets.h"

#include "passes/extended/reflection.rules.inc"

namespace spvet::extended {
namespace {

enum class Part : uint8_t { any, number, string, kernel, argument_info };

struct ReflectionRow {
  uint8_t since;  // the version
  Part parts[7];
};

constexpr auto kReflectionRows = [] {
  using enum ClspvReflection;
  using enum Part;
  struct {
    ReflectionRow of_number[raw(PrintfBufferPointerPushConstant) + 1];
  } table{};
  const auto add = [&](std::initializer_list<ClspvReflection> instructions, ReflectionRow row) {
    for (const ClspvReflection instruction : instructions) table.of_number[raw(instruction)] = row;
  };
  add({Kernel}, {1, {any, string, number, number, string}});
  add({ArgumentInfo}, {1, {string, string, number, number, number}});
  add({ArgumentStorageBuffer, ArgumentUniform, ArgumentPodPushConstant, ArgumentSampledImage,
       ArgumentStorageImage, ArgumentSampler, ArgumentWorkgroup},
      {1, {kernel, number, number, number, argument_info}});
  add({ArgumentPodStorageBuffer, ArgumentPodUniform},
      {1, {kernel, number, number, number, number, number, argument_info}});
  add({SpecConstantWorkgroupSize, SpecConstantGlobalOffset, LiteralSampler},
      {1, {number, number, number}});
  add({SpecConstantWorkDim}, {1, {number}});
  add({PushConstantGlobalOffset, PushConstantEnqueuedLocalSize, PushConstantGlobalSize,
       PushConstantRegionOffset, PushConstantNumWorkgroups, PushConstantRegionGroupOffset},
      {1, {number, number}});
  add({ConstantDataStorageBuffer, ConstantDataUniform}, {1, {number, number, string}});
  add({PropertyRequiredWorkgroupSize}, {1, {kernel, number, number, number}});
  add({SpecConstantSubgroupMaxSize}, {2, {number}});
  add({ArgumentPointerPushConstant}, {3, {kernel, number, number, number, argument_info}});
  add({ArgumentPointerUniform},
      {3, {kernel, number, number, number, number, number, argument_info}});
  add({ProgramScopeVariablesStorageBuffer}, {3, {number, number, string}});
  add({ProgramScopeVariablePointerRelocation}, {3, {number, number, number}});
  add({ImageArgumentInfoChannelOrderPushConstant, ImageArgumentInfoChannelDataTypePushConstant},
      {3, {kernel, number, number, number}});
  add({ImageArgumentInfoChannelOrderUniform, ImageArgumentInfoChannelDataTypeUniform},
      {3, {kernel, number, number, number, number, number}});
  add({ArgumentStorageTexelBuffer, ArgumentUniformTexelBuffer},
      {4, {kernel, number, number, number, argument_info}});
  add({ConstantDataPointerPushConstant, ProgramScopeVariablePointerPushConstant},
      {5, {number, number, string}});
  add({PrintfInfo}, {5, {number, string}});
  add({PrintfBufferStorageBuffer, PrintfBufferPointerPushConstant}, {5, {number, number, number}});
  return table;
}();

// The entry points by name. An OpString is compared with the names once, however often it is used.
class EntryNames {
 public:
  explicit EntryNames(Checker& checker)
      : module_(checker.module),
        entries_(checker.kept.uninitialized<Entry>(module_.entry_points.size())),
        group_of_string_(checker.kept) {
    std::ranges::transform(module_.entry_points, entries_.begin(), [&](const EntryPoint& entry) {
      return Entry{module_.inst(entry.inst).string(entry.name_word), 0, entry.function};
    });
    heap_sort(entries_, {},
              [](const Entry& entry) { return std::tie(entry.name, entry.function); });
    uint32_t group = kNoGroup;
    const Entry* previous = nullptr;
    for (Entry& entry : entries_) {
      if (previous == nullptr || previous->name != entry.name) ++group;
      entry.group = group;
      previous = &entry;
    }
  }

  bool names(Id string, FunctionIndex function) {
    uint32_t& group = group_of_string_[raw(string)];
    if (group == 0) {
      const std::string_view name = module_.def(string).string(2);
      const auto found = std::ranges::lower_bound(entries_, name, {}, &Entry::name);
      group = found != entries_.end() && found->name == name ? found->group : kNoGroup;
    }
    return std::ranges::binary_search(
        entries_, std::pair(group, function), {},
        [](const Entry& entry) { return std::pair(entry.group, entry.function); });
  }

 private:
  static constexpr uint32_t kNoGroup = 1;

  struct Entry {
    std::string_view name;
    uint32_t group;  // shared by equal names
    FunctionIndex function;
  };

  const Module& module_;
  std::span<Entry> entries_;
  SparseMap group_of_string_;
};

void check_kernel(Checker& checker, Inst inst) {
  if (inst.has(kThirdOperand)) expect_version(checker, inst, 5, "the longer form of Kernel");
  if (!checker.expect_definition(inst, kFirstOperand, Op::Function)) return;
  const Module& module = checker.module;
  const Id id = inst.id(kFirstOperand);
  const FunctionIndex function = module.function_index(id);
  const Stages stages = module.functions[function].own_stages;
  const Stages others = stages - ExecutionModel::GLCompute;
  const Inst name = module.def(inst.id(kSecondOperand));
  if (stages.empty()) {
    checker.report(rule::reflection_kernel, inst, id, "is no entry point", "");
  } else if (!others.empty()) {
    checker.report(rule::reflection_kernel, inst, id, "is an entry point for ", others.first());
  } else if (name.is(Op::String) &&
             !checker.memo<EntryNames>().names(inst.id(kSecondOperand), function)) {
    checker.report(rule::reflection_kernel, inst, id, "has no entry point named ",
                   StringOperand{name, 2});
  }
}

bool is_sibling(const Module& module, Inst inst, uint32_t word, ClspvReflection wanted) {
  const Inst other = module.def(inst.id(word));
  return other.is(Op::ExtInst, Op::ExtInstWithForwardRefsKHR) &&
         other.id(kSetWord) == inst.id(kSetWord) &&
         other.as<ClspvReflection>(kNumberWord) == wanted;
}

bool wrong_argument_info(Checker& checker, Inst inst, uint32_t word) {
  if (!is_optional_before_extras(checker.module, inst, word)) {
    return wrong_referent(checker, inst, word, "an ArgumentInfo of the same import");
  }
  checker.report(rule::reflection_argument_info, inst, inst.id(word));
  return true;
}

bool check_part(Checker& checker, Inst inst, uint32_t word, Part part) {
  const Module& module = checker.module;
  switch (part) {
    case Part::number:
      return is_unsigned_constant(module, inst.id(word)) ||
             wrong_referent(checker, inst, word, kUnsignedConstantPhrase);
    case Part::string:
      return module.opcode_of(inst.id(word)) == Op::String ||
             wrong_referent(checker, inst, word, "an OpString");
    case Part::kernel:
      return is_sibling(module, inst, word, ClspvReflection::Kernel) ||
             wrong_referent(checker, inst, word, "a Kernel of the same import");
    case Part::argument_info:
      return is_sibling(module, inst, word, ClspvReflection::ArgumentInfo) ||
             wrong_argument_info(checker, inst, word);
    default:
      return true;
  }
}

}  // namespace

void check_reflection(Checker& checker, Inst inst) {
  imported_version(checker, inst);
  checker.expect_result(inst, kVoid);
  const uint32_t number = inst.word(kNumberWord);
  if (number >= std::size(kReflectionRows.of_number)) return;
  const ReflectionRow& row = kReflectionRows.of_number[number];
  if (row.since > 1)
    expect_version(checker, inst, row.since, instruction_name(checker.module, inst));
  if (ClspvReflection{number} == ClspvReflection::Kernel) check_kernel(checker, inst);

  const bool lists_sizes = ClspvReflection{number} == ClspvReflection::PrintfInfo;
  for (uint32_t position = 0; inst.has(kFirstOperand + position); ++position) {
    Part part = position < std::size(row.parts) ? row.parts[position] : Part::any;
    if (lists_sizes && part == Part::any) part = Part::number;
    if (!check_part(checker, inst, kFirstOperand + position, part)) return;
  }
}

}  // namespace spvet::extended
