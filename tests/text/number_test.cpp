#include <gtest/gtest.h>

#include "engine/grammar/grammar.h"
#include "engine/text/number_formatter.h"
#include "engine/text/number_parser.h"

namespace spvet::text {
namespace {

NumberType signed_int(uint32_t width) { return {NumberType::Kind::signed_integer, width}; }
NumberType unsigned_int(uint32_t width) { return {NumberType::Kind::unsigned_integer, width}; }

NumberType ieee(uint32_t width) {
  const uint32_t words[] = {raw(Op::TypeFloat), 1, width};
  return declared_number_type(words);
}

NumberType encoded(uint32_t width, FPEncoding encoding) {
  const uint32_t words[] = {raw(Op::TypeFloat), 1, width, raw(encoding)};
  return declared_number_type(words);
}

std::string format(uint64_t bits, NumberType type) {
  const uint32_t words[] = {static_cast<uint32_t>(bits), static_cast<uint32_t>(bits >> 32)};
  return format_number(std::span(words).first(type.word_count()), type);
}

const NumberType kBFloat16 = encoded(16, FPEncoding::BFloat16KHR);
const NumberType kE4M3 = encoded(8, FPEncoding::Float8E4M3EXT);
const NumberType kE5M2 = encoded(8, FPEncoding::Float8E5M2EXT);
const NumberType kE2M3 = encoded(6, FPEncoding::Float6E2M3EXT);
const NumberType kE3M2 = encoded(6, FPEncoding::Float6E3M2EXT);
const NumberType kE2M1 = encoded(4, FPEncoding::Float4E2M1EXT);
const NumberType kE8M0 = encoded(8, FPEncoding::Float8UnsignedE8M0EXT);
const NumberType kMxInt8 = encoded(8, FPEncoding::MXInt8EXT);

struct Spelling {
  NumberType type;
  const char* text;
  uint64_t bits;
};

void expect_parses(const Spelling& row) {
  const ParsedNumber parsed = parse_number(row.text, row.type);
  EXPECT_TRUE(parsed.ok()) << row.text;
  EXPECT_EQ(parsed.bits, row.bits) << row.text;
}

TEST(Numbers, UsualSpellingsGoBothWays) {
  const Spelling cases[] = {
      {unsigned_int(64), "18446744073709551615", 0xFFFFFFFFFFFFFFFF},
      {signed_int(64), "-9223372036854775808", 0x8000000000000000},
      {signed_int(8), "-128", 0xFFFFFFFFFFFFFF80},
      {ieee(32), "-0", 0x80000000},
      {ieee(32), "0.100000001", 0x3DCCCCCD},
      {ieee(32), "3.40282347e+38", 0x7F7FFFFF},
      {ieee(32), "0x1p-149", 1},
      {ieee(32), "-0x1p+128", 0xFF800000},
      {ieee(32), "0x1.000002p+128", 0x7F800001},
      {ieee(64), "0.10000000000000001", 0x3FB999999999999A},
      {ieee(64), "0x1.8p+1024", 0x7FF8000000000000},
      {ieee(16), "0x1.8p-23", 3},
      {kBFloat16, "-0x1.8p+0", 0xBFC0},
      {kE4M3, "0x1.cp+8", 0x7E},
      {kE5M2, "0x1p+16", 0x7C},
      {kE2M3, "0x1p-3", 1},
      {kE3M2, "-0x1.cp+4", 0x3F},
      {kE2M1, "0x1.8p+2", 7},
      {kE8M0, "0x1p-127", 0},
      {kMxInt8, "-0x1.f8p-1", 0xC1},
  };
  for (const Spelling& row : cases) {
    expect_parses(row);
    EXPECT_EQ(format(row.bits, row.type), row.text);
  }
}

TEST(Numbers, OtherSpellingsParse) {
  const Spelling cases[] = {
      {unsigned_int(32), "+010", 8},
      {signed_int(16), "0xFFFE", 0xFFFFFFFFFFFFFFFE},
      {ieee(32), ".5E1", 0x40A00000},
      {ieee(32), "1e-40", 0x116C2},
      {ieee(32), "-1e-999", 0x80000000},
      {ieee(32), "0x.8p1", 0x3F800000},
      {ieee(32), "0x1.ffffffffffffffffffffp0", 0x3FFFFFFF},
      {ieee(32), "0x1p99999999999999999999", 0x7F800000},
      {ieee(16), "1.9999", 0x3FFF},
      {ieee(16), "65535", 0x7BFF},
      {kE4M3, "448", 0x7E},
      {kE2M3, "7", 0x1E},
      {kE8M0, "0.25", 0x7D},
      {kMxInt8, "-1.5", 0xA0},
  };
  for (const Spelling& row : cases) expect_parses(row);
}

TEST(Numbers, ValuesOutOfRangeAreRefused) {
  const Spelling cases[] = {
      {unsigned_int(8), "256"},
      {unsigned_int(32), "-0"},
      {unsigned_int(64), "0x10000000000000000"},
      {signed_int(8), "128"},
      {signed_int(8), "-129"},
      {signed_int(8), "0x100"},
      {ieee(16), "65536"},
      {ieee(32), "1e39"},
      {ieee(64), "1e309"},
      {kE4M3, "449"},
      {kE2M1, "6.5"},
      {kE2M1, "0x1p3"},
      {kE8M0, "3"},
      {kE8M0, "0"},
      {kMxInt8, "2"},
      {kMxInt8, "0.3"},
  };
  for (const Spelling& row : cases) {
    EXPECT_EQ(parse_number(row.text, row.type).fault, NumberFault::out_of_range) << row.text;
  }
}

TEST(Numbers, MalformedOnesAreRefused) {
  for (const char* text : {"", "-", "--1", "0x", "08", "1.0", "1u"}) {
    EXPECT_EQ(parse_number(text, kInt32).fault, NumberFault::malformed) << text;
  }
  for (const char* text : {"", ".", "inf", "nan", "1f", "1e", "0x1", "0x1p", "0x1..0p0"}) {
    EXPECT_EQ(parse_number(text, ieee(32)).fault, NumberFault::malformed) << text;
  }
}

TEST(Numbers, EveryNarrowFloatReadsBack) {
  for (const NumberType& type :
       {ieee(16), kBFloat16, kE4M3, kE5M2, kE2M3, kE3M2, kE2M1, kE8M0, kMxInt8}) {
    for (uint64_t bits = 0; bits <= low_bits(type.width); ++bits) {
      ASSERT_EQ(parse_number(format(bits, type), type).bits, bits) << type.describe();
    }
  }
}

}  // namespace
}  // namespace spvet::text
