// The folder against an evaluator that expands every value. Pass --gtest_random_seed=N for others.
#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "engine/analysis/constant_parts.h"
#include "engine/analysis/scalar_folding.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

__extension__ using Wide = __int128;
using Lane = std::optional<Wide>;  // from 0 up; empty if it is undefined

// A scalar, a vector, or an array of vectors.
struct Form {
  uint32_t width;  // 1 for a boolean
  bool is_signed;
  uint32_t depth;

  static constexpr uint32_t kComponents = 3;
  static constexpr uint32_t kElements = 11;

  bool operator==(const Form&) const = default;
  Form at_depth(uint32_t other) const { return {width, is_signed, other}; }
  uint32_t count() const { return depth == 2 ? kElements : kComponents; }
  uint32_t lanes() const { return depth == 0 ? 1 : count() * (depth == 2 ? kComponents : 1); }
  Wide range() const { return Wide{1} << width; }
  Wide with_sign(Wide lane) const { return lane >= range() / 2 ? lane - range() : lane; }
  Wide wrapped(Wide number) const { return (number % range() + range()) % range(); }
  std::string name() const {
    return (is_signed ? "%s" : "%u") + std::to_string(width) + "_" + std::to_string(depth);
  }
};

struct Constant {
  std::string name;
  Form form;
  std::vector<Lane> lanes;
};

Wide floor_quotient(Wide a, Wide b) { return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0); }

Lane divided(const std::string& op, const Form& form, Wide a, Wide b) {
  if (b == 0) return {};
  if (op[0] == 'U') return op == "UDiv" ? a / b : a % b;
  a = form.with_sign(a);
  b = form.with_sign(b);
  if (a / b == form.range() / 2) return {};
  if (op == "SDiv") return a / b;
  return a - b * (op == "SRem" ? a / b : floor_quotient(a, b));
}

Lane shifted(const std::string& op, const Form& form, Wide a, Wide b) {
  if (b >= form.width) return {};
  const Wide factor = Wide{1} << b;
  if (op == "ShiftLeftLogical") return a * factor;
  return floor_quotient(op == "ShiftRightLogical" ? a : form.with_sign(a), factor);
}

Lane compared(const std::string& op, const Form& form, Wide a, Wide b) {
  if (op.ends_with("NotEqual")) return a != b;
  const Wide difference = op[0] == 'S' ? form.with_sign(a) - form.with_sign(b) : a - b;
  if (difference == 0) return op.ends_with("Equal");
  return op.find(difference < 0 ? "Less" : "Greater") != std::string::npos;
}

// `form` is that of the first operand. The caller wraps the result.
Lane evaluated(const std::string& op, const Form& form, Lane a, Lane b) {
  if (op == "LogicalAnd" && (a == 0 || b == 0)) return 0;
  if (op == "LogicalOr" && (a == 1 || b == 1)) return 1;
  if (!a || !b) return {};
  if (op == "UConvert") return a;
  if (op == "SConvert") return form.with_sign(*a);
  if (op == "SNegate") return -*a;
  if (op.ends_with("Not")) return -*a - 1;
  if (op == "IAdd") return *a + *b;
  if (op == "ISub") return *a - *b;
  if (op == "IMul") return form.with_sign(*a) * form.with_sign(*b);
  if (op.ends_with("And")) return *a & *b;
  if (op.ends_with("Or")) return *a | *b;
  if (op.ends_with("Xor")) return *a ^ *b;
  if (op.starts_with("Shift")) return shifted(op, form, *a, *b);
  return op.size() == 4 ? divided(op, form, *a, *b) : compared(op, form, *a, *b);
}

class RandomModule {
 public:
  explicit RandomModule(std::mt19937_64& random) : random_(random) {
    for (const uint32_t width : {1, 8, 16, 32, 64}) {
      declare({width, false, 0});
      if (width != 1) declare({width, true, 0});
    }
    for (int round = 0; round < 400; ++round) add_operation();
  }

