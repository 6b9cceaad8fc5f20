// Each stage's inputs against the outputs of the stage before it.
#include <algorithm>
#include <bit>
#include <tuple>

#include "passes/pipeline/on_devices.h"

#include "passes/pipeline/matching.rules.inc"

namespace spvet::pipeline {
namespace {

constexpr uint32_t kStagesInOrder[] = {
    kVertex, kTessellationControl, kTessellationEvaluation, kGeometry, kMesh, kFragment};
constexpr uint32_t kInOneLocation = 0xF;
constexpr const char* kOutputNote = "that output is declared here";

struct Cell {
  uint32_t location;
  uint32_t component;
};

void write(const TextWriter& out, const Cell& cell) {
  out << "location " << cell.location << ", component " << cell.component;
}

// The members of a stage's built-in block, in order.
struct BuiltInBlock {
  std::span<const Port> members;

  explicit BuiltInBlock(std::span<const Port> ports) {
    const auto is_member = [](const Port& port) {
      return port.is(Port::kBuiltIn) && port.is(Port::kMember);
    };
    const auto first = std::ranges::find_if(ports, is_member);
    members = {first, std::find_if(first, ports.end(),
                                   [&](const Port& port) { return port.inst != first->inst; })};
  }
};

void write(const TextWriter& out, const BuiltInBlock& block) {
  constexpr size_t kMostNamed = 16;
  for (size_t index = 0; index < std::min(block.members.size(), kMostNamed); ++index)
    (out << (index == 0 ? "{" : ", "))
        .enumerant(OperandKind::BuiltIn, block.members[index].location);
  out << (block.members.size() > kMostNamed ? ", ...}" : "}");
}

bool is_integer(uint8_t scalar) { return (scalar & kIntBits) != 0; }
bool is_composite(std::span<const TypePart> type) {
  return !type.empty() && is_one_of(type[0].opcode, Op::TypeArray, Op::TypeMatrix, Op::TypeStruct);
}

class Matcher {
 public:
  Matcher(PipelineChecker& checker, const Shader& producer, const Shader& consumer)
      : checker_(checker),
        producer_(producer),
        consumer_(consumer),
        outputs_(producer[producer.entry->outputs.ports]),
        inputs_(consumer[consumer.entry->inputs.ports]),
        meetings_(checker.arena.zeroed<Meeting>(inputs_.size())),
        is_read_(checker.arena.zeroed<bool>(outputs_.size())) {}

  void check_locations() {
    const std::span<const Slot> written = producer_[producer_.entry->outputs.slots];
    auto first = written.begin();
    for (const Slot& read : consumer_[consumer_.entry->inputs.slots]) {
      while (first != written.end() && first->location < read.location) ++first;
      if (read.port < inputs_.size()) meet(read, {first, written.end()});
    }
    for (size_t index = 0; index < inputs_.size(); ++index) {
      if (inputs_[index].is(Port::kBuiltIn)) continue;
      if (inputs_[index].location >= Slot::kLocations) meet_whole(inputs_[index], meetings_[index]);
      judge(inputs_[index], meetings_[index]);
    }
  }

  void check_unread() const {
    for (size_t index = 0; index < outputs_.size(); ++index) {
      const Port& output = outputs_[index];
      if (is_read_[index] || output.is(Port::kBuiltIn | Port::kCaptured)) continue;
      checker_.report(rule::output_unread, Vuid::none, producer_.at(output.inst),
                      named_output(output), consumer_);
    }
  }

  void check_builtin_blocks() const {
    const BuiltInBlock given(outputs_);
    const BuiltInBlock taken(inputs_);
    if (given.members.empty() || taken.members.empty() ||
        std::ranges::equal(given.members, taken.members, {}, &Port::location, &Port::location)) {
      return;
    }
    checker_.report(rule::builtin_block_mismatch, vuid::RuntimeSpirv_OpVariable_08746,
                    sides(taken.members[0], given.members[0]), consumer_, taken, producer_, given);
  }

