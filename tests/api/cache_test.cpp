// The verdict cache, its blob and its file.
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <thread>

#include "library/core/hash.h"
#include "library/core/options.h"
#include "library/platform/replacement.h"
#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

namespace fs = std::filesystem;

TEST(Cache, RemembersOnlyWhatPassedWithoutADiagnostic) {
  const CacheHandle cache = make_cache();
  const spvet_rule_level warn{"strict", SPVET_LEVEL_WARNING};
  const ValidatorHandle validator =
      make_validator(cache.get(), {.levels = &warn, .level_count = 1});
  for (const bool is_second : {false, true}) {
    EXPECT_EQ(validate(validator, invalid_module()), SPVET_INVALID);
    EXPECT_EQ(hits(validator, valid_module()), is_second);
    EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
    EXPECT_FALSE(hits(validator, doubtful_module()));
    EXPECT_EQ(spvet_diagnostic_count(validator.get()), 1U);
  }
  const spvet_cache_stats stats = stats_of(cache.get());
  EXPECT_EQ(stats.entries, 1U);
  EXPECT_EQ(stats.hits, 1U);
  EXPECT_EQ(stats.misses, 5U);
}

TEST(Cache, TheKeyCoversEveryOption) {
  std::vector<spvet_options> all = {{}, {.work_budget = 1000}, {.work_budget = 1001}};
  for (const uint32_t flag : api::kPublicFlags) {
    if (flag != 0) all.push_back({.flags = flag});
  }
#define SPVET_DESCRIPTOR(field, ...) \
  all.push_back({.field = {16, 8}}); \
  all.push_back({.field = {16, 16}});
#include "engine/options.inc"
  spvet_limit limits[SPVET_LIMIT_ID_BOUND + 1];
  for (uint32_t kind = 0; kind < std::size(limits); ++kind) {
    limits[kind] = {kind, 100};
    all.push_back({.limits = &limits[kind], .limit_count = 1});
  }
  const spvet_rule_level levels[] = {{"strict", SPVET_LEVEL_WARNING},
                                     {"strict", SPVET_LEVEL_ERROR},
                                     {"duplicate-case", SPVET_LEVEL_ERROR},
                                     {"4634", SPVET_LEVEL_ERROR}};
  for (const spvet_rule_level& level : levels) all.push_back({.levels = &level, .level_count = 1});

  const CacheHandle cache = make_cache();
  const ValidatorHandle validator = make_validator(cache.get());
  const Words words = valid_module();
  for (const bool is_second : {false, true}) {
    for (spvet_options& options : all) {
      options.struct_size = sizeof options;
      ASSERT_EQ(spvet_validator_set_options(validator.get(), &options), SPVET_OK);
      EXPECT_EQ(hits(validator, words), is_second) << &options - all.data();
    }
  }
  EXPECT_EQ(validate(make_validator(cache.get(), {.target = "vulkan1.3"}), words), SPVET_INVALID);
}

TEST(Cache, AValidatorsFingerprintFollowsItsOptions) {
  const auto fingerprint = [](const spvet_options& options) {
    api::Hash bytes{};
    spvet_validator_fingerprint(make_validator(options).get(), bytes.data());
    return bytes;
  };
  EXPECT_EQ(fingerprint({}), fingerprint({.target = "spv1.6"}));
  EXPECT_NE(fingerprint({}), fingerprint({.target = "spv1.5"}));
}

TEST(Cache, TakesTheCallersDigest) {
  const CacheHandle cache = make_cache();
  const ValidatorHandle validator = make_validator(cache.get());
  const Words words = valid_module();
  const size_t size = words.size() * sizeof(uint32_t);
  std::array<uint8_t, 64> digest{};
  const auto hits_with = [&](size_t digest_size) {
    EXPECT_EQ(
        spvet_validate_with_digest(validator.get(), words.data(), size, digest.data(), digest_size),
        SPVET_VALID);
    return spvet_validator_hit_cache(validator.get()) != 0;
  };
  for (const size_t digest_size : {16U, 20U, 32U, 64U}) {
    EXPECT_FALSE(hits_with(digest_size));
    EXPECT_TRUE(hits_with(digest_size));
  }
  for (size_t byte = 0; byte < 32; ++byte) {
    ++digest[byte];
    EXPECT_FALSE(hits_with(32));
  }
  EXPECT_FALSE(hits_with(15));
  EXPECT_FALSE(hits_with(15));
  EXPECT_EQ(spvet_validate_with_digest(validator.get(), words.data(), size - 4, digest.data(), 32),
            SPVET_INVALID);
}

