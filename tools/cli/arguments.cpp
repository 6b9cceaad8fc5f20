#include "tools/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "engine/grammar/grammar.h"
#include "passes/registry.h"

namespace spvet::cli {
namespace {

template <class Field>
struct Flag {
  const char* names;
  Field field;
  const char* help;
};

// spirv-val's help spells --max-struct-depth with a hyphen, and its parser with an underscore.
constexpr Flag<uint32_t Limits::*> kLimits[] = {
    {"--max-struct-members", &Limits::struct_members, "Members of a struct"},
    {"--max-struct-depth,--max-struct_depth", &Limits::struct_depth, "Nesting of structs"},
    {"--max-local-variables", &Limits::local_variables, "Variables in all functions"},
    {"--max-global-variables", &Limits::global_variables, "Variables at module scope"},
    {"--max-switch-branches", &Limits::switch_branches, "Cases of a switch"},
    {"--max-function-args", &Limits::function_args, "Parameters of a function"},
    {"--max-control-flow-nesting-depth", &Limits::control_flow_nesting_depth,
     "Nesting of constructs"},
    {"--max-access-chain-indexes", &Limits::access_chain_indexes, "Indexes of an access chain"},
    {"--max-id-bound", &Limits::id_bound, "The header's id bound"},
};

constexpr Flag<bool Options::*> kSwitches[] = {
    {"--relax-block-layout", &Options::relax_block_layout,
     "VK_KHR_relaxed_block_layout; on from Vulkan 1.1"},
    {"--uniform-buffer-standard-layout", &Options::uniform_buffer_standard_layout,
     "Uniform buffers may use std430"},
    {"--scalar-block-layout", &Options::scalar_block_layout, "Blocks may use scalar layout"},
    {"--workgroup-scalar-block-layout", &Options::workgroup_scalar_block_layout,
     "Workgroup blocks may use scalar layout"},
    {"--skip-block-layout", &Options::skip_block_layout, "Do not check offsets and strides"},
    {"--allow-localsizeid", &Options::allow_localsizeid, "LocalSizeId, as with maintenance4"},
    {"--allow-offset-texture-operand", &Options::allow_offset_texture_operand,
     "The Offset image operand, as with maintenance8"},
    {"--allow-vulkan-32-bit-bitwise", &Options::allow_vulkan_32_bit_bitwise,
     "Bit fields of any width, as with maintenance9"},
    {"--relax-logical-pointer", &Options::relax_logical_pointer,
     "Logical pointers may be stored and returned"},
    {"--relax-struct-store", &Options::relax_struct_store,
     "A store may convert between structs of one layout"},
    {"--before-hlsl-legalization", &Options::before_hlsl_legalization,
     "Accept what legalization will rewrite"},
};

constexpr Flag<DescriptorLayout Options::*> kDescriptors[] = {
    {"--buffer-descriptor-layout", &Options::buffer_descriptor,
     "Heap descriptors of buffers and acceleration structures"},
    {"--image-descriptor-layout", &Options::image_descriptor, "Heap descriptors of images"},
    {"--sampler-descriptor-layout", &Options::sampler_descriptor, "Heap descriptors of samplers"},
    {"--tensor-descriptor-layout", &Options::tensor_descriptor, "Heap descriptors of tensors"},
};

constexpr Flag<Level> kLevels[] = {
    {"--allow", Level::off, "Turn off a rule, a VUID or a group"},
    {"--warn", Level::warning, "Make it a warning"},
    {"--deny", Level::error, "Make it an error"},
};

constexpr const char* kGroupNames[] = {"essential", "core", "strict", "webgpu"};
constexpr uint32_t kMostJobs = 1024;

constexpr const char* kFooter = R"(Other commands, each with its own --help:
  spvet as FILE -o OUT    assemble
  spvet dis FILE          disassemble
  spvet transform FILE    make a variant with the same meaning
  spvet explain CODE      describe a rule or a VUID
  spvet rules             list the rules

Exit status: 0 if all modules are valid, 1 if some are not, 2 on a usage or I/O error.)";

bool parse_number(std::string_view text, uint32_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

// Calls `take` at once, so that flags apply in their order and the last one wins.
CLI::Option* add_value(CLI::App& app, const char* names, const char* placeholder, const char* help,
                       const std::function<void(const std::string&)>& take) {
  return app.add_option_function<std::string>(names, take, help)
      ->type_name(placeholder)
      ->trigger_on_parse();
}

void add_target(CLI::App& app, Target& target) {
  add_value(app, "--target-env", "ENV",
            "spv1.0 to spv1.6 (default), vulkan1.0 to vulkan1.4, vulkan1.1spv1.4, "
            "opencl1.2 to opencl2.2[embedded], opengl4.0 to opengl4.5",
            [&](const std::string& name) {
              if (const Target* found = find_target(name)) {
                target = *found;
                return;
              }
              std::string problem = "'" + name + "' is none of";
              for (const Target& known : all_targets()) problem.append(" ").append(known.name);
              throw CLI::ValidationError("--target-env", problem);
            });
}

// By its full text or its number.
std::vector<VuidEntry> find_vuids(const std::string& name) {
  uint32_t number = 0;
  const bool is_number = parse_number(name, number);
  std::vector<VuidEntry> found;
  for (const VuidEntry& entry : all_vuids()) {
    if (is_number ? number == raw(entry.number) : name == entry.text) found.push_back(entry);
  }
  return found;
}

CLI::ValidationError unknown_name(const std::string& flag, const std::string& name) {
  return CLI::ValidationError{
      flag, "'" + name + "' is no rule or VUID that spvet checks; `spvet rules` lists them"};
}

LevelOverride parse_override(const char* flag, Level level, const std::string& name) {
  LevelOverride chosen{.level = level, .rule = find_rule(name)};
  Group group = Group::core;
  if (const auto* named = std::find(std::begin(kGroupNames), std::end(kGroupNames), name);
      named != std::end(kGroupNames)) {
    group = chosen.group = static_cast<Group>(named - std::begin(kGroupNames));
  } else if (chosen.rule != nullptr) {
    group = chosen.rule->group;
  } else if (const std::vector<VuidEntry> vuids = find_vuids(name); !vuids.empty()) {
    chosen.vuid = vuids.front().number;
  } else {
    throw unknown_name(flag, name);
  }
  if (group == Group::essential && level != Level::error) {
    throw CLI::ValidationError(
        flag, "'" + name + "' is always an error: a module that breaks it cannot be read");
  }
  return chosen;
}

void add_level_flags(CLI::App& app, std::vector<LevelOverride>& levels) {
  levels.push_back({.level = Level::warning, .group = Group::strict});
  app.add_flag_callback(
         "--strict", [&] { levels.push_back({.level = Level::error, .group = Group::strict}); },
         "Same as --deny strict: reject what the specifications forbid but spirv-val accepts")
      ->trigger_on_parse();
  for (const auto& flag : kLevels) {
    add_value(app, flag.names, "NAME", flag.help, [&](const std::string& name) {
      levels.push_back(parse_override(flag.names, flag.field, name));
    });
  }
}

DescriptorLayout parse_descriptor(const char* flag, std::string_view text) {
  DescriptorLayout layout;
  const size_t colon = text.find(':');
  if (colon == std::string_view::npos || !parse_number(text.substr(0, colon), layout.size) ||
      !parse_number(text.substr(colon + 1), layout.alignment) || layout.size == 0 ||
      layout.alignment == 0) {
    throw CLI::ValidationError(flag, "expected SIZE:ALIGN, two positive numbers of bytes");
  }
  return layout;
}

void add_rule_flags(CLI::App& app, Options& options) {
  for (const auto& flag : kSwitches) {
    app.add_flag(flag.names, options.*flag.field, flag.help)->group("Features");
  }
  for (const auto& flag : kDescriptors) {
    add_value(app, flag.names, "SIZE:ALIGN", flag.help, [&](const std::string& text) {
      options.*flag.field = parse_descriptor(flag.names, text);
    })->group("Features");
  }
  for (const auto& flag : kLimits) {
    add_value(app, flag.names, "N", flag.help, [&](const std::string& text) {
      if (parse_number(text, options.limits.*flag.field)) return;
      throw CLI::ValidationError(flag.names, "'" + text + "' is no number from 0 to 4294967295");
    })->group("Limits");
  }
  app.final_callback([&] { options.relax_logical_pointer |= options.before_hlsl_legalization; });
}

void describe(CLI::App& app, Validate& command) {
  app.description("Validates SPIR-V modules.")->footer(kFooter);
  app.set_version_flag("--version",
                       std::string("spvet " SPVET_VERSION ", SPIR-V ") + kGrammarRevision);
  app.add_option("PATH", command.paths,
                 "Files, folders to search, or - for standard input (default)");
  add_target(app, command.options.target);
  add_value(app, "--format", "text|jsonl", "Text on standard error, or a line of JSON per module",
            [&](const std::string& name) {
              if (name != "text" && name != "jsonl") {
                throw CLI::ValidationError("--format", "'" + name + "' is neither text nor jsonl");
              }
              command.format = name == "text" ? Format::text : Format::jsonl;
            });
  add_value(app, "-j,--jobs", "N", "Threads (default: one per processor)",
            [&](const std::string& text) {
              if (parse_number(text, command.jobs) && command.jobs - 1 < kMostJobs) return;
              throw CLI::ValidationError(
                  "-j", "'" + text + "' is no number from 1 to " + std::to_string(kMostJobs));
            });
  add_level_flags(app, command.levels);
  add_rule_flags(app, command.options);
}

void describe(CLI::App& app, Assemble& command) {
  app.description("Assembles SPIR-V text.");
  app.add_option("FILE", command.input, "The text, or - for standard input (default)");
  app.add_option("-o", command.output, "The module, or - for standard output (default: out.spv)");
  add_target(app, command.target);
  app.add_flag("--preserve-numeric-ids", command.preserve_numeric_ids, "Give %7 the id 7");
}

void describe(CLI::App& app, Disassemble& command) {
  app.description("Disassembles a SPIR-V module.");
  app.add_option("FILE", command.input, "The module, or - for standard input (default)");
  app.add_option("-o", command.output, "The text, or - for standard output (default)");
  app.add_flag("--raw-id", command.raw_ids, "Write ids as numbers instead of names");
}

void describe(CLI::App& app, Transform& command) {
  app.description("Rewrites a module at random without changing its meaning.");
  app.add_option("FILE", command.input, "The module, or - for standard input")->required();
  app.add_option("-o", command.output, "The variant, or - for standard output")->required();
  app.add_option("--seed", command.seed, "Chooses the steps (default: 0)")
      ->check(CLI::NonNegativeNumber);
  app.add_option("--count", command.count, "Steps to take (default: 100)");
  app.add_option("--only", command.only, "These kinds of step, and the steps they need")
      ->type_name("KIND,...")
      ->delimiter(',')
      ->allow_extra_args(false);
  app.add_option("--record", command.record, "Write the steps taken")->type_name("FILE");
  app.add_option("--replay", command.replay, "Take the steps of a record instead")
      ->type_name("FILE")
      ->excludes("--seed", "--count", "--only");
  app.add_option("--shrink", command.shrink, "Keep the fewest steps for which this still fails")
      ->type_name("COMMAND");
  add_target(app, command.options.target);
  add_level_flags(app, command.levels);
  add_rule_flags(app, command.options);
}

void describe(CLI::App& app, Explain& command) {
  app.description("Describes a rule: what it requires, where that is specified, and the fix.");
  add_value(app, "CODE", "", "A rule code, or a VUID in full or by its number",
            [&](const std::string& name) {
              if (const Rule* rule = find_rule(name)) command.rules.push_back(rule);
              for (const VuidEntry& entry : find_vuids(name)) command.rules.push_back(entry.rule);
              if (command.rules.empty()) throw unknown_name("explain", name);
            })
      ->required();
}

void describe(CLI::App& app, ListRules& command) {
  app.description("Lists every rule.");
  app.add_flag("--markdown", command.markdown, "Write the rule reference");
}

template <class Parsed>
Command parse(const std::string& name, std::vector<std::string>& reversed) {
  Parsed command;
  CLI::App app("", name);
  app.get_formatter()->column_width(42);
  describe(app, command);
  try {
    app.parse(reversed);
  } catch (const CLI::ParseError& error) {
    return Exit{app.exit(error) == 0 ? kAllValid : kCannotRun};
  }
  return command;
}

}  // namespace

const char* group_name(Group group) { return kGroupNames[raw(group)]; }

Command parse_arguments(std::vector<std::string> arguments) {
  using Parser = Command (*)(const std::string&, std::vector<std::string>&);
  constexpr std::pair<const char*, Parser> kCommands[] = {{"as", parse<Assemble>},
                                                          {"dis", parse<Disassemble>},
                                                          {"transform", parse<Transform>},
                                                          {"explain", parse<Explain>},
                                                          {"rules", parse<ListRules>}};
  std::reverse(arguments.begin(), arguments.end());
  for (const auto& [name, parser] : kCommands) {
    if (arguments.empty() || arguments.back() != name) continue;
    arguments.pop_back();
    return parser(std::string("spvet ") + name, arguments);
  }
  return parse<Validate>("spvet", arguments);
}

}  // namespace spvet::cli
