// The limits on vertex streams, and on the outputs that transform feedback captures.
#include <algorithm>
#include <tuple>

#include "engine/base/sort.h"
#include "passes/framework/devices.h"

#include "passes/device/transform_feedback.rules.inc"

namespace spvet {
namespace {

constexpr Requirement feedback_limit(Vuid vuid, const char* what, Key limit) {
  return {&rule::device_limit, vuid, Test::at_most, what, {limit}, {Key::transformFeedback_EXT}};
}

constexpr Requirement kFeedbackBufferBytes = feedback_limit(
    vuid::RuntimeSpirv_Offset_06308, "bytes per vertex in a transform feedback buffer",
    Key::maxTransformFeedbackBufferDataSize_EXT);
constexpr Requirement kFeedbackStreamBytes = feedback_limit(
    vuid::RuntimeSpirv_XfbBuffer_06309, "bytes per vertex in the buffers of one stream",
    Key::maxTransformFeedbackStreamDataSize_EXT);
constexpr Requirement kEmittedStreams =
    feedback_limit(vuid::RuntimeSpirv_OpEmitStreamVertex_06310, "vertex streams",
                   Key::maxTransformFeedbackStreams_EXT);
constexpr Requirement kDecoratedStreams = feedback_limit(
    vuid::RuntimeSpirv_Stream_06312, "vertex streams", Key::maxTransformFeedbackStreams_EXT);
constexpr Requirement kFeedbackStride =
    feedback_limit(vuid::RuntimeSpirv_XfbStride_06313, "bytes of transform feedback stride",
                   Key::maxTransformFeedbackBufferDataStride_EXT);

// Where a variable or a member is captured. A member inherits from its variable.
struct FeedbackTarget {
  const Decorated* buffer = nullptr;
  const Decorated* stream = nullptr;

  FeedbackTarget with(DecorationList decorations) const {
    const Decorated* own_buffer = decorations.find(Decoration::XfbBuffer);
    const Decorated* own_stream = decorations.find(Decoration::Stream);
    return {own_buffer != nullptr ? own_buffer : buffer,
            own_stream != nullptr ? own_stream : stream};
  }
};

class CapturedOutputs {
 public:
  explicit CapturedOutputs(Checker& checker) : checker_(checker), captures_(checker.scratch) {}

  void add_variable(Inst variable) {
    const Module& module = checker_.module;
    const DecorationList own = module.decorations(variable.id(2));
    const FeedbackTarget target = FeedbackTarget().with(own);
    const Type& type = data_type(module, variable);
    const Type& block = checker_.facts.types.innermost(type);
    if (!block.is_struct() || !module.any_member_has(block.id, Decoration::Offset)) {
      add(variable, target, own, type, 1);
      return;
    }
    // Each element of an array of blocks goes to the next buffer.
    const uint32_t buffers = type.is_array() ? std::min(known_length(type), kMostBuffers) : 1;
    checker_.spend(uint64_t{block.count} * buffers);
    for (uint32_t index = 0; index < block.count; ++index) {
      const DecorationList decorations = module.member_decorations(block.id, index);
      add(variable, target.with(decorations), decorations, module.member(block, index), buffers);
    }
  }

  void add_needs(Needs& needs) {
    // The first of each buffer is then the one that ends last.
    heap_sort(captures_.span(), std::ranges::greater(), [](const Capture& capture) {
      return std::tuple(capture.stream, capture.buffer, capture.end, capture.variable);
    });
    const Capture* last = nullptr;
    int64_t stream_bytes = 0;
    for (const Capture& capture : captures_) {
      const bool is_same_stream = last != nullptr && last->stream == capture.stream;
      if (is_same_stream && last->buffer == capture.buffer) continue;
      stream_bytes = (is_same_stream ? stream_bytes : 0) + capture.end;
      needs.add(kFeedbackBufferBytes, capture.variable, capture.end);
      needs.add(kFeedbackStreamBytes, capture.variable, stream_bytes);
      last = &capture;
    }
  }

 private:
  static constexpr uint32_t kMostBuffers = 8;  // of one array; devices have 4

  struct Capture {
    uint32_t stream;
    uint32_t buffer;
    int64_t end;  // in bytes
    InstIndex variable;
  };

  void add(Inst variable, FeedbackTarget target, DecorationList decorations, const Type& type,
           uint32_t buffers) {
    const Decorated* offset = decorations.find(Decoration::Offset);
    if (offset == nullptr || target.buffer == nullptr) return;
    const uint32_t stream = target.stream != nullptr ? target.stream->value : 0;
    const int64_t end = int64_t{offset->value} + checker_.facts.types.interface_size(type).bytes;
    for (uint32_t element = 0; element < buffers; ++element) {
      captures_.push({stream, target.buffer->value + element, end, variable.index});
    }
  }

  Checker& checker_;
  Vec<Capture> captures_;
};

}  // namespace

void find_stream_instruction_needs(Checker& checker, Needs& needs) {
  for_each_instruction(
      checker.module, Section::functions,
      [](Op opcode) { return is_one_of(opcode, Op::EmitStreamVertex, Op::EndStreamPrimitive); },
      [&](Inst inst) {
        const uint64_t stream = checker.module.constant_value(inst.id(1)).value_or(0);
        needs.add(kEmittedStreams, inst,
                  static_cast<int64_t>(std::min<uint64_t>(stream, UINT32_MAX)) + 1);
      });
}

void find_stream_decoration_needs(Checker& checker, Needs& needs) {
  for (const Decorated& decorated : checker.module.decoration_table.rows) {
    if (decorated.kind == Decoration::Stream)
      needs.add(kDecoratedStreams, decorated.inst, int64_t{decorated.value} + 1);
    if (decorated.kind == Decoration::XfbStride)
      needs.add(kFeedbackStride, decorated.inst, decorated.value);
  }
}

void find_capture_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const Arena::Mark mark = checker.scratch.mark();
  CapturedOutputs outputs(checker);
  for (const uint32_t listed : entry.interface()) {
    const Inst variable = checker.module.def(Id{listed});
    if (variable.as<StorageClass>(3) == StorageClass::Output) outputs.add_variable(variable);
  }
  outputs.add_needs(needs);
  checker.scratch.rewind(mark);
}

}  // namespace spvet
