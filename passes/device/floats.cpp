// Float controls, fast math and fused multiply-add, which a device allows width by width.
#include "passes/framework/devices.h"

#include "passes/device/floats.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kFloatWidths[] = {16, 32, 64};
using ByFloatWidth = Requirement[std::size(kFloatWidths)];

constexpr Requirement float_need(Vuid vuid, Key key, const char* what) {
  return {&rule::device_feature, vuid, Test::any_of, what, {key}};
}

constexpr Requirement as_strict_float_need(Requirement requirement) {
  requirement.rule = &rule::device_feature_strict;
  return requirement;
}

struct FloatModeRow {
  ExecutionMode mode;
  ByFloatWidth requirements;
};

constexpr FloatModeRow kFloatModes[] = {
    {ExecutionMode::SignedZeroInfNanPreserve,
     {
         float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat16_06293,
                    Key::shaderSignedZeroInfNanPreserveFloat16,
                    "SignedZeroInfNanPreserve on 16-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat32_06294,
                    Key::shaderSignedZeroInfNanPreserveFloat32,
                    "SignedZeroInfNanPreserve on 32-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat64_06295,
                    Key::shaderSignedZeroInfNanPreserveFloat64,
                    "SignedZeroInfNanPreserve on 64-bit floats"),
     }},
    {ExecutionMode::DenormPreserve,
     {
         float_need(vuid::RuntimeSpirv_shaderDenormPreserveFloat16_06296,
                    Key::shaderDenormPreserveFloat16, "DenormPreserve on 16-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderDenormPreserveFloat32_06297,
                    Key::shaderDenormPreserveFloat32, "DenormPreserve on 32-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderDenormPreserveFloat64_06298,
                    Key::shaderDenormPreserveFloat64, "DenormPreserve on 64-bit floats"),
     }},
    {ExecutionMode::DenormFlushToZero,
     {
         float_need(vuid::RuntimeSpirv_shaderDenormFlushToZeroFloat16_06299,
                    Key::shaderDenormFlushToZeroFloat16, "DenormFlushToZero on 16-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderDenormFlushToZeroFloat32_06300,
                    Key::shaderDenormFlushToZeroFloat32, "DenormFlushToZero on 32-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderDenormFlushToZeroFloat64_06301,
                    Key::shaderDenormFlushToZeroFloat64, "DenormFlushToZero on 64-bit floats"),
     }},
    {ExecutionMode::RoundingModeRTE,
     {
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTEFloat16_06302,
                    Key::shaderRoundingModeRTEFloat16, "RoundingModeRTE on 16-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTEFloat32_06303,
                    Key::shaderRoundingModeRTEFloat32, "RoundingModeRTE on 32-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTEFloat64_06304,
                    Key::shaderRoundingModeRTEFloat64, "RoundingModeRTE on 64-bit floats"),
     }},
    {ExecutionMode::RoundingModeRTZ,
     {
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTZFloat16_06305,
                    Key::shaderRoundingModeRTZFloat16, "RoundingModeRTZ on 16-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTZFloat32_06306,
                    Key::shaderRoundingModeRTZFloat32, "RoundingModeRTZ on 32-bit floats"),
         float_need(vuid::RuntimeSpirv_shaderRoundingModeRTZFloat64_06307,
                    Key::shaderRoundingModeRTZFloat64, "RoundingModeRTZ on 64-bit floats"),
     }},
};

constexpr ByFloatWidth kFastMathDefaults = {
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat16_09559,
               Key::shaderSignedZeroInfNanPreserveFloat16,
               "an FPFastMathDefault on 16-bit floats without all of NSZ, NotInf and NotNaN"),
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat32_09561,
               Key::shaderSignedZeroInfNanPreserveFloat32,
               "an FPFastMathDefault on 32-bit floats without all of NSZ, NotInf and NotNaN"),
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat64_09563,
               Key::shaderSignedZeroInfNanPreserveFloat64,
               "an FPFastMathDefault on 64-bit floats without all of NSZ, NotInf and NotNaN"),
};

