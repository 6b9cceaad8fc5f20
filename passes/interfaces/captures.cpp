// Strict rules on the outputs that transform feedback captures.
#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/base/sort.h"
#include "engine/base/sparse_map.h"
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"

#include "passes/interfaces/captures.rules.inc"

namespace spvet {

struct CapturedRange {
  uint64_t first;
  uint64_t end;
};

// Each is null where it is not given.
struct CaptureDestination {
  const Decorated* buffer = nullptr;
  const Decorated* stride = nullptr;
  const Decorated* stream = nullptr;
};

// What the members of a block capture.
struct Captures {
  CaptureDestination destination;
  bool needs_buffer;  // a captured member leaves it to the variable
  bool needs_stride;
  std::span<const CapturedRange> ranges;
};

namespace {

// Of a block, only so many separate ranges are compared with other outputs, to keep the time
// linear.
constexpr size_t kComparedRanges = 64;

CaptureDestination destination_of(DecorationList decorations) {
  return {decorations.find(Decoration::XfbBuffer), decorations.find(Decoration::XfbStride),
          decorations.find(Decoration::Stream)};
}

// Keeps the first value, and compares the others with it.
void agree(Checker& checker, const Decorated*& known, const Decorated* more, const char* relation,
           Vuid vuid) {
  if (known == nullptr) {
    known = more;
  } else if (more != nullptr && more->value != known->value) {
    checker.report(rule::xfb_mismatch, more->inst, checker.if_vulkan(vuid), more->target,
                   more->kind, more->value, relation, known->target, known->value);
  }
}

void join_block(Checker& checker, CaptureDestination& block, const CaptureDestination& part) {
  if (checker.vulkan() || block.buffer == nullptr)
    agree(checker, block.buffer, part.buffer, "in the same block,",
          vuid::StandaloneSpirv_XfbBuffer_04697);
  if (part.buffer != nullptr && part.buffer->value != block.buffer->value) return;
  agree(checker, block.stride, part.stride, "in the same buffer,",
        vuid::StandaloneSpirv_XfbBuffer_04693);
  agree(checker, block.stream, part.stream, "in the same buffer,",
        vuid::StandaloneSpirv_Stream_04694);
}

CapturedRange check_capture(Checker& checker, const Decorated& offset, const Type& type) {
  const InterfaceSize& size = checker.facts.types.interface_size(type);
  const uint32_t alignment = type.holds(kHolds64Bit) ? 8 : 4;
  if (checker.vulkan() && size.holds_small_scalars) {
    checker.report(rule::xfb_type, offset.inst, vuid::StandaloneSpirv_Offset_04692, offset.target,
                   type);
  } else if (checker.vulkan() && offset.value % alignment != 0) {
    checker.report(
        rule::xfb_alignment, offset.inst,
        alignment == 8 ? vuid::StandaloneSpirv_Offset_04687 : vuid::StandaloneSpirv_Offset_04691,
        offset.target, type, offset.value, alignment);
  }
  return {offset.value, uint64_t{offset.value} + size.bytes};
}

void report_overlap(Checker& checker, Id earlier, Id later, uint64_t offset) {
  if (!checker.vulkan()) return;
  checker.report(rule::xfb_overlap, checker.module.def(later),
                 vuid::StandaloneSpirv_XfbBuffer_04696, earlier, later, offset);
}

// Returns the ranges sorted, with those that touch merged.
std::span<CapturedRange> merge_members(Checker& checker, Id block,
                                       std::span<CapturedRange> ranges) {
  heap_sort(ranges, {}, &CapturedRange::first);
  size_t kept = 0;
  for (const CapturedRange& range : ranges) {
    if (kept == 0 || range.first > ranges[kept - 1].end) {
      ranges[kept++] = range;
      continue;
    }
    uint64_t& end = ranges[kept - 1].end;
    if (range.first < end) report_overlap(checker, block, block, range.first);
    end = std::max(end, range.end);
  }
  return ranges.first(kept);
}

// The ranges of one output that have not been compared yet.
struct OutputRanges {
  uint32_t buffer;
  std::span<const CapturedRange> left;
  InterfaceVariable* variable;

