// Strict rules on the outputs that transform feedback captures.
#include <algorithm>

#include "engine/base/sort.h"
#include "engine/base/sparse_map.h"
#include "passes/checker.h"
#include "passes/interfaces/steps.h"
#include "passes/interfaces/type_sizes.h"

#include "passes/interfaces/captures.rules.inc"

namespace spvet {

struct CapturedRange {
  uint32_t buffer;
  uint64_t first;
  uint64_t end;
  Id owner;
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
    agree(checker, block.buffer, part.buffer, "in the same block,", Vuid{4697});
  if (part.buffer != nullptr && part.buffer->value != block.buffer->value) return;
  agree(checker, block.stride, part.stride, "in the same buffer,", Vuid{4693});
  agree(checker, block.stream, part.stream, "in the same buffer,", Vuid{4694});
}

CapturedRange check_capture(Checker& checker, const Decorated& offset, const Type& type) {
  const TypeSize& size = checker.memo<TypeSizes>()[type];
  const uint32_t alignment = type.holds(kHolds64Bit) ? 8 : 4;
  if (checker.vulkan() && size.holds_small_scalars) {
    checker.report(rule::xfb_type, offset.inst, Vuid{4692}, offset.target, type);
  } else if (checker.vulkan() && offset.value % alignment != 0) {
    checker.report(rule::xfb_alignment, offset.inst, alignment == 8 ? Vuid{4687} : Vuid{4691},
                   offset.target, type, offset.value, alignment);
  }
  return {0, offset.value, uint64_t{offset.value} + size.bytes, offset.target};
}

// Returns the ranges sorted, with those that touch merged. A block's have no buffer yet.
std::span<CapturedRange> check_overlap(Checker& checker, std::span<CapturedRange> ranges) {
  heap_sort(ranges, [](const CapturedRange& a, const CapturedRange& b) {
    if (a.buffer != b.buffer) return a.buffer < b.buffer;
    return a.first != b.first ? a.first < b.first : a.owner < b.owner;
  });
  size_t kept = 0;
  for (const CapturedRange& range : ranges) {
    if (kept == 0 || range.buffer != ranges[kept - 1].buffer ||
        range.first > ranges[kept - 1].end) {
      ranges[kept++] = range;
      continue;
    }
    CapturedRange& last = ranges[kept - 1];
    if (range.first < last.end && checker.vulkan()) {
      checker.report(rule::xfb_overlap, checker.module.def(range.owner), Vuid{4696}, last.owner,
                     range.owner, range.first);
    }
    if (range.end > last.end) last = {last.buffer, last.first, range.end, range.owner};
  }
  return ranges.first(kept);
}

const Captures* read_block(Checker& checker, const Type& block) {
  const Module& module = checker.module;
  Captures& captures = checker.scratch.zeroed<Captures>(1)[0];
  Vec<CapturedRange> ranges(checker.scratch);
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
    checker.report(rule::xfb_alignment, first_offset->inst, Vuid{4690}, block.id,
                   "a block with 64-bit values", first_offset->value, 8);
  }
  const std::span<const CapturedRange> merged = check_overlap(checker, ranges.span());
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
        ranges_(checker.scratch) {}

  void add(const InterfaceVariable& variable) {
    const DecorationList decorations = checker_.module.decorations(variable.id);
    const CaptureDestination own = destination_of(decorations);
    const TypeSize& size = checker_.memo<TypeSizes>()[*variable.type];
    Captures captures{};
    if (StructFacts* block = facts_.structure(*size.innermost)) {
      if (block->captures == nullptr) block->captures = read_block(checker_, *size.innermost);
      captures = *block->captures;
    }
    CapturedRange whole{};
    if (const Decorated* offset = decorations.find(Decoration::Offset);
        offset != nullptr && captures.ranges.empty()) {
      whole = check_capture(checker_, *offset, *variable.type);
      captures = {captures.destination, true, true, {&whole, 1}};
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
    for (const CapturedRange& range : captures.ranges)
      ranges_.push({joined.buffer->value, range.first, range.end, variable.id});
  }

  std::span<CapturedRange> ranges() const { return ranges_.span(); }

 private:
  void report_missing(const InterfaceVariable& variable, Decoration kind) {
    if (checker_.vulkan())
      checker_.report(rule::xfb_buffer_missing, variable.inst, Vuid{4716}, variable.id, kind);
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
  Vec<CapturedRange> ranges_;
};

}  // namespace

void check_interface_captures(Checker& checker, InterfaceFacts& facts, const Interface& list) {
  // In the NV form of mesh shaders, Offset lays out task memory.
  if ((stages::kTask | stages::kMesh).has_any(list.entry.model)) return;
  Buffers buffers(checker, facts);
  for (const InterfaceVariable* variable : list.variables) {
    if (variable->is_output()) buffers.add(*variable);
  }
  check_overlap(checker, buffers.ranges());
}

}  // namespace spvet