  void check_primitive_id() const {
    if (!is_one_of(producer_.bit, kGeometry, kMesh) || checker_.kind != Kind::graphics) return;
    const Port* read = consumer_.find_builtin(consumer_.entry->inputs, BuiltIn::PrimitiveId);
    const Port* written = producer_.find_builtin(producer_.entry->outputs, BuiltIn::PrimitiveId);
    if (read == nullptr || !read->is(Port::kUsed) || written != nullptr) return;
    checker_.report(rule::primitive_id_unwritten,
                    producer_.bit == kMesh ? vuid::VkGraphicsPipelineCreateInfo_PrimitiveId_06264
                                           : vuid::VkGraphicsPipelineCreateInfo_pStages_00740,
                    {consumer_.at(read->inst), producer_.site(), "this is {0}"}, producer_);
  }

 private:
  // What an input finds in the slots that it takes.
  struct Meeting {
    const Port* output;        // the first
    const Port* other_scalar;  // the first of another kind or width
    bool has_gap;
    Cell gap;  // the first
  };

  // In a valid module, a patch may share a component with an output that is none.
  void meet(const Slot& read, std::span<const Slot> candidates) {
    constexpr size_t kMostAtOneLocation = 8;
    Meeting& meeting = meetings_[read.port];
    bool differs = false;
    uint32_t missing = read.components & kInOneLocation;
    for (const bool wants_alike : {true, false}) {
      for (const Slot& slot : candidates.first(std::min(candidates.size(), kMostAtOneLocation))) {
        if (slot.location != read.location) break;
        if ((slot.components & missing) == 0 || slot.port >= outputs_.size()) continue;
        const Port& output = outputs_[slot.port];
        if (wants_alike && output.is(Port::kPatch) != inputs_[read.port].is(Port::kPatch)) continue;
        missing &= ~uint32_t{slot.components};
        is_read_[slot.port] = true;
        if (meeting.output == nullptr) meeting.output = &output;
        differs |= slot.width != read.width || is_integer(slot.scalar) != is_integer(read.scalar);
        if (differs && meeting.other_scalar == nullptr) meeting.other_scalar = &output;
      }
      if (missing == 0) return;
    }
    // One finding is enough for a location.
    if (differs || meeting.has_gap) return;
    meeting.has_gap = true;
    meeting.gap = {read.location, static_cast<uint32_t>(std::countr_zero(missing))};
  }

  void meet_whole(const Port& input, Meeting& meeting) {
    const auto place_of = [](const Port& port) {
      return std::tuple(port.is(Port::kBuiltIn), port.location, port.component);
    };
    const auto found = std::ranges::lower_bound(outputs_, place_of(input), {}, place_of);
    if (found == outputs_.end() || place_of(*found) != place_of(input)) {
      meeting = {.has_gap = true, .gap = {input.location, input.component}};
      return;
    }
    meeting.output = &*found;
    is_read_[static_cast<size_t>(found - outputs_.begin())] = true;
  }

  void judge(const Port& input, const Meeting& meeting) const {
    if (meeting.other_scalar != nullptr)
      report_types(rule::input_type_mismatch, input, *meeting.other_scalar);
    if (meeting.has_gap) report_gap(input, meeting);
    if (meeting.output == nullptr || meeting.other_scalar != nullptr) return;
    const Port& output = *meeting.output;
    const bool has_primitives = producer_.entry->model == ExecutionModel::MeshEXT;
    const uint32_t unlike =
        (input.flags ^ output.flags) & (has_primitives ? Port::kPerPrimitive : Port::kPatch);
    if (unlike != 0 && (has_primitives || producer_.bit == kTessellationControl)) {
      checker_.report(rule::input_decoration_mismatch, vuid::RuntimeSpirv_OpVariable_08746,
                      sides(input, output), named_input(input), named_output(output),
                      has_primitives ? "per primitive" : "per patch");
    } else if (!meeting.has_gap) {
      compare_types(input, output);
    }
  }

