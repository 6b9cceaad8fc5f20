#include "tools/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <optional>
#include <utility>

#include "tools/cli/printable.h"
#include "tools/cli/suggestion.h"

namespace spvet::cli {
namespace {

constexpr uint32_t kMostJobs = 1024;

constexpr const char* kFormats = "text|jsonl|sarif|junit|github|html";

constexpr const char* kPaths = "PATH";
// Among the values of a list, CLI11 reads [a,b] as two, and {} and %% as none. So such a path goes
// in behind a character that no argument holds.
constexpr std::string_view kListSyntax = "[{%";
constexpr char kPathGuard = '\0';

constexpr const char* kFooter =
    R"(@FILE stands for the arguments in FILE. NAME.pipelines.jsonl describes a pipeline on each line.

Other commands, each with its own --help:
  spvet needs PATH        say what a device must have to run the modules
  spvet reflect PATH      describe each entry point as a line of JSON
  spvet cfg FILE          draw the control flow as DOT
  spvet as FILE -o OUT    assemble
  spvet dis FILE          disassemble
  spvet transform FILE    make a variant with the same meaning
  spvet explain CODE      describe a rule or a VUID
  spvet rules             list the rules

Exit status: 0 if all is valid, 1 if something is not, 2 on a usage or I/O error.)";

// CLI11 compares each new flag with all earlier ones, which takes longer than validating a shader.
// So a setting is added only if the arguments may use it.
class App : public CLI::App {
 public:
  App(const std::string& name, const std::vector<std::string>& arguments) : CLI::App("", name) {
    allow_windows_style_options(false);  // /shaders is a path there too
    for (const std::string& argument : arguments) {
      if (argument.starts_with("--")) flags_.push_back(argument.substr(0, argument.find('=')));
      // Short flags may be joined, as in -qo.
      if (!argument.starts_with("--") && argument.starts_with('-') &&
          argument.find('o') != std::string::npos)
        flags_.emplace_back("--output");
      wants_help_ |= argument.starts_with("--")
                         ? argument.starts_with("--help")
                         : argument.starts_with('-') && argument.find('h') != std::string::npos;
    }
  }

  bool needs(const std::string& flag) {
    known_flags.push_back(flag);
    return wants_help_ || std::find(flags_.begin(), flags_.end(), flag) != flags_.end();
  }

  std::vector<std::string> known_flags;

