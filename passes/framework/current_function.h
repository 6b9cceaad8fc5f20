// The function and block whose instructions are being checked.
#pragma once

#include "engine/cfg/cfg.h"

namespace spvet {

// At module scope, the function is the sentinel and the node is kNoNode.
class CurrentFunction {
 public:
  CurrentFunction(const Module& module, Arena& scratch) : module_(module), scratch_(scratch) {}

  FunctionIndex index() const { return index_; }
  const Function& function() const { return module_.functions[index_]; }
  Node node() const { return node_; }
  // Only in a function with a body.
  const Cfg& cfg() { return cfg_ != nullptr ? *cfg_ : build_cfg(); }

  void enter(FunctionIndex index) {
    index_ = index;
    cfg_ = nullptr;
  }
  void enter_block(Node node) { node_ = node; }

 private:
  const Cfg& build_cfg();

  const Module& module_;
  Arena& scratch_;
  FunctionIndex index_ = FunctionIndex::none;
  Node node_ = kNoNode;
  const Cfg* cfg_ = nullptr;
};

}  // namespace spvet