  std::string text() const {
    return R"(OpCapability Shader OpCapability Linkage OpCapability Int8 OpCapability Int16
        OpCapability Int64 OpCapability ReplicatedCompositesEXT
        OpExtension "SPV_EXT_replicated_composites" OpMemoryModel Logical GLSL450 )" +
           annotations_ + types_ + "%length = OpConstant %u32_0 " +
           std::to_string(Form::kElements) + arrays_ + globals_;
  }

  std::vector<Constant> constants;
  std::vector<SpecValue> values;

 private:
  uint32_t below(size_t limit) { return static_cast<uint32_t>(random_() % limit); }
  std::string any_of(std::initializer_list<const char*> names) {
    return names.begin()[below(names.size())];
  }
  Form any_integer(uint32_t depth) { return {8U << below(4), below(2) == 0, depth}; }

  Wide any_number(const Form& form) {
    const Wide choices[] = {below(4), below(70), -Wide{below(3)}, form.range() / 2, random_()};
    return form.wrapped(choices[below(std::size(choices))]);
  }

  Constant pick(const Form& form) {
    for (;;) {
      const Constant& one = constants[below(constants.size())];
      if (one.form == form) return one;
    }
  }

  void add(const Form& form, const std::string& op, const std::string& operands,
           std::vector<Lane> lanes) {
    const std::string name = " %c" + std::to_string(constants.size());
    globals_ += "\n" + name + " = Op" + op + " " + form.name() + " " + operands;
    constants.push_back({name, form, std::move(lanes)});
  }

  void add_scalar(const Form& form) {
    const Wide initial = any_number(form);
    Wide number = initial;
    const auto id = static_cast<uint32_t>(constants.size());
    annotations_ += "OpDecorate %c" + std::to_string(id) + " SpecId " + std::to_string(id) + "\n";
    if (below(2) == 0) {
      number = any_number(form);
      // A caller may extend the sign.
      const Wide given = form.is_signed ? form.with_sign(number) : number;
      values.push_back({.id = id, .bits = static_cast<uint64_t>(given)});
    }
    if (form.width == 1) {
      return add(form, initial != 0 ? "SpecConstantTrue" : "SpecConstantFalse", "", {number});
    }
    add(form, "SpecConstant",
        form.is_signed ? std::to_string(static_cast<int64_t>(form.with_sign(initial)))
                       : std::to_string(static_cast<uint64_t>(initial)),
        {number});
  }

  void add_composite(const Form& form, bool is_replicated) {
    std::string operands;
    std::vector<Lane> lanes;
    Constant part;
    for (uint32_t index = 0; index < form.count(); ++index) {
      if (index == 0 || !is_replicated) {
        part = pick(form.at_depth(form.depth - 1));
        operands += part.name;
      }
      lanes.insert(lanes.end(), part.lanes.begin(), part.lanes.end());
    }
    add(form, is_replicated ? "SpecConstantCompositeReplicateEXT" : "SpecConstantComposite",
        operands, lanes);
  }

  void declare(const Form& scalar) {
    const Form vector = scalar.at_depth(1);
    const Form array = scalar.at_depth(2);
    const std::string integer =
        "OpTypeInt " + std::to_string(scalar.width) + (scalar.is_signed ? " 1" : " 0");
    types_ += scalar.name() + " = " + (scalar.width == 1 ? "OpTypeBool" : integer) + "\n";
    types_ += vector.name() + " = OpTypeVector " + scalar.name() + " 3\n";
    arrays_ += "\n" + array.name() + " = OpTypeArray " + vector.name() + " %length";
    for (int round = 0; round < 6; ++round) add_scalar(scalar);
    if (below(3) == 0) add(scalar, "Undef", "", {Lane{}});
    for (const Form& form : {vector, array}) {
      for (const bool is_replicated : {false, false, true}) add_composite(form, is_replicated);
      add(form, "ConstantNull", "", std::vector<Lane>(form.lanes(), 0));
    }
  }

  void add_lanewise(const std::string& op, const Form& result, const Form& first,
                    std::optional<Form> second = {}) {
    const Constant a = pick(first);
    const Constant b = second ? pick(*second) : a;
    std::vector<Lane> lanes;
    for (uint32_t lane = 0; lane < result.lanes(); ++lane) {
      const Lane number = evaluated(op, first, a.lanes[lane], b.lanes[lane]);
      lanes.push_back(number ? Lane(result.wrapped(*number)) : number);
    }
    add(result, "SpecConstantOp", op + a.name + (second ? b.name : ""), lanes);
  }

  void add_select(const Form& form) {
    const Constant condition = pick({1, false, form.depth == 1 ? below(2) : 0});
    const Constant yes = pick(form);
    const Constant no = pick(form);
    std::vector<Lane> lanes;
    for (uint32_t lane = 0; lane < form.lanes(); ++lane) {
      const Lane chosen = condition.lanes[lane % condition.lanes.size()];
      lanes.push_back(chosen ? (*chosen != 0 ? yes : no).lanes[lane] : chosen);
    }
    add(form, "SpecConstantOp", "Select" + condition.name + yes.name + no.name, lanes);
  }

  void add_shuffle(const Form& form) {
    const Constant sources[] = {pick(form), pick(form)};
    std::string operands = "VectorShuffle" + sources[0].name + sources[1].name;
    std::vector<Lane> lanes;
    for (uint32_t lane = 0; lane < form.lanes(); ++lane) {
      const uint32_t from = below(20) == 0 ? UINT32_MAX : below(6);
      operands += " " + std::to_string(from);
      lanes.push_back(from < 6 ? sources[from / 3].lanes[from % 3] : Lane{});
    }
    add(form, "SpecConstantOp", operands, lanes);
  }

  void add_extract_or_inserts(const Form& form) {
    Constant whole = pick(form);
    for (uint32_t round = below(12); round > 0; --round) {
      Form part = form;
      std::string indexes;
      uint32_t first = 0;
      do {
        const uint32_t index = below(part.count());
        indexes += " " + std::to_string(index);
        --part.depth;
        first += index * part.lanes();
      } while (part.depth != 0 && below(2) == 0);
      const auto start = whole.lanes.begin() + first;
      if (below(3) == 0) {
        add(part, "SpecConstantOp", "CompositeExtract" + whole.name + indexes,
            {start, start + part.lanes()});
        continue;
      }
      const Constant object = pick(part);
      std::ranges::copy(object.lanes, start);
      add(form, "SpecConstantOp", "CompositeInsert" + object.name + whole.name + indexes,
          whole.lanes);
      whole = constants.back();
    }
  }

  void add_operation() {
    const Form form = any_integer(below(2));
    const Form plain{form.width, false, form.depth};
    const Form other = any_integer(form.depth);
    const Form truth{1, false, form.depth};
    switch (below(14)) {
      case 0:
        return add_lanewise(any_of({"SNegate", "Not"}), form, form);
      case 1:
        return add_lanewise(any_of({"UDiv", "UMod"}), plain, plain, plain);
      case 2:
        return add_lanewise(
            any_of({"ShiftLeftLogical", "ShiftRightLogical", "ShiftRightArithmetic"}), form, form,
            other);
      case 3:
        if (other.width == form.width) return add_lanewise("LogicalNot", truth, truth);
        return add_lanewise(any_of({"SConvert", "UConvert"}), plain, other);
      case 4:
        return add_lanewise(any_of({"LogicalAnd", "LogicalOr", "LogicalEqual", "LogicalNotEqual"}),
                            truth, truth, truth);
      case 5:
        return add_lanewise(
            any_of({"IEqual", "INotEqual", "ULessThan", "SLessThan", "UGreaterThan", "SGreaterThan",
                    "ULessThanEqual", "SLessThanEqual", "UGreaterThanEqual", "SGreaterThanEqual"}),
            truth, form, plain);
      case 6:
        return add_select(any_integer(below(3)));
      case 7:
        return add_shuffle(any_integer(1));
      case 8:
        return add_extract_or_inserts(any_integer(1 + below(2)));
      case 9:
        return add_composite(any_integer(1 + below(2)), below(3) == 0);
      default:
        return add_lanewise(any_of({"IAdd", "ISub", "IMul", "SDiv", "SRem", "SMod", "BitwiseOr",
                                    "BitwiseXor", "BitwiseAnd"}),
                            form, plain, form);
    }
  }

  std::mt19937_64& random_;
  std::string annotations_;
  std::string types_;
  std::string arrays_;
  std::string globals_;
};