 private:
  std::vector<std::string> flags_;
  bool wants_help_ = false;
};

// Calls `take` at once, so that flags apply in their order and the last one wins.
CLI::Option* add_value(CLI::App& app, const std::string& names, const char* placeholder,
                       const char* help, const std::function<void(const std::string&)>& take) {
  const auto take_or_explain = [names, take](const std::string& value) {
    try {
      take(value);
    } catch (const BadValue& error) {
      throw CLI::ValidationError(names, error.what());
    }
  };
  return app.add_option_function<std::string>(names, take_or_explain, help)
      ->type_name(placeholder)
      ->trigger_on_parse();
}

CLI::Option* add_text(CLI::App& app, const char* names, const char* placeholder, const char* help,
                      std::string& text) {
  return add_value(app, names, placeholder, help, [&](const std::string& value) {
    if (value.empty()) throw BadValue("the value is empty");
    text = value;
  });
}

// The names are in the order of the enumerators.
size_t place_among(const char* names, const std::string& name) {
  const std::vector<std::string> known = CLI::detail::split(names, '|');
  const auto found = std::find(known.begin(), known.end(), name);
  if (found == known.end())
    throw BadValue("'" + name + "' is none of " + names + suggestion(name, known));
  return found - known.begin();
}

template <class Enum>
void add_enum(CLI::App& app, const char* flag, const char* names, const char* help, Enum& chosen) {
  add_value(app, flag, names, help, [names, &chosen](const std::string& name) {
    chosen = static_cast<Enum>(place_among(names, name));
  });
}

void choose(Chosen& command, const Setting& setting, const std::string& value) {
  setting.apply(command, value);
  command.choices.push_back({&setting, value});
}

void add_settings(App& app, Chosen& command, bool (*is_left_out)(const Setting&) = nullptr) {
  for (const Setting& setting : all_settings()) {
    if (is_left_out != nullptr && is_left_out(setting)) continue;
    const auto take = [&](const std::string& value) { choose(command, setting, value); };
    std::string names = std::string("--") + setting.name;
    // spirv-val's help spells this with a hyphen, and its parser with an underscore.
    if (names == "--max-struct-depth") {
      names += ",--max-struct_depth";
    } else if (!app.needs(names)) {
      continue;
    }
    const auto take_count = [take](int64_t count) { take(count > 0 ? "true" : "false"); };
    CLI::Option* option =
        setting.placeholder != nullptr
            ? add_value(app, names, setting.placeholder, setting.help, take)
            : app.add_flag_function(names, take_count, setting.help)->trigger_on_parse();
    option->group(setting.group);
  }
}

void add_paths(CLI::App& app, std::vector<std::string>& paths, const char* help) {
  const auto take = [&paths](const std::vector<std::string>& values) {
    for (const std::string& value : values)
      paths.push_back(value.substr(value.starts_with(kPathGuard) ? 1 : 0));
  };
  app.add_option_function<std::vector<std::string>>(kPaths, take, help);
}

void add_config(CLI::App& app, std::string& path) {
  add_text(app, "--config", "FILE", "A TOML file of flags and rule levels, by glob", path);
}

Shard parse_shard(std::string_view text) {
  const size_t slash = text.find('/');
  if (slash == std::string_view::npos) throw BadValue("expected I/N, such as 1/4");
  const uint32_t count = parse_number(text.substr(slash + 1), 1);
  return {parse_number(text.substr(0, slash), 1, count) - 1, count};
}

void add_version(CLI::App& app) {
  app.set_version_flag("--version", "", "Print the version and the rules' fingerprint");
}

void add_selection(App& app, Validate& command) {
  if (app.needs("--exclude")) {
    add_value(app, "--exclude", "GLOB", "Leave out these files and folders; may repeat",
              [&](const std::string& pattern) { command.excluded.push_back({pattern}); });
  }
  if (app.needs("--extension")) {
    add_value(app, "--extension", "EXT", "In folders, also check the files that end so; may repeat",
              [&](const std::string& list) { add_extensions(command, list); });
  }
  if (app.needs("--embedded"))
    app.add_flag("--embedded", command.embedded,
                 "Check the modules inside other files, as FILE@OFFSET");
  if (app.needs("--partial"))
    app.add_flag("--partial", command.partial,
                 "The paths are only a part of the build, so an override may match none");
}

void add_reporting(App& app, Validate& command) {
  add_value(app, "--format", kFormats, "Text goes to standard error, the others to standard output",
            [&](const std::string& name) {
              command.format = parse_format(name);
              command.states_format = true;
            });
  if (app.needs("--output"))
    add_text(app, "-o,--output", "FILE", "Write the report there instead", command.report_file);
  if (app.needs("--report-unreadable"))
    app.add_flag("--report-unreadable", command.reports_unreadable,
                 "In jsonl, give a line to what cannot be checked too");
  if (app.needs("--baseline"))
    add_text(app, "--baseline", "FILE", "Report only the findings that it does not know",
             command.baseline);
  if (app.needs("--write-baseline"))
    add_text(app, "--write-baseline", "FILE", "Record the findings as known", command.new_baseline);
  if (app.needs("--baseline-root"))
    add_text(app, "--baseline-root", "DIR",
             "Where a baseline's paths start (default: its own folder)", command.baseline_root);
}

void add_walk(App& app, Validate& command) {
  add_paths(app, command.paths, "Files, folders to search, or - for standard input (default)");
  add_selection(app, command);
  add_config(app, command.config);
  if (app.needs("--source-root")) {
    add_text(app, "--source-root", "DIR", "Find the sources in this folder, and name them from it",
             command.source_folder);
  }
  add_enum(app, "--color", "auto|always|never",
           "Colour in text (default: on a terminal, unless NO_COLOR is set)", command.color);
  app.add_flag("-q,--quiet", command.quiet, "Print errors only: no warnings, summary or progress");
  add_value(app, "-j,--jobs", "N", "Threads (default: one per processor)",
            [&](const std::string& text) { command.jobs = parse_number(text, 1, kMostJobs); });
  add_value(app, "--max-file-size", "BYTES",
            "Refuse larger files, but for archives (default: 1 GiB)",
            [&](const std::string& text) { command.max_file_size = parse_number(text); });
}

void describe(App& app, Validate& command) {
  app.description("Validates SPIR-V modules, and the pipelines that are made of them.")
      ->footer(kFooter);
  add_version(app);
  add_walk(app, command);
  app.add_flag("--link", command.link,
               "Check the files as one pipeline, a folder's by name, and an archive's as recorded");
  add_text(app, "--cache", "FILE", "Remember the modules that passed, and skip them next time",
           command.cache);
  add_reporting(app, command);
  app.add_flag("--fail-fast", command.fail_fast, "Stop after the first invalid module or pipeline");
  add_value(app, "--max-errors", "N", "Show at most N errors of each (default: 0, for all)",
            [&](const std::string& text) { command.max_errors = parse_number(text); });
  add_value(app, "--shard", "I/N", "Check only part I of N, counted from 1",
            [&](const std::string& text) { command.shard = parse_shard(text); });
  add_settings(app, command);
  app.final_callback([&] {
    command.looks_past_errors = command.has_baseline();
    command.identifies = command.format == Format::sarif || command.has_baseline();
    if (!command.new_baseline.empty() && command.shard.count > 1)
      throw CLI::ValidationError("--write-baseline",
                                 "one shard cannot write it; leave out --shard");
  });
}

void describe(App& app, FindNeeds& command) {
  app.description("Says what a Vulkan device must have to run the modules.");
  add_walk(app, command);
  add_enum(app, "--format", "text|jsonl|profile",
           "A table, a line for each module, or a Vulkan profile", command.form);
  command.output = kStandardStream;
  add_text(app, "-o", "FILE", "The answer, or - for standard output (default)", command.output);
  command.options.finds_needs = true;
  add_settings(app, command, [](const Setting& setting) { return setting.describes_device; });
}

void describe(App& app, Reflect& command) {
  app.description("Describes each entry point's interface as a line of JSON.");
  add_walk(app, command);
  command.output = kStandardStream;
  command.options.summarizes = true;
  add_settings(app, command, [](const Setting& setting) { return setting.name == kDeviceSetting; });
}

// The same command, with only the flags that spirv-val has.
struct SpirvVal : Validate {};

void describe(App& app, SpirvVal& command) {
  app.description("Validates a SPIR-V module. This is spvet, standing in for spirv-val.");
  add_version(app);
  add_paths(app, command.paths, "A file, a folder, or - for standard input (default)");
  add_settings(app, command);
  app.final_callback([&] {
    if (command.paths.size() > 1) throw CLI::ValidationError(kPaths, "spirv-val takes only one");
  });
}

void describe(App& app, DrawCfg& command) {
  app.description("Draws a module's control flow as DOT, and marks the blocks that have errors.");
  app.add_option("FILE", command.input, "The module, or - for standard input (default)");
  app.add_option("-o", command.output, "The graph, or - for standard output (default)");
  add_text(app, "--function", "NAME", "Only this function, by its name or its id",
           command.function);
  add_config(app, command.config);
  add_settings(app, command);
}

void describe(App& app, Assemble& command) {
  app.description(std::string("Assembles SPIR-V text.") +
                  (command.stands_in ? " This is spvet, standing in for spirv-as." : ""));
  add_version(app);
  app.add_option("FILE", command.input, "The text, or - for standard input (default)");
  app.add_option("-o", command.output, "The module, or - for standard output (default: out.spv)");
  add_value(app, "--target-env", "ENV",
            "Gives the module's version (default: the text's '; Version:' comment, else spv1.6)",
            [&](const std::string& name) { command.target = parse_target(name); });
  app.add_flag("--preserve-numeric-ids", command.preserve_numeric_ids, "Give %7 the id 7");
}

void describe(App& app, Disassemble& command) {
  app.description(std::string("Disassembles a SPIR-V module.") +
                  (command.stands_in ? " This is spvet, standing in for spirv-dis." : ""));
  add_version(app);
  app.add_option("FILE", command.input,
                 "The module, binary or in hex, or - for standard input (default)");
  app.add_option("-o", command.output, "The text, or - for standard output (default)");
  app.add_flag("--raw-id", command.raw_ids, "Write ids as numbers instead of names");
  text::Layout& layout = command.layout;
  app.add_flag_callback(
      "--no-header", [&layout] { layout.header = false; }, "Leave out the comments on the header");
  app.add_flag_callback(
      "--no-indent", [&layout] { layout.indent = false; },
      "Start each instruction in the first column");
  app.add_flag("--color", layout.color, "Colour standard output, even if it is no terminal");
  app.add_flag("--no-color", command.refuses_color, "Use no colour, even with --color");
  app.add_flag("--comment", layout.comments, "Add headings, and each id's decorations");
  app.add_flag("--offsets", layout.offsets, "Give each instruction's offset in bytes");
  app.add_flag("--nested-indent", layout.nested_indent, "Indent blocks by their constructs");
  app.add_flag("--reorder-blocks", layout.reorder_blocks,
               "Put blocks in the order of their constructs");
  app.add_flag("--handle-unknown-opcodes", layout.unknown_opcodes,
               "Write what the grammar lacks as OpUnknown");
}

void describe(App& app, Transform& command) {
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
  add_text(app, "--shrink", "COMMAND", "Keep the fewest steps for which this still fails",
           command.shrink);
  // A variant keeps the meaning for any values, but may need more of a device.
  add_settings(app, command, [](const Setting& setting) {
    return setting.name == kDeviceSetting || setting.name == kSpecializeSetting;
  });
  app.final_callback([&] {
    if (command.target_choice != TargetChoice::automatic) return;
    throw CLI::ValidationError("--target-env", "name the environment that the variant is for");
  });
}

void describe(App& app, Explain& command) {
  app.description("Describes a rule: what it requires, where that is specified, and the fix.");
  add_value(app, "CODE", "", "A rule code, or a VUID in full or by its number",
            [&](const std::string& name) { command.rules = parse_rules(name); })
      ->required();
}

void describe(App& app, ListRules& command) {
  app.description("Lists every rule.");
  add_enum(app, "--format", "text|jsonl", "A table, or a line of JSON for each", command.form);
  app.add_flag("--markdown", command.markdown, "Write the rule reference")->excludes("--format");
}

std::string describe_failure(const App& app, const CLI::Error& error) {
  std::vector<std::string> flags = app.known_flags;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
  }
  for (const std::string& argument : app.remaining()) {
    if (!argument.starts_with('-') || argument == "--") continue;
    const std::string flag = argument.substr(0, argument.find('='));
    return "unknown flag '" + flag + "'" + suggestion(flag, flags);
  }
  return error.what();
}