  auto key() const { return std::tuple(buffer, left.front().first, variable->inst); }
};

// Merges the outputs' sorted lists without copying them, since many outputs may hold one block.
void check_overlaps(Checker& checker, std::span<OutputRanges> outputs) {
  OutputRanges furthest{};
  uint64_t end = 0;
  std::ranges::make_heap(outputs, std::ranges::greater(), &OutputRanges::key);
  while (!outputs.empty()) {
    std::ranges::pop_heap(outputs, std::ranges::greater(), &OutputRanges::key);
    OutputRanges& output = outputs.back();
    const CapturedRange range = output.left.front();
    if (output.buffer != furthest.buffer) end = 0;
    if (range.first < end && !std::exchange(output.variable->has_capture_overlap, true)) {
      report_overlap(checker, furthest.variable->id, output.variable->id, range.first);
    }
    if (range.end > end) {
      furthest = output;
      end = range.end;
    }
    output.left = output.left.subspan(1);
    if (output.left.empty()) {
      outputs = outputs.first(outputs.size() - 1);
    } else {
      std::ranges::push_heap(outputs, std::ranges::greater(), &OutputRanges::key);
    }
  }
}

const Captures* read_block(Checker& checker, const Type& block) {
  const Module& module = checker.module;
  Captures& captures = checker.kept.zeroed<Captures>(1)[0];
  Vec<CapturedRange> ranges(checker.kept, block.count);
  const Decorated* first_offset = nullptr;
  bool has_wide_values = false;
  for (uint32_t index = 0; index < block.count; ++index) {
    const DecorationList decorations = module.member_decorations(block.id, index);
    CaptureDestination own = destination_of(decorations);
    const Decorated* offset = decorations.find(Decoration::Offset);
    if (offset == nullptr) own.stream = nullptr;
    join_block(checker, captures.destination, own);
    if (offset == nullptr) continue;
    captures.needs_buffer |= own.buffer == nullptr;
    captures.needs_stride |= own.stride == nullptr;
    ranges.push(check_capture(checker, *offset, module.member(block, index)));
    has_wide_values |= module.member(block, index).holds(kHolds64Bit);
    if (first_offset == nullptr) first_offset = offset;
  }
  if (checker.vulkan() && has_wide_values && first_offset->value % 8 != 0 &&
      !module.member(block, first_offset->member).holds(kHolds64Bit)) {
    checker.report(rule::xfb_alignment, first_offset->inst, vuid::StandaloneSpirv_Offset_04690,
                   block.id, "a block with 64-bit values", first_offset->value, 8);
  }
  const std::span<const CapturedRange> merged = merge_members(checker, block.id, ranges.span());
  captures.ranges = merged.first(std::min(merged.size(), kComparedRanges));
  return &captures;
}

class Buffers {
 public:
  Buffers(Checker& checker, InterfaceFacts& facts)
      : checker_(checker),
        facts_(facts),
        rows_(checker.scratch),
        buffers_(checker.scratch),
        outputs_(checker.scratch) {}

  void add(InterfaceVariable& variable) {
    const DecorationList decorations = checker_.module.decorations(variable.id);
    const CaptureDestination own = destination_of(decorations);
    const Type& element = *checker_.facts.types[*variable.type].innermost_sized;
    Captures captures{};
    if (StructFacts* block = facts_.structure(element)) {
      if (block->captures == nullptr) block->captures = read_block(checker_, element);
      captures = *block->captures;
    }

    if (const Decorated* offset = decorations.find(Decoration::Offset);
        offset != nullptr && captures.ranges.empty()) {
      const CapturedRange whole = check_capture(checker_, *offset, *variable.type);
      captures = {captures.destination, true, true, checker_.scratch.filled(1, whole)};
    }
    if (captures.needs_buffer && own.buffer == nullptr) {
      report_missing(variable, Decoration::XfbBuffer);
    } else if (captures.needs_stride && own.stride == nullptr) {
      report_missing(variable, Decoration::XfbStride);
    }
    CaptureDestination joined = own;
    join_block(checker_, joined, captures.destination);
    if (joined.buffer == nullptr) return;
    // An output that is not captured belongs to no buffer, whatever default it was given.
    if (captures.ranges.empty()) joined.stream = nullptr;
    join_buffer(joined);
    checker_.spend(captures.ranges.size());
    outputs_.push_if(!captures.ranges.empty(), {joined.buffer->value, captures.ranges, &variable});
  }

  std::span<OutputRanges> outputs() const { return outputs_.span(); }

 private:
  void report_missing(const InterfaceVariable& variable, Decoration kind) {
    if (checker_.vulkan())
      checker_.report(rule::xfb_buffer_missing, variable.inst, vuid::StandaloneSpirv_Offset_04716,
                      variable.id, kind);
  }

  void join_buffer(const CaptureDestination& destination) {
    uint32_t& row = rows_[destination.buffer->value];
    if (row == 0) {
      buffers_.push({});
      row = buffers_.size();
    }
    join_block(checker_, buffers_[row - 1], destination);
  }

  Checker& checker_;
  InterfaceFacts& facts_;
  SparseMap rows_;  // by buffer number, counting from 1
  Vec<CaptureDestination> buffers_;
  Vec<OutputRanges> outputs_;
};

}  // namespace

void check_interface_captures(Checker& checker, InterfaceFacts& facts, const Interface& list) {
  // In the NV form of mesh shaders, Offset lays out task memory.
  if ((stages::kTask | stages::kMesh).has_any(list.entry.model)) return;
  Buffers buffers(checker, facts);
  for (InterfaceVariable* variable : list.variables) {
    if (variable->is_output()) buffers.add(*variable);
  }
  check_overlaps(checker, buffers.outputs());
}

}  // namespace spvet