std::optional<uint64_t> folded_lane(const Module& module, Id id, const Form& form, uint32_t lane) {
  if (form.depth == 0) return module.constant_value(id);
  if (form.depth == 1) return constant_part(module, id, {lane});
  return constant_part(module, id, {lane / Form::kComponents, lane % Form::kComponents});
}

std::optional<uint64_t> as_word(const Form& form, Lane lane) {
  if (!lane) return {};
  if (form.is_signed && form.width < 32) return static_cast<uint32_t>(form.with_sign(*lane));
  return static_cast<uint64_t>(*lane);
}

TEST(Folding, AgreesWithANaiveEvaluatorOnRandomExpressions) {
  std::mt19937_64 random(GTEST_FLAG_GET(random_seed));
  Validator validator;
  size_t known = 0;
  size_t undefined = 0;
  for (int round = 0; round < 30; ++round) {
    const RandomModule made(random);
    const std::vector<uint32_t> words = assembled(made.text());
    ASSERT_EQ(validator.validate(std::as_bytes(std::span(words)), {.specialization = made.values}),
              Outcome::valid)
        << testing::PrintToString(rendered(validator));
    const Module& module = validator.module();
    auto index = InstIndex{module.insts.rows - static_cast<uint32_t>(made.constants.size())};
    for (const Constant& constant : made.constants) {
      for (uint32_t lane = 0; lane < constant.lanes.size(); ++lane) {
        ASSERT_EQ(folded_lane(module, module.result(index), constant.form, lane),
                  as_word(constant.form, constant.lanes[lane]))
            << constant.name << ", lane " << lane << " in\n"
            << made.text();
        ++(constant.lanes[lane] ? known : undefined);
      }
      index = next(index);
    }
  }
  EXPECT_GT(known, 3 * undefined);
  EXPECT_GT(undefined, 1000U);
}

