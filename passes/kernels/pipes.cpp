// The access qualifiers of pipes, and the storage of their packets.
#include "passes/framework/checker.h"

#include "passes/kernels/pipes.rules.inc"

namespace spvet {
namespace {

void check_access(Checker& checker, Inst inst, AccessQualifier wanted, AccessQualifier alternative,
                  Arg description) {
  const bool has_scope = inst.is(Op::GroupReserveReadPipePackets, Op::GroupReserveWritePipePackets,
                                 Op::GroupCommitReadPipe, Op::GroupCommitWritePipe);
  const uint32_t word = (checker.module.result(inst) == Id::none ? 1U : 3U) + (has_scope ? 1U : 0U);
  const Type& pipe = checker.type_of(inst, word);
  if (!pipe.is(Op::TypePipe)) return;
  const auto access = checker.module.inst(pipe.inst).as<AccessQualifier>(2);
  if (!is_one_of(access, wanted, alternative)) {
    checker.report(rule::pipe_access, inst, inst.id(word), access, description);
  }
}

void check_access(Checker& checker, Inst inst, AccessQualifier wanted) {
  check_access(checker, inst, wanted, wanted, wanted);
}

}  // namespace

void check_pipe_reader(Checker& checker, Inst inst) {
  check_access(checker, inst, AccessQualifier::ReadOnly);
}

void check_pipe_writer(Checker& checker, Inst inst) {
  check_access(checker, inst, AccessQualifier::WriteOnly);
}

void check_pipe_query(Checker& checker, Inst inst) {
  check_access(checker, inst, AccessQualifier::ReadOnly, AccessQualifier::WriteOnly,
               "ReadOnly or WriteOnly");
}

void check_packet_pointer(Checker& checker, Inst inst) {
  const uint32_t word = inst.is(Op::ReadPipe, Op::WritePipe) ? 4 : 6;
  const Type& pointer = checker.type_of(inst, word);
  if (pointer.is(Op::TypePointer) && pointer.storage != StorageClass::Generic) {
    checker.wrong_operand(inst, word, "a pointer into Generic storage");
  }
}

}  // namespace spvet