constexpr ByFloatWidth kFastMathScalarResults = {
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat16_09560,
               Key::shaderSignedZeroInfNanPreserveFloat16,
               "an FPFastMathMode on 16-bit floats without all of NSZ, NotInf and NotNaN"),
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat32_09562,
               Key::shaderSignedZeroInfNanPreserveFloat32,
               "an FPFastMathMode on 32-bit floats without all of NSZ, NotInf and NotNaN"),
    float_need(vuid::RuntimeSpirv_shaderSignedZeroInfNanPreserveFloat64_09564,
               Key::shaderSignedZeroInfNanPreserveFloat64,
               "an FPFastMathMode on 64-bit floats without all of NSZ, NotInf and NotNaN"),
};

// Khronos' layer looks neither at operands nor into vectors and other composites.
constexpr ByFloatWidth kFastMathOtherFloats = {
    as_strict_float_need(kFastMathScalarResults[0]),
    as_strict_float_need(kFastMathScalarResults[1]),
    as_strict_float_need(kFastMathScalarResults[2]),
};

constexpr ByFloatWidth kFusedMultiplyAdds = {
    float_need(vuid::RuntimeSpirv_shaderFmaFloat16_10977, Key::shaderFmaFloat16_KHR,
               "OpFmaKHR on 16-bit floats"),
    float_need(vuid::RuntimeSpirv_shaderFmaFloat32_10978, Key::shaderFmaFloat32_KHR,
               "OpFmaKHR on 32-bit floats"),
    float_need(vuid::RuntimeSpirv_shaderFmaFloat64_10979, Key::shaderFmaFloat64_KHR,
               "OpFmaKHR on 64-bit floats"),
};

// Two modes that exclude each other on one width.
struct RivalFloatModes {
  ExecutionMode modes[2];
  Requirement if_only_32;  // the property's value for 32_BIT_ONLY is 0
  Requirement otherwise;
};

constexpr RivalFloatModes rival_float_modes(ExecutionMode first, ExecutionMode second, Key key,
                                            Vuid if_only_32, Vuid otherwise, const char* what) {
  return {{first, second},
          {&rule::device_float_controls, if_only_32, Test::independence, what, {key}, {}, {key}},
          {&rule::device_float_controls, otherwise, Test::independence, what, {key}, {key}}};
}

constexpr RivalFloatModes kRivalFloatModes[] = {
    rival_float_modes(ExecutionMode::DenormPreserve, ExecutionMode::DenormFlushToZero,
                      Key::denormBehaviorIndependence,
                      vuid::RuntimeSpirv_denormBehaviorIndependence_06289,
                      vuid::RuntimeSpirv_denormBehaviorIndependence_06290, "modes for denormals"),
    rival_float_modes(ExecutionMode::RoundingModeRTE, ExecutionMode::RoundingModeRTZ,
                      Key::roundingModeIndependence,
                      vuid::RuntimeSpirv_roundingModeIndependence_06291,
                      vuid::RuntimeSpirv_roundingModeIndependence_06292, "rounding modes"),
};

// A set of widths is their sum, as each is a power of two.
uint32_t as_float_widths(uint32_t width) { return is_one_of(width, 16U, 32U, 64U) ? width : 0; }

void add_by_float_width(Needs& needs, const ByFloatWidth& requirements, uint32_t widths,
                        Inst cause) {
  for (size_t place = 0; place < std::size(kFloatWidths); ++place) {
    if ((widths & kFloatWidths[place]) != 0) needs.add(requirements[place], cause);
  }
}

bool keeps_special_floats(uint64_t fast_math_flags) {
  using enum FPFastMathMode;
  constexpr uint32_t kWaivers = raw(NSZ) | raw(NotInf) | raw(NotNaN);
  return (fast_math_flags & kWaivers) != kWaivers;
}