bool takes_value(const CLI::App& app, const std::string& flag) {
  const CLI::Option* option = app.get_option_no_throw(flag);
  return option != nullptr && option->get_items_expected_min() > 0;
}

// Keeps CLI11 from reading anything into a value.
void make_literal(const CLI::App& app, std::vector<std::string>& reversed) {
  const bool has_paths = app.get_option_no_throw(kPaths) != nullptr;
  bool is_past_flags = false;
  bool is_value = false;
  for (size_t left = reversed.size(); left > 0; --left) {
    std::string& argument = reversed[left - 1];
    if (std::exchange(is_value, false)) continue;
    if (is_past_flags || !argument.starts_with('-')) {
      if (has_paths && argument.find_first_of(kListSyntax) == 0) argument.insert(0, 1, kPathGuard);
      continue;
    }
    is_past_flags = argument == "--";
    is_value = takes_value(app, argument);
    // CLI11 would take the next argument for the value.
    const std::string flag = argument.substr(0, argument.size() - 1);
    if (argument.starts_with("--") && argument.ends_with('=') && takes_value(app, flag))
      throw CLI::ValidationError(flag, "the value is empty");
  }
}

// Returns what to do instead of the command, if anything.
std::optional<Command> parse_into(App& app, std::vector<std::string>& reversed) {
  app.get_formatter()->column_width(42);
  app.failure_message([&app](const CLI::App* /*failed*/, const CLI::Error& error) {
    const std::string prefix = app.get_name().starts_with(kKhronosPrefix) ? "" : "spvet: ";
    return prefix + "error: " + printable(describe_failure(app, error)) +
           "\nRun with --help for the usage.\n";
  });
  try {
    make_literal(app, reversed);
    app.parse(reversed);
    return {};
  } catch (const CLI::CallForVersion&) {
    return ShowVersion{};
  } catch (const CLI::ParseError& error) {
    return Exit{app.exit(error) == 0 ? kAllValid : kCannotRun};
  }
}