TEST(Cache, StaysWithinItsBufferAndKeepsWhatIsInUse) {
  std::vector<char> buffer(10001);
  const spvet_host host{sizeof host, nullptr, buffer.data() + 1, buffer.size() - 1};
  spvet_cache* made = nullptr;
  ASSERT_EQ(spvet_cache_create(host.buffer_size, &host, &made), SPVET_OK);
  const CacheHandle cache(made);
  const ValidatorHandle validator = make_validator(made);
  const Words words = valid_module();
  for (uint32_t number = 1; number <= 2000; ++number) {
    EXPECT_FALSE(hits(validator, numbered(words, number)));
    EXPECT_TRUE(hits(validator, numbered(words, 1)));
  }
  const spvet_cache_stats stats = stats_of(made);
  EXPECT_EQ(stats.entries, stats.capacity);
  EXPECT_EQ(stats.evictions, 2000 - stats.capacity);
  EXPECT_TRUE(hits(validator, numbered(words, 1999)));
  EXPECT_FALSE(hits(validator, numbered(words, 2)));
}

TEST(Cache, FiftyBytesAModuleAreEnough) {
  constexpr uint32_t kModules = 4000;
  const CacheHandle cache = make_cache(size_t{kModules} * 50);
  const ValidatorHandle validator = make_validator(cache.get());
  const Words words = valid_module();
  for (uint32_t number = 0; number < kModules; ++number) hits(validator, numbered(words, number));
  EXPECT_GE(stats_of(cache.get()).entries, kModules * 99 / 100);
}

std::string blob_of(const spvet_cache* cache) {
  size_t size = 0;
  EXPECT_EQ(spvet_cache_export(cache, nullptr, &size), SPVET_OK);
  std::string blob(size, '\0');
  spvet_cache_export(cache, blob.data(), &size);
  blob.resize(size);
  return blob;
}

TEST(Cache, ThreadsThatShareASmallOneGetRightVerdicts) {
  const CacheHandle cache = make_cache(1000);
  const Words valid = valid_module();
  const Words invalid = invalid_module();
  const auto work = [&] {
    const ValidatorHandle validator = make_validator(cache.get());
    for (uint32_t round = 0; round < 5000; ++round) {
      const uint32_t number = round * round % 41;
      ASSERT_EQ(validate(validator, numbered(valid, number)), SPVET_VALID);
      ASSERT_EQ(validate(validator, numbered(invalid, number)), SPVET_INVALID);
      const std::string blob = blob_of(cache.get());
      ASSERT_EQ(spvet_cache_import(cache.get(), blob.data(), blob.size()), SPVET_OK);
    }
  };
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) thread = std::jthread(work);
  threads.clear();
  const spvet_cache_stats stats = stats_of(cache.get());
  EXPECT_EQ(stats.hits + stats.misses, 40000U);
  EXPECT_GT(stats.hits, 0U);
  EXPECT_GT(stats.evictions, 0U);
}

void fill(spvet_cache* cache, uint32_t first, uint32_t count) {
  const ValidatorHandle validator = make_validator(cache);
  const Words words = valid_module();
  for (uint32_t number = first; number < first + count; ++number)
    hits(validator, numbered(words, number));
}

class Blob : public testing::Test {
 protected:
  Blob() {
    fill(source.get(), 0, 3);
    blob = blob_of(source.get());
  }

  static spvet_status refusal_of(const std::string& bytes) {
    const CacheHandle cache = make_cache();
    const spvet_status status = spvet_cache_import(cache.get(), bytes.data(), bytes.size());
    EXPECT_NE(status, SPVET_OK);
    EXPECT_EQ(stats_of(cache.get()).entries, 0U);
    return status;
  }

  CacheHandle source = make_cache();
  std::string blob;
};

TEST_F(Blob, HasTheDocumentedLayout) {
  api::Hash fingerprint{};
  spvet_fingerprint(fingerprint.data());
  ASSERT_EQ(blob.size(), 48U + 3 * 32);
  EXPECT_EQ(blob.substr(0, 16), std::string("SPVETVC\n\1\0\0\0\3\0\0\0", 16));
  EXPECT_EQ(blob.substr(16, 16), std::string(fingerprint.begin(), fingerprint.end()));
}

TEST_F(Blob, CarriesVerdictsToAnotherCache) {
  const CacheHandle cache = make_cache(4000);
  for (int round = 0; round < 2; ++round) {
    ASSERT_EQ(spvet_cache_import(cache.get(), blob.data(), blob.size()), SPVET_OK);
  }
  fill(cache.get(), 0, 4);
  EXPECT_EQ(stats_of(cache.get()).hits, 3U);
  EXPECT_EQ(stats_of(cache.get()).entries, 4U);
}