  // Their components agree.
  void compare_types(const Port& input, const Port& output) const {
    const std::span<const TypePart> read = consumer_[input.type];
    const std::span<const TypePart> written = producer_[output.type];
    const bool starts_alike =
        input.location == output.location && input.component == output.component;
    const bool is_alike = std::ranges::equal(read, written);
    if (starts_alike && is_alike && input.is(Port::kMember) == output.is(Port::kMember)) return;
    const auto is_vector = [](std::span<const TypePart> type) {
      return type.size() == 2 && type[0].opcode == Op::TypeVector;
    };
    if (is_vector(read) && is_vector(written) && read[0].count < written[0].count) {
      checker_.for_each_device([&](const Device& on) {
        expect_feature(checker_, on, Key::maintenance4, vuid::RuntimeSpirv_maintenance4_06817,
                       sides(input, output),
                       Then{named_input(input), ", which is shorter than ", named_output(output)});
      });
      if (starts_alike && read[1] == written[1]) return;
    }
    const bool is_repacked = is_alike || !starts_alike || !has_other_levels(input, output);
    report_types(is_repacked ? rule::input_packing : rule::input_type_mismatch, input, output);
  }

  // Whether two unlike types differ in more than how scalars and vectors are gathered.
  bool has_other_levels(const Port& input, const Port& output) const {
    const auto is_plain = [](std::span<const TypePart> type) { return !is_composite(type); };
    const auto is_sequence = [](std::span<const TypePart> type) {
      return is_composite(type) && type[0].opcode != Op::TypeStruct && type[0].count > 1;
    };
    const std::span<const TypePart> read = consumer_[input.type];
    const std::span<const TypePart> written = producer_[output.type];
    if (is_plain(read)) return !is_plain(written) && !is_sequence(written);
    return !is_plain(written) || !is_sequence(read);
  }

  void report_gap(const Port& input, const Meeting& meeting) const {
    const Sides both = meeting.output != nullptr
                           ? Sides{consumer_.at(input.inst), producer_.at(meeting.output->inst),
                                   "{3} covers only a part"}
                           : Sides{consumer_.at(input.inst), producer_.site(), "this is {2}"};
    checker_.report(rule::input_unwritten, vuid::RuntimeSpirv_OpEntryPoint_08743, both,
                    named_input(input), meeting.gap, producer_,
                    named_output(meeting.output != nullptr ? *meeting.output : input));
  }

  void report_types(const Rule& rule, const Port& input, const Port& output) const {
    checker_.report(rule, vuid::RuntimeSpirv_OpEntryPoint_07754, sides(input, output),
                    named_input(input), named_output(output));
  }

  Sides sides(const Port& input, const Port& output) const {
    return {consumer_.at(input.inst), producer_.at(output.inst), kOutputNote};
  }
  PortOf named_input(const Port& port) const { return {consumer_, "input", port}; }
  PortOf named_output(const Port& port) const { return {producer_, "output", port}; }

  PipelineChecker& checker_;
  const Shader& producer_;
  const Shader& consumer_;
  std::span<const Port> outputs_;
  std::span<const Port> inputs_;
  std::span<Meeting> meetings_;  // by input
  std::span<bool> is_read_;      // by output
};

// Where a stage is missing or too many, that is the one finding.
bool can_match(const Shader& producer, const Shader& consumer) {
  return producer.entry != nullptr && consumer.entry != nullptr && consumer.bit != kMesh &&
         (producer.bit == kTessellationControl) == (consumer.bit == kTessellationEvaluation) &&
         !producer.has(Trait::passthrough);
}

}  // namespace

void check_adjacent_stages(PipelineChecker& checker) {
  if (!checker.draws() || std::ranges::count(checker.shaders, 0U, &Shader::bit) != 0) return;
  const Shader* producer = nullptr;
  for (const uint32_t bit : kStagesInOrder) {
    const Shader* consumer = checker.find(bit);
    if (consumer == nullptr) continue;
    if (producer != nullptr && can_match(*producer, *consumer)) {
      Matcher matcher(checker, *producer, *consumer);
      matcher.check_locations();
      if (checker.wants(rule::output_unread)) matcher.check_unread();
      bit == kFragment ? matcher.check_primitive_id() : matcher.check_builtin_blocks();
    }
    producer = consumer;
  }
}

}  // namespace spvet::pipeline
