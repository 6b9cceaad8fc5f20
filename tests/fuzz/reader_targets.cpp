// Assembly, the other forms that a module comes in, and cache blobs.
#include <spvet/spvet.h>
#include <zlib.h>

#include <algorithm>
#include <memory>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "engine/text/number_formatter.h"
#include "engine/text/source_map.h"
#include "library/core/hash.h"
#include "tests/fuzz/targets.h"
#include "tests/support/corpus.h"
#include "tools/input/arrival.h"
#include "tools/input/damage.h"
#include "tools/input/fossilize.h"

namespace spvet::fuzz {
namespace {

using Seeds = std::vector<std::string>;

// Without the header. Empty if the words do not fit the grammar.
std::string listed(Words words) {
  if (words.size() < kHeaderWords || words[0] != kMagicNumber) return {};
  std::fill(words.begin() + 1, words.begin() + kHeaderWords, 0);
  return text::Disassembler(words, text::IdStyle::raw).module().text;
}

// Texts are compared, since they leave out padding, which an invalid module may fill with anything.
void require_round_trip(const Words& words) {
  const std::string listing = listed(words);
  const text::Assembly again = text::assemble(listing, {.preserve_numeric_ids = true});
  // The assembler refuses some invalid modules, such as one that defines an id twice.
  require(listing.empty() || again.error || listed(again.words) == listing,
          "a disassembly assembles to the same instructions");
}

void disassemble(std::string_view input) {
  const Words words = words_of(input);
  const text::Disassembler friendly(words, text::IdStyle::friendly);
  const text::Disassembly listing = friendly.module();
  require(listing.text.empty() == listing.error.has_value(), "there is a text or an error");
  const text::Disassembly dressed = friendly.module({.color = true,
                                                     .offsets = true,
                                                     .comments = true,
                                                     .nested_indent = true,
                                                     .reorder_blocks = true});
  require(dressed.error == listing.error, "a layout changes no error");
  require(dressed.text.size() >= listing.text.size(), "a layout loses no text");
  require(listing.error || friendly.module({.unknown_opcodes = true}).text == listing.text,
          "only what the grammar lacks is OpUnknown");
  const text::SourceMap map(words);
  for (uint32_t number = 1; !friendly.instruction(number).empty(); ++number) {
    const text::SourcePlace place = map.of_instruction(number);
    if (!place.exists()) continue;
    require(map.files.line(place.file, place.line).value_or("").find('\n') == std::string::npos,
            "a source line is one line");
  }
  require_round_trip(words);
}

void assemble(std::string_view input) {
  const text::Assembly assembly =
      text::assemble(input, {.preserve_numeric_ids = input.size() % 2 == 0, .keep_names = true});
  require(assembly.words.empty() == assembly.error.has_value(), "there is a module or an error");
  if (!assembly.error) require_round_trip(assembly.words);
}

void read_text(std::string_view input) {
  if (input::is_binary(input)) {
    if (input.empty()) return;
    const std::optional<input::Damage> damage = input::find_damage(input);
    require(!damage || !damage->message.empty(), "damage has a message");
    return;
  }
  for (const auto audience : {input::Audience::anyone, input::Audience::driver}) {
    const input::Arrival arrival = input::read_arrival(input, audience, {});
    require(!arrival.error || (arrival.module.empty() && !arrival.error->message.empty()),
            "a refusal has a message and no module");
  }
}

void read_archive(std::string_view input) {
  if (!input::is_archive(input)) return;
  std::optional<input::ArchiveReader> reader;
  try {
    reader.emplace(input::source_in_memory(input));
  } catch (const input::ArchiveError&) {
    return;
  }
  size_t entries = 0;
  while (const std::optional<input::ArchiveEntry> entry = reader->next()) {
    require(++entries <= input.size(), "an archive ends");
    try {
      require(input::unpack_module(*entry).size() <= input::kLargestEntry, "an entry is limited");
    } catch (const input::ArchiveError& error) {
      require(*error.what() != '\0', "damage has a message");
    }
  }
}

using Cache = std::unique_ptr<spvet_cache, decltype(&spvet_cache_destroy)>;

Cache small_cache() {
  spvet_cache* cache = nullptr;
  require(spvet_cache_create(4096, nullptr, &cache) == SPVET_OK, "a cache is made");
  return {cache, spvet_cache_destroy};
}

std::string exported(const Cache& cache) {
  size_t size = 0;
  spvet_cache_export(cache.get(), nullptr, &size);
  std::string blob(size, '\0');
  require(spvet_cache_export(cache.get(), blob.data(), &size) == SPVET_OK && size == blob.size(),
          "a cache knows the size of its blob");
  return blob;
}

// With the count and the checksum that a forger would give it.
std::string sealed(std::string blob) {
  constexpr size_t kCountOffset = 12;
  constexpr size_t kHeaderBytes = 32;
  constexpr size_t kKeyBytes = 32;
  const auto keys =
      static_cast<uint32_t>((std::max(blob.size(), kHeaderBytes) - kHeaderBytes) / kKeyBytes);
  blob.resize(kHeaderBytes + keys * kKeyBytes);
  blob.replace(kCountOffset, sizeof keys, bytes_of({&keys, 1}));
  const api::Hash checksum = api::hash_bytes(blob.data(), blob.size());
  return blob.append(checksum.begin(), checksum.end());
}

void import_blob(std::string_view input) {
  const std::string forged = sealed(std::string(input));
  for (const std::string_view blob : {input, std::string_view(forged)}) {
    const Cache cache = small_cache();
    const std::string empty = exported(cache);
    const spvet_status status = spvet_cache_import(cache.get(), blob.data(), blob.size());
    const std::string kept = exported(cache);
    require(status == SPVET_OK || kept == empty, "a refused blob adds nothing");
    require(spvet_cache_import(cache.get(), kept.data(), kept.size()) == SPVET_OK &&
                exported(cache) == kept,
            "a cache's own blob adds nothing");
  }
}

Seeds modules() { return kValidator.seeds(); }

Seeds listings() {
  Seeds all;
  for (const test::Case& one : test::all_cases())
    all.push_back(text::Disassembler(one.words, text::IdStyle::friendly).module().text);
  return all;
}

Seeds texts() {
  const test::Case& one = test::all_cases().front();
  const std::string binary = bytes_of(one.words);
  std::string hex;
  std::string decimal;
  std::string bytes;
  for (const uint32_t word : one.words) {
    hex += text::format_hex_word(word) + ",\n";
    decimal += std::to_string(word) + "u, ";
  }
  for (const char byte : binary) bytes += std::to_string(byte & 0xFF) + ",";
  return {binary,
          binary + "\r\n",
          hex,
          "// words\nconst uint32_t code[] = { /* all */ " + decimal + "};\n",
          "[" + bytes + "]",
          "03 02 23 07 00 00 01 00",
          "\xEF\xBB\xBF" + text::Disassembler(one.words, text::IdStyle::raw).module().text,
          test::read_text(SPVET_SOURCE_DIR "/corpus/examples/lit.frag")};
}

std::string archive_entry(char tag, char hash, const std::string& payload, bool is_deflated) {
  std::string stored = payload;
  if (is_deflated) {
    uLongf size = compressBound(payload.size());
    stored.resize(size);
    compress(reinterpret_cast<Bytef*>(stored.data()), &size,
             reinterpret_cast<const Bytef*>(payload.data()), payload.size());
    stored.resize(size);
  }
  const uint32_t fields[] = {static_cast<uint32_t>(stored.size()), is_deflated ? 2U : 1U, 0,
                             static_cast<uint32_t>(payload.size())};
  return std::string(23, '0') + tag + std::string(16, hash) + bytes_of(fields) + stored;
}

Seeds archives() {
  using namespace std::string_literals;
  const std::string payloads[] = {
      R"({"applicationInfo":{"apiVersion":4202496}})",
      R"({"shaderModules":{"0":{"code":"AwIjBwAAAQA="}}})",
      R"({"shaderModules":{"0":{"varintOffset":0,"varintSize":5,"codeSize":8}}})"
      "\0\x83\x84\x8C\x39\x01"s};
  Seeds all;
  for (const bool is_deflated : {false, true}) {
    all.push_back("\x81\x46OSSILIZEDB\0\0\0\x06"s +
                  archive_entry('0', 'a', payloads[0], is_deflated) +
                  archive_entry('4', 'b', payloads[1], is_deflated) +
                  archive_entry('4', 'c', payloads[2], is_deflated));
  }
  return all;
}

Seeds blobs() {
  const std::string empty = exported(small_cache());
  const std::string keys = test::read_text(SPVET_SOURCE_DIR "/corpus/examples/lit.frag.spv");
  return {empty, sealed(empty + keys.substr(0, 64)), sealed(empty + keys)};
}

}  // namespace

const FuzzTarget kDisassembler{"disassembler", disassemble, modules, true};
const FuzzTarget kAssembler{"assembler", assemble, listings};
const FuzzTarget kText{"text", read_text, texts};
const FuzzTarget kFossilize{"fossilize", read_archive, archives};
const FuzzTarget kCache{"cache", import_blob, blobs};

}  // namespace spvet::fuzz
