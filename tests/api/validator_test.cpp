// Options, results and diagnostics through the C interface.
#include "engine/device/statements.h"
#include "library/core/option_identity.h"
#include "library/core/options.h"
#include "passes/framework/registry.h"
#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

Options options_of(const Case& one, bool verdict_only, uint64_t budget = 0) {
  Options options = one.command.options_with_levels();
  options.verdict_only = verdict_only;
  options.work_budget = budget;
  return options;
}

TEST(Corpus, EveryModeGivesEachCasesVerdictOnOneValidator) {
  const ValidatorHandle validator = make_validator();
  for (const Case& one : all_cases()) {
    api::set_options(*validator, options_of(one, true));
    EXPECT_EQ(validate(validator, one), verdict_of(one)) << one.name;
    EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);

    Validator core;
    core.validate(one.bytes(), options_of(one, false));
    for (const uint64_t budget : {0U, 1U << 30}) {
      api::set_options(*validator, options_of(one, false, budget));
      EXPECT_EQ(validate(validator, one), verdict_of(one)) << one.name;
      EXPECT_EQ(spvet_diagnostic_count(validator.get()), core.diagnostics().size()) << one.name;
    }
  }
}

spvet_status status_of(spvet_options options) {
  options.struct_size = sizeof options;
  const ValidatorHandle old = make_validator({.target = "vulkan1.0"});
  const spvet_status status = spvet_validator_set_options(old.get(), &options);
  // A library is no Vulkan module, so this shows which options hold.
  EXPECT_EQ(validate(old, valid_module()), status == SPVET_OK ? SPVET_VALID : SPVET_INVALID);
  spvet_validator* made = old.get();
  EXPECT_EQ(spvet_validator_create(&options, nullptr, &made), status);
  EXPECT_EQ(made != nullptr, status == SPVET_OK);
  spvet_validator_destroy(made);
  return status;
}

