#include "engine/diagnostics/cause_text.h"

#include <algorithm>

#include "engine/analysis/specialization.h"
#include "engine/diagnostics/text_writer.h"

namespace spvet {
namespace {

Causes causes_of(const Module& module, const ValueCauses& traced, const Diagnostic& diagnostic) {
  const Inst inst = module.inst(diagnostic.inst);
  if (!diagnostic.is_specialized) {
    // Of a device's findings, those on an amount. An entry point lists unrelated variables too.
    const bool is_amount = diagnostic.device != Diagnostic::kEveryDevice &&
                           diagnostic.args[0].kind == Arg::Kind::grouped;
    if (!is_amount || inst.is(Op::EntryPoint)) return {};
    // One variable stands for the sum.
    const bool is_shared = inst.is(Op::Variable, Op::UntypedVariableKHR) &&
                           inst.as<StorageClass>(3) == StorageClass::Workgroup;
    return is_shared ? traced.of_shared_memory() : traced.of(inst);
  }
  Causes causes;
  for (const Arg& arg : diagnostic.args) {
    const auto number = static_cast<uint32_t>(arg.number);
    if (is_one_of(arg.kind, Arg::Kind::id, Arg::Kind::type)) causes.add(traced.of(Id{number}));
  }
  if (causes.size() == 0 || !inst.is(Op::EntryPoint)) causes.add(traced.of(inst));
  return causes.size() != 0 ? causes : traced.of_module();
}

bool is_identifier(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_' || letter == '.';
  });
}

void write_cause_name(const Module& module, Id id, std::string_view name, const TextWriter& out) {
  if (const Decorated* spec_id = module.find_decoration(id, Decoration::SpecId)) {
    out << "SpecId " << spec_id->value;
    if (is_identifier(name)) out << " (" << name << ")";
  } else if (is_identifier(name)) {
    out << name;
  } else {
    out << id;
  }
}

void write_cause_value(const Module& module, Id id, const TextWriter& out) {
  const Type& type = module.type_of(id);
  const uint64_t bits = module.constant_value(id).value_or(0);
  const int64_t number =
      type.scalar == kSignedBit ? module.fixed_signed_integer(id).value_or(0) : 0;
  if (type.scalar == kBoolBit) {
    out << (bits != 0 ? "true" : "false");
  } else if (number < 0) {
    out << "-" << 0 - static_cast<uint64_t>(number);
  } else {
    out << bits;
  }
}

}  // namespace

void render_causes(const Module& module, const Diagnostic& diagnostic, const MessageSink& sink) {
  const Specialization* specialization = module.constants.specialization();
  if (specialization == nullptr) return;
  const TextWriter out(sink);
  const Causes causes = causes_of(module, specialization->causes(), diagnostic);
  if (causes.size() == 0) {
    if (diagnostic.is_specialized) out << "after specialization, ";
    return;
  }
  out << "with ";
  for (uint32_t position = 0; position < causes.size(); ++position) {
    const bool is_last = position + 1 == causes.size() && !causes.has_more();
    if (position != 0) out << (is_last ? " and " : ", ");
    const InstIndex constant = causes.constant(position);
    write_cause_name(module, module.result(constant), specialization->causes().name(constant), out);
    out << " = ";
    write_cause_value(module, module.result(constant), out);
    if (causes.is_default(position)) out << " by default";
  }
  out << (causes.has_more() ? " and others, " : ", ");
}

}  // namespace spvet
