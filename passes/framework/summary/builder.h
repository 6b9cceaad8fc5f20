// The tables of a summary while they grow, and the steps that fill them.
#pragma once

#include <tuple>

#include "engine/analysis/memory_sizes.h"
#include "engine/pipeline/summary.h"
#include "passes/framework/entry_facts.h"

namespace spvet::pipeline {

class SummaryBuilder {
 public:
  explicit SummaryBuilder(Checker& its_checker);

  Checker& checker;
  const Module& module;

  template <class Row>
  Vec<Row>& table() {
    return std::get<Vec<Row>>(tables_);
  }
  template <class Row>
  void add(const Row& row) {
    charge(sizeof row);
    table<Row>().push(row);
  }
  template <class Row>
  Run<Row> rows_since(uint32_t first) {
    return {first, table<Row>().size() - first};
  }

  // Entry points that share much can make a summary outgrow its module, so there is a limit. A loop
  // that the module does not bound must charge for its steps and end there.
  void charge(uint64_t bytes);
  bool is_too_large() const { return charged_ > most_bytes_; }

  InstIndex cite(InstIndex inst);
  Name add_text(std::string_view text);
  Name name_of(Id id, uint32_t member = Decorated::kNoMember);
  Run<TypePart> parts_of(const Type& type);
  const MemorySize& size_of(const Type& type);

  Summary finish();

 private:
  struct Naming {
    Id id;
    uint32_t member;
    InstIndex inst;
    Name name;  // once it is used
  };

  std::tuple<Vec<Entry>, Vec<Port>, Vec<Slot>, Vec<TypePart>, Vec<Descriptor>, Vec<Field>,
             Vec<SpecConstant>, Vec<InstIndex>, Vec<char>>
      tables_;
  Vec<Naming> namings_;  // sorted
  Column<TypeIndex, Run<TypePart>> types_;
  Vec<const Type*> unwritten_;
  MemorySizes sizes_;
  uint64_t charged_ = 0;
  const uint64_t most_bytes_;
};

// Without its element or members.
TypePart part_of(const Type& type);

void add_ports(SummaryBuilder& builder, EntryFacts& facts, Entry& entry);
void add_resources(SummaryBuilder& builder, EntryFacts& facts, Entry& entry);
void add_traits(SummaryBuilder& builder, EntryFacts& facts, Entry& entry);

}  // namespace spvet::pipeline