uint64_t converted(Op opcode, uint32_t from, uint32_t to, uint64_t bits) {
  const auto real = [](uint32_t width) {
    return Type{.element_type = &kNoType, .scalar = kFloatBit, .width = width};
  };
  const auto folded = folding::fold_scalars(opcode, real(to), real(from), bits, 0);
  return folded ? folded->bits : UINT64_MAX;
}

TEST(Folding, ConvertsFloatsAsTheProcessorDoes) {
  std::mt19937_64 random(GTEST_FLAG_GET(random_seed));
  for (int round = 0; round < 100000; ++round) {
    // Few bits make ties, and the exponents reach past both ends of a float's.
    const auto fraction = static_cast<int64_t>(random()) >> (10 + random() % 50);
    const double wide =
        std::ldexp(static_cast<double>(fraction), static_cast<int>(random() % 360) - 220);
    const auto narrow = static_cast<float>(wide);
    ASSERT_EQ(converted(Op::FConvert, 64, 32, std::bit_cast<uint64_t>(wide)),
              std::bit_cast<uint32_t>(narrow))
        << wide;
    ASSERT_EQ(converted(Op::FConvert, 32, 64, std::bit_cast<uint32_t>(narrow)),
              std::bit_cast<uint64_t>(double{narrow}))
        << narrow;
  }
}

TEST(Folding, KnowsTheEdgesOfHalves) {
  const auto half = [](float value) {
    return converted(Op::FConvert, 32, 16, std::bit_cast<uint32_t>(value));
  };
  EXPECT_EQ(half(65519), 0x7BFFU);
  EXPECT_EQ(half(-65520), 0xFC00U);
  EXPECT_EQ(half(0x1p-25F), 0U);
  EXPECT_EQ(half(0x1.8p-24F), 2U);
  EXPECT_EQ(half(NAN) & 0x7FFF, 0x7E00U);
  const auto quantized = [](float value) {
    return std::bit_cast<float>(static_cast<uint32_t>(
        converted(Op::QuantizeToF16, 32, 32, std::bit_cast<uint32_t>(value))));
  };
  EXPECT_EQ(quantized(2049), 2048);
  EXPECT_EQ(quantized(0x1p-14F), 0x1p-14F);
  EXPECT_EQ(quantized(0x1p-15F), 0);
  EXPECT_EQ(quantized(1e6), INFINITY);
}

}  // namespace
}  // namespace spvet::test
