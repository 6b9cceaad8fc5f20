// What the steps so far have established.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <span>
#include <vector>

#include "tools/transform/program.h"

namespace spvet::transform {

// Synonyms have one type, and one value wherever both are available. That holds in loops too: each
// is the same function of source values that dominate it, and so was computed after they last were.
// For that reason, nothing is ever inferred from the source's own phis.
class Facts {
 public:
  struct Equation {
    Id result;
    Op opcode;
    Id left;
    Id right;  // none for one operand
  };

  // An id is its own synonym.
  bool are_synonyms(Id first, Id second) const;
  // With `id` among them, oldest first; empty if no fact mentions it.
  std::span<const Id> synonyms(Id id) const;
  // The ids that have joined an older synonym, in order.
  std::span<const Id> joined() const { return joined_; }
  std::span<const Equation> equations() const { return equations_; }
  bool is_dead(Id label) const { return dead_blocks_.contains(label); }

  void add_synonym(Id fresh, Id of);
  // Also adds the synonym that it yields, if any.
  void add_equation(const Program& program, const Equation& equation);
  void add_dead_block(Id label) { dead_blocks_.insert(label); }

 private:
  struct Class {
    std::vector<Id> members;
    std::vector<Equation> equations;  // those whose result is a member
  };

  Class& class_of(Id id);
  Id undone_operand(const Program& program, const Equation& outer, const Equation& inner,
                    bool is_left) const;

  std::deque<Class> classes_;
  // Ordered, as the tables of Program are.
  std::map<Id, Class*> class_by_id_;
  std::vector<Id> joined_;
  std::vector<Equation> equations_;
  std::set<Id> dead_blocks_;
};

}  // namespace spvet::transform