template <class Parsed>
Command parse_from(Parsed command, const std::string& name, std::vector<std::string>& reversed) {
  App app(name, reversed);
  describe(app, command);
  const std::optional<Command> instead = parse_into(app, reversed);
  return instead ? *instead : Command(std::move(command));
}

template <class Parsed>
Command parse(const std::string& name, std::vector<std::string>& reversed) {
  return parse_from(Parsed{}, name, reversed);
}

// CLI11 reads nothing into it.
bool is_plain(std::string_view word) {
  return !word.empty() && word[0] != '-' && word[0] != '+' && word.find_first_of(kListSyntax) != 0;
}

// Setting CLI11 up takes ten times as long as validating a shader. This reads what a build passes,
// settings and paths, and leaves anything else and every mistake to CLI11.
std::optional<Validate> parse_plain(Validate command, const std::vector<std::string>& reversed) {
  for (auto word = reversed.rbegin(); word != reversed.rend(); ++word) {
    if (is_plain(*word)) {
      command.paths.push_back(*word);
      continue;
    }
    if (!word->starts_with("--")) return {};
    const size_t mark = word->find('=');
    const std::string_view name = std::string_view(*word).substr(0, mark).substr(2);
    const auto setting = std::ranges::find(all_settings(), name, &Setting::name);
    if (setting == all_settings().end()) return {};
    std::string value;
    if (setting->placeholder == nullptr) {
      if (mark == std::string::npos) value = "true";
    } else if (mark != std::string::npos) {
      value = word->substr(mark + 1);
    } else if (word + 1 != reversed.rend()) {
      value = *++word;
    }
    if (!is_plain(value)) return {};
    try {
      choose(command, *setting, value);
    } catch (const BadValue&) {
      return {};
    }
  }
  return command;
}

}  // namespace