TEST_F(Blob, IsCutSoundlyToASmallBuffer) {
  size_t size = blob.size() - 1;
  EXPECT_EQ(spvet_cache_export(source.get(), blob.data(), &size), SPVET_INCOMPLETE);
  const CacheHandle cache = make_cache();
  EXPECT_EQ(spvet_cache_import(cache.get(), blob.data(), size), SPVET_OK);
  EXPECT_EQ(stats_of(cache.get()).entries, 2U);
  size = 47;
  EXPECT_EQ(spvet_cache_export(source.get(), blob.data(), &size), SPVET_INCOMPLETE);
  EXPECT_EQ(size, 0U);
}

TEST_F(Blob, WithAnyDamageAddsNothing) {
  for (size_t bit = 0; bit < blob.size() * 8; ++bit) {
    std::string damaged = blob;
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
    refusal_of(damaged);
  }
  for (size_t size = 0; size < blob.size(); ++size) {
    EXPECT_EQ(refusal_of(blob.substr(0, size)),
              size < 8 ? SPVET_ERROR_BLOB_FOREIGN : SPVET_ERROR_BLOB_DAMAGED);
  }
  EXPECT_EQ(refusal_of(blob + std::string(32, '\0')), SPVET_ERROR_BLOB_DAMAGED);
}

TEST_F(Blob, FromOtherRulesAddsNothing) {
  ++blob[16];
  blob.resize(blob.size() - sizeof(api::Hash));
  const api::Hash checksum = api::hash_bytes(blob.data(), blob.size());
  blob.append(checksum.begin(), checksum.end());
  EXPECT_EQ(refusal_of(blob), SPVET_ERROR_BLOB_STALE);
}

class File : public testing::Test {
 protected:
  File() { fs::create_directories(folder); }
  ~File() override { fs::remove_all(folder); }

  void add(uint32_t first, uint32_t count) const {
    api::CacheFile file(path, count);
    fill(file.get(), first, count);
    file.save();
  }
  uint64_t entries() const { return stats_of(api::CacheFile(path, 0).get()).entries; }

  fs::path folder = fs::temp_directory_path() / ("spvet-cache-" + std::to_string(getpid()));
  std::string path = folder / "verdicts";
};

TEST_F(File, KeepsWhatConcurrentWritersAdd) {
  {
    std::vector<std::jthread> writers(8);
    for (uint32_t writer = 0; writer < writers.size(); ++writer) {
      writers[writer] = std::jthread([=, this] {
        for (uint32_t round = 0; round < 5; ++round) add(writer * 100 + round * 20, 20);
      });
    }
  }
  EXPECT_EQ(entries(), 800U);
  EXPECT_FALSE(fs::exists(platform::draft_path(path)));
}

TEST_F(File, SurvivesAWriterThatDiedInMidWrite) {
  add(0, 2);
  std::ofstream(platform::draft_path(path))
      << read_text(path).substr(0, 40) << std::string(1000, 'x');
  EXPECT_EQ(entries(), 2U);
  add(2, 1);
  EXPECT_EQ(entries(), 3U);
  EXPECT_FALSE(fs::exists(platform::draft_path(path)));
}

TEST_F(File, IsReplacedIfDamagedAndLeftAloneIfNothingIsNew) {
  std::ofstream(path) << "SPVETVC\nrubbish";
  add(0, 0);
  EXPECT_EQ(read_text(path), "SPVETVC\nrubbish");
  add(0, 1);
  EXPECT_EQ(entries(), 1U);
}

TEST_F(File, LeavesAnotherFileAloneEvenIfThatCameLater) {
  api::CacheFile file(path, 1);
  fill(file.get(), 0, 1);
  std::ofstream(path) << "notes";
  EXPECT_THROW(file.save(), std::runtime_error);
  EXPECT_THROW(api::CacheFile(path, 1), std::runtime_error);
  EXPECT_EQ(read_text(path), "notes");
}

TEST_F(File, IsNeverAModuleOrAFolder) {
  std::ofstream(path) << "\x03\x02\x23\x07";
  EXPECT_THROW(api::CacheFile(path, 1), std::runtime_error);
  EXPECT_THROW(api::CacheFile(folder, 1), std::runtime_error);
  EXPECT_THROW(api::CacheFile("", 1), std::runtime_error);
  path += "/below";
  EXPECT_THROW(add(0, 1), std::runtime_error);
}

}  // namespace
}  // namespace spvet::test
