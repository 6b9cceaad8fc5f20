#include "tools/cli/locator.h"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "library/platform/files.h"
#include "tools/input/lines.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestLine = 240;
constexpr size_t kLongestName = 4096;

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

std::string shortened(std::string_view line) {
  if (line.size() <= kLongestLine) return std::string(line);
  size_t size = kLongestLine;
  while (size > 0 && (line[size] & 0xC0) == 0x80) --size;
  return std::string(line.substr(0, size)) + " ...";
}

}  // namespace

Locator::Locator(std::span<const uint32_t> words, const Origin& origin)
    : origin_(origin),
      map_(origin.text.empty() ? words : std::span<const uint32_t>()),
      text_lines_(input::lines_of(origin.text)) {}

std::optional<Source> Locator::of_instruction(uint32_t number) {
  if (number - 1 < origin_.instruction_lines.size())
    return in_text(origin_.instruction_lines[number - 1], 0);
  return resolve(map_.of_instruction(number));
}

std::optional<Source> Locator::of_member(uint32_t struct_id, uint32_t member) {
  return resolve(map_.of_member(struct_id, member));
}

Source Locator::in_text(uint32_t line, uint32_t column) const {
  Source source{
      .file = std::string(origin_.path), .line = line, .column = column, .is_assembly = true};
  if (line - 1 < text_lines_.size()) source.text = shortened(text_lines_[line - 1]);
  return source;
}

std::optional<Source> Locator::resolve(const text::SourcePlace& place) {
  if (!place.exists()) return {};
  const std::string_view name = map_.files.name(place.file);
  Source source{std::string(name.empty() ? "<source>" : name.substr(0, kLongestName)), place.line,
                place.column};
  std::optional<std::string_view> line = map_.files.line(place.file, place.line);
  if (!line && !map_.files.has_text(place.file) && !origin_.is_in_archive &&
      looked_for_.insert(place.file).second) {
    load(place.file);
    line = map_.files.line(place.file, place.line);
  }
  if (line) source.text = shortened(*line);
  return source;
}

// The name is relative to wherever the compiler ran: likely here, or beside the module.
void Locator::load(uint32_t file) {
  const fs::path name(map_.files.name(file));
  for (const fs::path& path : {name, fs::path(origin_.path).parent_path() / name}) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error || !is_source_name(real) ||
        platform::examine(real.string()).kind != platform::FileKind::regular)
      continue;
    try {
      platform::Buffer buffer;
      const std::string_view text = platform::File(real.string()).read_all(buffer, bytes_left_);
      bytes_left_ -= text.size();
      map_.files.set_text(file, std::string(text));
      return;
    } catch (const std::system_error&) {
      // The place is worth showing without its text.
    }
  }
}

}  // namespace spvet::cli
