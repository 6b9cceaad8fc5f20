#include "tools/input/foreign_formats.h"

namespace spvet::input {
namespace {

using namespace std::string_view_literals;

// Enough to pass a licence and a page of declarations.
constexpr size_t kExaminedBytes = 65536;

struct Marked {
  std::string_view marks[8];
  Foreign format;
};

constexpr Foreign kUtf16{"UTF-16 text",
                         "PowerShell's `>` converts output to that. Let the tool write the file, "
                         "with -o, or save the text as UTF-8."};

constexpr Marked kSignatures[] = {
    {{"\x1F\x8B"}, {"gzip data", "Unpack it with gunzip."}},
    {{"\x28\xB5\x2F\xFD"}, {"Zstandard data", "Unpack it with unzstd."}},
    {{"\xFD\x37zXZ"}, {"xz data", "Unpack it with unxz."}},
    {{"\x04\x22\x4D\x18"}, {"LZ4 data", "Unpack it with unlz4."}},
    {{"BZh"}, {"bzip2 data", "Unpack it with bunzip2."}},
    {{"\x78\x01", "\x78\x9C", "\x78\xDA"}, {"zlib data", "Inflate it first."}},
    {{"PK\x03\x04"}, {"a zip archive", "Unpack it, and pass the folder."}},
    {{"LOMS", "SMOL"}, {"a SMOL-V stream", "Decode it with smolv::Decode."}},
    {{"DXBC", "DXIL"},
     {"a Direct3D shader (DXIL or DXBC)", "Compile the source with `dxc -spirv`."}},
    {{"BC\xC0\xDE", "\xDE\xC0\x17\x0B"}, {"LLVM bitcode", "Translate it with llvm-spirv."}},
    {{"MTLB"}, {"a Metal library", "Compile the source for SPIR-V."}},
    {{"\177ELF"}, {"an ELF file", "Extract the module from it, or compile the source for SPIR-V."}},
    {{"\x81\x46OSSILIZEDB"}, {"a Fossilize archive", "Name it *.foz to have its modules checked."}},
    {{"\xFF\xFE", "\xFE\xFF"}, kUtf16},
    {{"version https://git-lfs.", "version https://hawser."},
     {"a Git LFS pointer", "Fetch the real file with `git lfs pull`."}},
};

constexpr Foreign kGlsl{"GLSL source", "Compile it, with glslang or glslc, and pass the output."};
constexpr Foreign kHlsl{"HLSL source",
                        "Compile it, with `dxc -spirv` or slangc, and pass the output."};

// The first row with a mark in the text counts.
constexpr Marked kLanguages[] = {
    {{"#version"}, kGlsl},
    {{"<metal_stdlib>"}, {"Metal source", "Pass a module compiled for SPIR-V."}},
    {{"@vertex", "@fragment", "@compute", "@group("},
     {"WGSL source", "Compile it, with naga or Tint, and pass the output."}},
    {{"__kernel", "kernel void"},
     {"OpenCL C source", "Compile it, with Clang for a spirv target, and pass the output."}},
    {{"SV_", "cbuffer", "numthreads", "[shader(", "[[vk::", "register(", "StructuredBuffer",
      "Texture2D"},
     kHlsl},
    {{"gl_", "layout(", "layout (", "vec2", "vec3", "vec4", "sampler2D"}, kGlsl},
    {{"float2", "float3", "float4", "half4"}, kHlsl},
    {{"void main"}, {"GLSL or HLSL source", "Compile it for SPIR-V, and pass the output."}},
};

constexpr Foreign kBase64{"base64 text", "Decode it with `base64 -d`."};
constexpr Foreign kBlank{"only empty lines", "Check the step that should have written it."};
constexpr Foreign kOtherText{"text", "Pass the compiler's binary output."};

bool is_text_byte(char c) {
  return static_cast<unsigned char>(c) >= ' ' || (c >= '\t' && c <= '\r');
}

// Without a byte order mark, every other byte of its first letters is a NUL.
bool is_unmarked_utf16(std::string_view content) {
  constexpr size_t kBeyondChance = 16;
  if (content.size() < kBeyondChance) return false;
  const size_t letter = content[0] == '\0' ? 1 : 0;
  for (size_t at = 0; at < kBeyondChance; ++at) {
    if (at % 2 == letter ? !is_text_byte(content[at]) : content[at] != '\0') return false;
  }
  return true;
}

bool is_base64(std::string_view text) {
  constexpr size_t kShortestRun = 28;  // a module's header
  constexpr auto kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_=\r\n"sv;
  // The magic number, in either byte order.
  if (text.starts_with("AwIjB") || text.starts_with("ByMCA")) return true;
  return text.substr(0, text.find_first_of("\r\n")).size() >= kShortestRun &&
         text.find_first_not_of(kDigits) == std::string_view::npos;
}

}  // namespace

const Foreign* find_by_signature(std::string_view content) {
  for (const Marked& row : kSignatures) {
    for (const std::string_view mark : row.marks) {
      if (!mark.empty() && content.starts_with(mark)) return &row.format;
    }
  }
  return is_unmarked_utf16(content) ? &kUtf16 : nullptr;
}

// Strings in assembly may hold any byte but NUL, and binary formats have one early.
bool looks_like_text(std::string_view content) {
  const bool starts_well = content.empty() || is_text_byte(content[0]);
  return starts_well && content.substr(0, kExaminedBytes).find('\0') == std::string_view::npos;
}

const Foreign& classify_text(std::string_view text) {
  const size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return kBlank;
  text = text.substr(start, kExaminedBytes);
  if (is_base64(text)) return kBase64;
  for (const Marked& row : kLanguages) {
    for (const std::string_view mark : row.marks) {
      if (!mark.empty() && text.find(mark) != std::string_view::npos) return row.format;
    }
  }
  return kOtherText;
}

}  // namespace spvet::input