// Of the floats that each type is or holds by value.
Column<TypeIndex, uint32_t> held_float_widths(const Module& module, Arena& arena) {
  Column<TypeIndex, uint32_t> widths{arena.zeroed<uint32_t>(module.types.cells.size())};
  for (const Type& type : module.all_types()) {
    uint32_t& held = widths[module.index_of(type)];
    if (type.scalar == kFloatBit) held = as_float_widths(type.width);
    if (type.is_array()) held = widths[module.index_of(type.element())];
    for (uint32_t index = 0; type.is_struct() && index < type.count; ++index)
      held |= widths[module.index_of(module.member(type, index))];
  }
  return widths;
}

// A width without a mode takes whatever the device does, so it differs from none.
void compare_rival_float_modes(const Module& module, const Function& function,
                               const RivalFloatModes& rivals, Needs& needs) {
  uint32_t widths[2] = {};
  for (const InstIndex index : function.modes) {
    const Inst inst = module.inst(index);
    const auto mode = inst.as<ExecutionMode>(2);
    const uint32_t width = as_float_widths(inst.word(3));
    if (width == 0 || !is_one_of(mode, rivals.modes[0], rivals.modes[1])) continue;
    const size_t side = mode == rivals.modes[0] ? 0 : 1;
    widths[side] |= width;
    const uint32_t unlike = widths[1 - side] & ~width;
    if (unlike == 0) continue;
    const int64_t rank = width == 32 || unlike == 32 ? 1 : 2;
    needs.add(rivals.if_only_32, inst, rank);
    needs.add(rivals.otherwise, inst, rank);
  }
}

}  // namespace

void find_float_mode_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for (const InstIndex index : module.section(Section::execution_modes)) {
    const Inst inst = module.inst(index);
    if (!inst.is(Op::ExecutionMode, Op::ExecutionModeId)) continue;
    const auto mode = inst.as<ExecutionMode>(2);
    for (const FloatModeRow& row : kFloatModes) {
      if (row.mode == mode)
        add_by_float_width(needs, row.requirements, as_float_widths(inst.word(3)), inst);
    }
    if (mode == ExecutionMode::FPFastMathDefault &&
        keeps_special_floats(module.constant_value(inst.id(4)).value_or(0))) {
      add_by_float_width(needs, kFastMathDefaults, as_float_widths(module.type(inst.id(3)).width),
                         inst);
    }
  }
}

void find_float_independence_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  checker.spend(entry.function().modes.size());
  for (const RivalFloatModes& rivals : kRivalFloatModes)
    compare_rival_float_modes(checker.module, entry.function(), rivals, needs);
}

void find_fast_math_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  const Column<TypeIndex, uint32_t> held = held_float_widths(module, checker.scratch);
  for (const Decorated& decorated : module.decoration_table.rows) {
    if (decorated.kind != Decoration::FPFastMathMode || !keeps_special_floats(decorated.value))
      continue;
    const Inst inst = module.def(decorated.target);
    if (!inst.exists()) continue;
    checker.spend(inst.size);
    const Type& result = module.result_type(inst);
    uint32_t widths = held[module.index_of(result)];
    const uint32_t scalar_width = result.is_scalar() ? widths : 0;
    OperandReader reader = module.operands(inst);
    for (Operand operand{}; reader.next(operand);) {
      if (operand.kind == OperandKind::IdRef)
        widths |= held[module.index_of(module.type_of(inst.id(operand.word)))];
    }
    add_by_float_width(needs, kFastMathScalarResults, scalar_width, inst);
    add_by_float_width(needs, kFastMathOtherFloats, widths & ~scalar_width, inst);
  }
}

void find_fma_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for_each_instruction(
      module, Section::functions, [](Op opcode) { return opcode == Op::FmaKHR; },
      [&](Inst inst) {
        add_by_float_width(needs, kFusedMultiplyAdds,
                           as_float_widths(module.result_type(inst).width), inst);
      });
}

}  // namespace spvet