TEST(Options, EachMistakeHasItsStatus) {
  const auto with_level = [](spvet_rule_level level) {
    return status_of({.levels = &level, .level_count = 1});
  };
  const spvet_limit unknown_limit{9, 1};
  EXPECT_EQ(status_of({.target = "metal"}), SPVET_ERROR_UNKNOWN_TARGET);
  EXPECT_EQ(status_of({.target = "vulkan1.22"}), SPVET_ERROR_UNKNOWN_TARGET);
  EXPECT_NE(make_validator({.target = "vulkan1.2spv1.5"}), nullptr);
  EXPECT_EQ(status_of({.flags = 0x1000}), SPVET_ERROR_UNSUPPORTED);
  EXPECT_EQ(status_of({.spare = &unknown_limit}), SPVET_ERROR_UNSUPPORTED);
  EXPECT_EQ(status_of({.limit_count = 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of({.level_count = 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of({.limits = &unknown_limit, .limit_count = 1}), SPVET_ERROR_UNSUPPORTED);
  EXPECT_EQ(with_level({nullptr}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(with_level({"core", 3}), SPVET_ERROR_UNSUPPORTED);
  EXPECT_EQ(with_level({"magic-number"}), SPVET_ERROR_ESSENTIAL_RULE);
  EXPECT_EQ(with_level({"essential"}), SPVET_ERROR_ESSENTIAL_RULE);
  for (const char* name : {"", "0", "70170", "4634x", "no-such-rule"}) {
    EXPECT_EQ(with_level({name}), SPVET_ERROR_UNKNOWN_RULE) << name;
  }
  for (const char* name : {"04634", "VUID-StandaloneSpirv-None-04634", "recursion", "webgpu"}) {
    EXPECT_EQ(with_level({name}), SPVET_OK) << name;
  }
}

TEST(Options, OfANewerReleaseWorkWhileTheirNewFieldsAreZero) {
  struct {
    spvet_options known;
    uint64_t added;
  } newer{{.struct_size = sizeof newer}, 0};
  const ValidatorHandle validator = make_validator();
  EXPECT_EQ(spvet_validator_set_options(validator.get(), &newer.known), SPVET_OK);
  newer.added = 1;
  EXPECT_EQ(spvet_validator_set_options(validator.get(), &newer.known), SPVET_ERROR_UNSUPPORTED);
  newer.known.struct_size = 0;
  EXPECT_EQ(spvet_validator_set_options(validator.get(), &newer.known), SPVET_ERROR_ARGUMENT);
}

TEST(Options, TheToolsSettingThemAgainMissesNoChange) {
  const LevelOverride levels[] = {{},
                                  {.level = Level::warning},
                                  {.group = Group::strict},
                                  {.vuid = all_vuids()[0].vuid},
                                  {.vuid = all_vuids()[0].vuid, .by_number = true},
                                  {.rule = find_rule("recursion")}};
  std::vector<Options> all{
      {.target = *find_target("spv1.5")}, {.work_budget = 1}, {.fast_paths = false}, {}};
  for (const Switch& row : kSwitches) all.emplace_back().*row.field = true;
  for (const auto& row : kLimitRows) all.emplace_back().limits.*row.field = 1;
  for (const auto& row : kDescriptorRows) all.emplace_back().*row.field = {8, 8};
  for (const LevelOverride& level : levels) all.push_back({.levels = {&level, 1}});
  const device::Shape shapes[] = {{.members = {16}}, {.members = {8}}};
  std::vector<device::Device> devices(4, device::weakest_device(1));
  devices[1][device::Key::shaderInt64] = 1;
  devices[2].shapes = {&shapes[0], 1};
  devices[3].shapes = {&shapes[1], 1};
  const device::Device* const listed[] = {devices.data(), &devices[1], &devices[2], &devices[3]};
  for (const device::Device* const& one : listed) all.push_back({.devices = {&one, 1}});
  all.push_back({.devices = listed});
  const SpecValue values[] = {{1, 4, 1}, {2, 4, 1}, {1, 8, 1}, {1, 4, 2}};
  for (const SpecValue& value : values) all.push_back({.specialization = {&value, 1}});

  const CacheHandle cache = make_cache();
  const ValidatorHandle validator = make_validator(cache.get());
  for (const Options& before : all) {
    for (const Options& after : all) {
      api::set_options(*validator, before);
      api::set_options(*validator, after);
      EXPECT_EQ(validator->options_hash, api::hash_options(after))
          << &before - all.data() << " to " << &after - all.data();
      EXPECT_EQ(api::are_same(before, after), &before == &after);
      EXPECT_EQ(api::hash_options(before) == api::hash_options(after), &before == &after);
    }
  }
}

TEST(Options, ADeviceOrAValueThatChangedInPlaceGetsNoOldVerdict) {
  device::Device device = device::weakest_device(3);
  const device::Device* const address = &device;
  device::Shape shape;
  SpecValue value;
  const Options options{.devices = {&address, 1}, .specialization = {&value, 1}};
  const Words words = assembled(R"(OpCapability Shader OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "main" %void = OpTypeVoid %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)");
  const std::function<void()> changes[] = {[] {},
                                           [&] { device[device::Key::shaderInt64] = 1; },
                                           [&] { device = device::weakest_device(4); },
                                           [&] {
                                             device.shapes = {&shape, 1};
                                           },
                                           [&] { shape.members[0] = 8; },
                                           [&] { value.bits = 1; }};
  const CacheHandle cache = make_cache();
  const ValidatorHandle validator = make_validator(cache.get());
  for (const auto& change : changes) {
    change();
    for (const bool is_second : {false, true}) {
      api::set_options(*validator, options);
      EXPECT_EQ(hits(validator, words), is_second) << &change - changes;
    }
  }
}

TEST(Options, TheToolsCannotLowerAnEssentialRule) {
  const LevelOverride lowered{.level = Level::warning, .rule = find_rule("magic-number")};
  EXPECT_THROW(api::create_validator({.levels = {&lowered, 1}}), std::invalid_argument);
}

// By number, since programs that are already built hold these.
TEST(Options, EachReleasedConstantSetsItsField) {
  const Options by_bit[] = {{.verdict_only = true},
                            {.relax_block_layout = true},
                            {.uniform_buffer_standard_layout = true},
                            {.scalar_block_layout = true},
                            {.workgroup_scalar_block_layout = true},
                            {.skip_block_layout = true},
                            {.allow_localsizeid = true},
                            {.allow_offset_texture_operand = true},
                            {.allow_vulkan_32_bit_bitwise = true},
                            {.relax_struct_store = true},
                            {.relax_logical_pointer = true},
                            {.before_hlsl_legalization = true}};
  for (uint32_t bit = 0; bit < std::size(by_bit); ++bit) {
    EXPECT_TRUE(api::are_same(make_validator({.flags = 1U << bit})->options, by_bit[bit])) << bit;
  }
  const Limits by_kind[] = {{.struct_members = 1},
                            {.struct_depth = 1},
                            {.local_variables = 1},
                            {.global_variables = 1},
                            {.switch_branches = 1},
                            {.function_args = 1},
                            {.control_flow_nesting_depth = 1},
                            {.access_chain_indexes = 1},
                            {.id_bound = 1}};
  for (uint32_t kind = 0; kind < std::size(by_kind); ++kind) {
    const spvet_limit limit{kind, 1};
    EXPECT_TRUE(api::are_same(make_validator({.limits = &limit, .limit_count = 1})->options,
                              {.limits = by_kind[kind]}))
        << kind;
  }
}

TEST(Options, VulkanVersionsNameTheirTargets) {
  const auto version = [](uint32_t minor) { return 1U << 22 | minor << 12 | 239; };
  EXPECT_STREQ(spvet_vulkan_target(0, 0), "vulkan1.0");
  EXPECT_STREQ(spvet_vulkan_target(version(0), 1), "vulkan1.0");
  EXPECT_STREQ(spvet_vulkan_target(version(1), 0), "vulkan1.1");
  EXPECT_STREQ(spvet_vulkan_target(version(1), 1), "vulkan1.1spv1.4");
  EXPECT_STREQ(spvet_vulkan_target(version(2), 1), "vulkan1.2");
  EXPECT_STREQ(spvet_vulkan_target(version(99), 0), "vulkan1.4");
}

TEST(Arguments, NullIsNeverACrashOrAPass) {
  const ValidatorHandle validator = make_validator();
  const Words words = valid_module();
  EXPECT_EQ(spvet_validate(validator.get(), nullptr, 100), SPVET_INVALID);
  EXPECT_EQ(validate(nullptr, words), SPVET_OUT_OF_MEMORY);
  EXPECT_EQ(spvet_validator_create(nullptr, nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_diagnostic_get(validator.get(), 0, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_diagnostic_count(nullptr), 0U);
  EXPECT_EQ(spvet_cache_import(nullptr, "", 0), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_cache_export(make_cache().get(), nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  spvet_cache* cache = nullptr;
  EXPECT_EQ(spvet_cache_create(0, nullptr, &cache), SPVET_ERROR_ARGUMENT);
}

TEST(Diagnostics, NameTheirPlaceAndFitAnyBuffer) {
  const ValidatorHandle validator = make_validator();
  const Words words = invalid_module();
  ASSERT_EQ(validate(validator, words), SPVET_INVALID);
  spvet_diagnostic found{.struct_size = sizeof found};
  ASSERT_EQ(spvet_diagnostic_get(validator.get(), 0, &found), SPVET_OK);
  EXPECT_STREQ(found.rule, "result-type");
  EXPECT_EQ(found.vuid, nullptr);
  EXPECT_EQ(found.level, SPVET_LEVEL_ERROR);
  EXPECT_EQ(found.instruction, 10U);
  EXPECT_EQ(words[found.word_offset] & 0xFFFF, raw(Op::FAdd));

  std::string whole(spvet_diagnostic_message(validator.get(), 0, nullptr, 0), '\0');
  spvet_diagnostic_message(validator.get(), 0, whole.data(), whole.size() + 1);
  EXPECT_TRUE(whole.starts_with("the result type of OpFAdd is i32")) << whole;
  for (size_t size = 1; size <= whole.size(); ++size) {
    std::string buffer(size + 1, '#');
    EXPECT_EQ(spvet_diagnostic_message(validator.get(), 0, buffer.data(), size), whole.size());
    EXPECT_EQ(buffer, whole.substr(0, size - 1) + '\0' + '#');
  }
  EXPECT_EQ(spvet_diagnostic_get(validator.get(), 1, &found), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_diagnostic_message(validator.get(), 1, nullptr, 0), 0U);
  spvet_validator_trim(validator.get(), 0);
  EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
}

TEST(Budget, PaysForWordsAndFindings) {
  const ValidatorHandle validator = make_validator();
  const auto within = [&](uint64_t budget, const Words& words, bool verdict_only = false) {
    api::set_options(*validator, {.verdict_only = verdict_only, .work_budget = budget});
    return validate(validator, words);
  };
  const size_t words = valid_module().size();
  EXPECT_EQ(within(words - 1, valid_module()), SPVET_OVER_BUDGET);
  EXPECT_EQ(within(words, valid_module()), SPVET_VALID);
  EXPECT_EQ(within(words + 63, invalid_module()), SPVET_OVER_BUDGET);
  EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
  EXPECT_EQ(within(words + 64, invalid_module()), SPVET_INVALID);
  EXPECT_EQ(within(words, invalid_module(), true), SPVET_INVALID);
}

// Each of `count` different structs is stored as each other, and each pair costs its members.
Words stores_between_all_structs(int count) {
  std::string members;
  for (int member = 0; member < 200; ++member) members += " %int";
  std::string offsets;
  std::string types;
  std::string body;
  for (int first = 0; first < count; ++first) {
    const std::string name = std::to_string(first);
    offsets.append(" OpMemberDecorate %s")
        .append(name)
        .append(" ")
        .append(name)
        .append(" Offset 0");
    types.append(" %s").append(name).append(" = OpTypeStruct").append(members);
    types.append(" %p").append(name).append(" = OpTypePointer Private %s").append(name);
    types.append(" %v").append(name).append(" = OpVariable %p").append(name).append(" Private");
    types.append(" %u").append(name).append(" = OpUndef %s").append(name);
    for (int second = 0; second < count; ++second) {
      body.append(" OpStore %v").append(name).append(" %u").append(std::to_string(second));
    }
  }
  return library_of(
      types + " %f = OpFunction %void None %fn %entry = OpLabel" + body + " OpReturn OpFunctionEnd",
      offsets);
}

TEST(Budget, StopsWorkThatOutgrowsTheModule) {
  const Words words = stores_between_all_structs(60);
  const auto within = [&](uint64_t budget) {
    return validate(make_validator({.flags = SPVET_RELAX_STRUCT_STORE, .work_budget = budget}),
                    words);
  };
  EXPECT_EQ(within(words.size() * 4), SPVET_OVER_BUDGET);
  EXPECT_EQ(within(words.size() * 400), SPVET_VALID);
}

}  // namespace
}  // namespace spvet::test
