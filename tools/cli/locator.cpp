#include "tools/cli/locator.h"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <system_error>

#include "library/platform/files.h"
#include "library/platform/paths.h"
#include "tools/cli/declared_name.h"
#include "tools/cli/saved_text.h"
#include "tools/cli/source_root.h"
#include "tools/input/lines.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestLine = 240;
constexpr size_t kLongestName = 4096;
constexpr size_t kLongestSearch = 4096;  // of a line, so that each finding takes a bounded time

// A module can name any file. Only what is named like source code may end up in a log.
constexpr std::string_view kSourceExtensions =
    " .vert .tesc .tese .geom .frag .comp .mesh .task .rgen .rint .rahit .rchit .rmiss .rcall .glsl"
    " .glslh .glsli .vs .fs .gs .ps .cs .vsh .fsh .psh .csh .hlsl .hlsli .fx .fxh .usf .ush .shader"
    " .cginc .compute .slang .slangh .wgsl .cl .clcpp .h .hpp .inc .inl .c .cpp .cu .hip .rs .zig ";

bool is_source_name(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return kSourceExtensions.find(" " + extension + " ") != std::string_view::npos;
}

std::optional<std::string> read_source(const fs::path& path, uint64_t& bytes_left) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  if (error || !is_source_name(real)) return {};
  const platform::FileFacts facts = platform::examine(real.string());
  if (facts.kind != platform::FileKind::regular || facts.size == 0 || facts.size > bytes_left)
    return {};
  bytes_left -= facts.size;
  std::string text = read_saved_text("the source", real.string());
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  return text;
}

void show_line(Source& source, std::string_view line) {
  size_t size = std::min(line.size(), kLongestLine);
  while (size > 0 && size < line.size() && (line[size] & 0xC0) == 0x80) --size;
  source.is_shortened = size < line.size();
  source.text = std::string(line.substr(0, size)) + (source.is_shortened ? " ..." : "");
  const size_t before = source.column - 1;
  const bool is_on_line = before <= std::min(line.size(), kLongestSearch);
  source.character = is_on_line ? characters_in(line.substr(0, before)) + 1 : 0;
}

}  // namespace

Locator::Locator(std::span<const uint32_t> words, const Origin& origin)
    : origin_(origin),
      map_(origin.text.empty() ? words : std::span<const uint32_t>()),
      text_lines_(input::lines_of(origin.text)) {}

std::optional<Source> Locator::of_instruction(uint32_t number) {
  if (number - 1 < origin_.instruction_lines.size())
    return in_text(origin_.instruction_lines[number - 1], 0);
  const text::SourcePlace place = map_.of_instruction(number);
  if (!place.exists()) return {};
  const Inst inst = map_.reader().insts()[number - 1];
  if (inst.is(Op::MemberDecorate)) return of_member(inst.word(1), inst.word(2));
  return inst.is(Op::TypeStruct) ? of_struct(inst.word(1), place) : resolve(place);
}

// glslang 12 gives a member of an included file the including file's name, and gives members of one
// type all the place of one of them.
std::optional<Source> Locator::of_member(uint32_t struct_id, uint32_t member) {
  text::SourcePlace place = map_.of_member(struct_id, member);
  if (!place.exists()) return {};
  const std::optional<std::string_view> line = line_at(place);
  if (!line && map_.files.has_text(place.file)) return {};
  const std::string_view name = name_of(struct_id, member);
  if (!line || line->size() > kLongestSearch || name.empty()) return resolve(place);
  const size_t first = find_declared(*line, name);
  if (first == std::string_view::npos) return {};
  if (place.column != 0 && find_declared(*line, name, place.column - 1) != place.column - 1)
    place.column = static_cast<uint32_t>(first + 1);
  return resolve(place);
}

// It gives a struct the line where it happened to be. DXC puts `type.` before a name.
std::optional<Source> Locator::of_struct(uint32_t struct_id, const text::SourcePlace& place) {
  const std::optional<std::string_view> line = line_at(place);
  if (!line && map_.files.has_text(place.file)) return {};
  std::string_view name = name_of(struct_id, kWholeStruct).substr(0, kLongestSearch);
  name.remove_prefix(name.rfind('.') + 1);
  if (!line || line->size() > kLongestSearch || name.empty()) return resolve(place);
  for (const std::string_view word : {name, std::string_view("struct")}) {
    if (find_declared(*line, word) != std::string_view::npos) return resolve(place);
  }
  return {};
}

std::string_view Locator::name_of(uint32_t struct_id, uint32_t member) {
  if (!names_) {
    names_.emplace();
    for (const Inst inst : map_.reader().insts()) {
      if (inst.is(Op::Name)) names_->try_emplace({inst.word(1), kWholeStruct}, inst.string(2));
      if (inst.is(Op::MemberName))
        names_->try_emplace({inst.word(1), inst.word(2)}, inst.string(3));
    }
  }
  const auto found = names_->find({struct_id, member});
  return found == names_->end() ? std::string_view() : found->second;
}

Source Locator::in_text(uint32_t line, uint32_t column) const {
  Source source{
      .file = std::string(origin_.path), .line = line, .column = column, .is_assembly = true};
  if (line - 1 < text_lines_.size()) show_line(source, text_lines_[line - 1]);
  return source;
}

std::optional<Source> Locator::resolve(const text::SourcePlace& place) {
  if (!place.exists()) return {};
  const std::string_view name = map_.files.name(place.file);
  Source source{.file = std::string(name.empty() ? "<source>" : name.substr(0, kLongestName)),
                .line = place.line,
                .column = place.column,
                .character = place.column};
  if (const std::optional<std::string>& path = path_in_root(place.file)) {
    source.file = *path;
    source.is_in_root = true;
  }
  if (const std::optional<std::string_view> line = line_at(place)) show_line(source, *line);
  return source;
}

std::optional<std::string_view> Locator::line_at(const text::SourcePlace& place) {
  const std::optional<std::string_view> line = map_.files.line(place.file, place.line);
  if (line || map_.files.has_text(place.file) || !looked_for_.insert(place.file).second)
    return line;
  load(place.file);
  return map_.files.line(place.file, place.line);
}

const std::optional<std::string>& Locator::path_in_root(uint32_t file) {
  const auto [row, is_new] = paths_in_root_.try_emplace(file);
  const std::string_view name = map_.files.name(file);
  if (!is_new || origin_.root == nullptr || name.size() > kLongestName) return row->second;
  try {
    row->second = origin_.root->find(std::string(name), origin_.path);
  } catch (const fs::filesystem_error&) {
    // On Windows, a name that is not UTF-8 makes no path.
  }
  return row->second;
}

// The name is relative to wherever the compiler ran: likely here, or beside the module.
void Locator::load(uint32_t file) {
  const std::string_view name = map_.files.name(file);
  std::optional<std::string> text;
  try {
    if (const std::optional<std::string>& path = path_in_root(file)) {
      text = read_source(origin_.root->folder() / *path, bytes_left_);
    } else if (!origin_.is_in_archive && !platform::is_remote(name)) {
      text = read_source(name, bytes_left_);
      if (!text) text = read_source(fs::path(origin_.path).parent_path() / name, bytes_left_);
    }
  } catch (const std::runtime_error&) {
    // The place is worth showing without its text.
  }
  if (text) map_.files.set_text(file, std::move(*text));
}

}  // namespace spvet::cli