Format parse_format(const std::string& name) {
  return static_cast<Format>(place_among(kFormats, name));
}

void add_extensions(RunChoices& command, const std::string& list) {
  for (std::string extension : CLI::detail::split(list, ',')) {
    extension.erase(0, extension.find_first_not_of(" *."));
    if (extension.empty() || extension.find_first_of("/\\*?[{ ") != std::string::npos)
      throw BadValue("expected the end of a name, such as bin, not '" + list + "'");
    for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
    command.extensions.push_back("." + extension);
  }
}

Command parse_arguments(std::vector<std::string> arguments) {
  using Parser = Command (*)(const std::string&, std::vector<std::string>&);
  constexpr std::pair<const char*, Parser> kCommands[] = {
      {"as", parse<Assemble>},         {"dis", parse<Disassemble>}, {"cfg", parse<DrawCfg>},
      {"transform", parse<Transform>}, {"explain", parse<Explain>}, {"rules", parse<ListRules>},
      {"needs", parse<FindNeeds>},     {"reflect", parse<Reflect>}};
  std::reverse(arguments.begin(), arguments.end());
  for (const auto& [name, parser] : kCommands) {
    if (arguments.empty() || arguments.back() != name) continue;
    arguments.pop_back();
    return parser(std::string("spvet ") + name, arguments);
  }
  Validate command;
  command.takes_pipelines = true;
  if (std::optional<Validate> plain = parse_plain(command, arguments)) return std::move(*plain);
  return parse_from(std::move(command), "spvet", arguments);
}

Command parse_stand_in_arguments(const std::string& name, std::vector<std::string> arguments) {
  std::reverse(arguments.begin(), arguments.end());
  if (name == "spirv-as") return parse_from(Assemble{.stands_in = true}, name, arguments);
  if (name == "spirv-dis") return parse_from(Disassemble{.stands_in = true}, name, arguments);
  if (name != "spirv-val") {
    throw std::runtime_error(
        "this is spvet, which stands in for spirv-val, spirv-as and spirv-dis, "
        "but not for " +
        name);
  }
  SpirvVal command;
  command.format = Format::spirv_val;
  command.quiet = true;
  command.max_errors = 1;
  command.levels.clear();
  std::optional<Validate> plain = parse_plain(command, arguments);
  if (plain && plain->paths.size() <= 1) return std::move(*plain);
  return parse_from(std::move(command), name, arguments);
}

}  // namespace spvet::cli
