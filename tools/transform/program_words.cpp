// A program from the source's words, and back.
#include <algorithm>

#include "engine/cfg/cfg.h"
#include "tools/transform/program.h"

namespace spvet::transform {
namespace {

constexpr size_t kBoundWord = 3;
constexpr uint32_t kMergeWord = 1;
constexpr uint32_t kContinueWord = 2;

// For each block, the first header that names it at `word` of its merge instruction, or kNoNode.
std::span<const Node> find_headers(const Cfg& cfg, uint32_t word, Arena& arena) {
  const std::span<Node> headers = arena.filled(cfg.size(), kNoNode);
  for (Node header = cfg.size(); header-- > 0;) {
    const Inst merge = cfg.merge_inst(header);
    if (word == kContinueWord && !merge.is(Op::LoopMerge)) continue;
    if (const Node named = cfg.node(merge.id(word)); named != kNoNode) headers[named] = header;
  }
  return headers;
}

// Counts as the rule on nesting does, which a test holds it to.
void find_depths(const Cfg& cfg, const Body& body, Arena& arena) {
  const std::span<const Node> merge_of = find_headers(cfg, kMergeWord, arena);
  const std::span<const Node> continue_of = find_headers(cfg, kContinueWord, arena);
  const auto depth = [&](Node node) -> uint32_t& { return body.blocks[node]->nesting_depth; };
  for (Node node = 0; node < cfg.size(); ++node) {
    const Node loop = continue_of[node];
    body.blocks[node]->is_merge_or_continue = merge_of[node] != kNoNode || loop != kNoNode;
    const Node above = cfg.dominators().immediate(node);
    if (above == kNoNode) continue;
    if (loop != kNoNode) {
      depth(node) = depth(loop == node ? above : loop) + 1;
    } else if (merge_of[node] != kNoNode) {
      depth(node) = depth(merge_of[node]);
    } else {
      depth(node) = depth(above) + (cfg.merge_inst(above).exists() ? 1 : 0);
    }
  }
}

void find_edges(const Cfg& cfg, const Body& body) {
  for (BasicBlock* block : body.blocks) {
    block->origin = cfg.dominators().interval(block->node);
    for (const Node target : cfg.successors()[block->node]) {
      block->successors.push_back(body.blocks[target]);
      body.blocks[target]->predecessors.push_back(block);
    }
  }
}

}  // namespace

Program::Program(const Source& source) : source_(source), bound_(source.module().bound) {
  const Module& module = source.module();
  const InstRange globals = module.section(Section::globals);
  const bool has_code = globals.last != module.all_insts().last;
  head_ = has_code ? module.words.first(module.insts.first_word[globals.last]) : module.words;
  tail_ = module.words.subspan(head_.size());

  for (const InstIndex index : globals) {
    const Inst inst = module.inst(index);
    load_value(inst, nullptr);
    if (inst.is(Op::TypeBool)) bool_type_ = module.type(inst.id(1));
    if (inst.is(Op::ConstantTrue, Op::ConstantFalse) && module.decorations(inst.id(2)).empty()) {
      bool_constants_[inst.is(Op::ConstantTrue) ? 1 : 0] = inst.id(2);
    }
  }
  Scratch scratch;
  for (const FunctionIndex index : module.all_functions()) {
    if (!module.functions[index].blocks.empty()) load_function(module.functions[index], scratch);
  }
}

void Program::load_function(const Function& function, Scratch& scratch) {
  const Module& module = source_.module();
  Body& body = bodies_.emplace_back();
  for (const InstIndex index : function.insts) load_value(module.inst(index), &body);
  for (const BlockIndex index : function.blocks) load_block(module.blocks[index], body);
  scratch.run([&] {
    const Cfg cfg(module, function, scratch.arena);
    find_edges(cfg, body);
    find_depths(cfg, body, scratch.arena);
  });
}

void Program::load_block(const Block& block, Body& body) {
  const Module& module = source_.module();
  const Inst terminator = module.inst(block.terminator);
  BasicBlock& loaded = blocks_.emplace_back();
  loaded.body = &body;
  loaded.node = static_cast<Node>(body.blocks.size());
  loaded.preamble = {tail_.data(), module.inst(block.label).data};
  tail_ = {terminator.data + terminator.size, tail_.data() + tail_.size()};
  body.blocks.push_back(&loaded);

  for (const InstIndex index : InstRange{block.label, next(block.terminator)}) {
    const std::span<const uint32_t> words = module.inst(index).words();
    instructions_.push_back({{words.begin(), words.end()}, &loaded, raw(index) - raw(block.label)});
    loaded.instructions.push_back(&instructions_.back());
    note_ids(instructions_.back());
  }
}

void Program::load_value(Inst inst, const Body* body) {
  const Id id = source_.module().result(inst);
  const Traits& traits = source_.traits(id);
  if (traits.is_operand) values_[id] = {&source_.module().result_type(inst), traits, body};
}

std::vector<uint32_t> Program::words() const {
  std::vector<uint32_t> all;
  const auto append = [&](std::span<const uint32_t> more) {
    all.insert(all.end(), more.begin(), more.end());
  };
  append(head_);
  append(added_globals_);
  for (const Body& body : bodies_) {
    for (const BasicBlock* block : body.blocks) {
      append(block->preamble);
      for (const Instruction* instruction : block->instructions) append(instruction->words);
    }
  }
  append(tail_);
  all[kBoundWord] = bound_;
  if (source_.is_byte_swapped()) {
    for (uint32_t& word : all) std::ranges::reverse(std::as_writable_bytes(std::span(&word, 1)));
  }
  return all;
}

}  // namespace spvet::transform
