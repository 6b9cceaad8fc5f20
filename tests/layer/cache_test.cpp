// Where the layer keeps its cache, and which files it leaves alone.
#include <sys/wait.h>

#include <fstream>

#include "tests/layer/fake_driver.h"

namespace spvet::test {
namespace {

namespace fs = std::filesystem;

class InAFolder : public OnAFakeDriver {
 protected:
  InAFolder() {
    fs::create_directories(folder / "start");
    fs::current_path(folder / "start");
  }
  ~InAFolder() override {
    fs::current_path(earlier_folder);
    setenv("HOME", earlier_home.c_str(), 1);
  }

  // Ends a device that has something to save.
  void run() {
    open_device(nullptr);
    EXPECT_TRUE(admits(valid.words));
    EXPECT_FALSE(admits(invalid.words));
    open_device(nullptr);
  }

  fs::path earlier_folder = fs::current_path();
  std::string earlier_home = getenv("HOME") != nullptr ? getenv("HOME") : "";
};

TEST_F(InAFolder, ARelativeDefaultIsIgnored) {
  setenv("XDG_CACHE_HOME", "relative", 1);
  setenv("HOME", folder.c_str(), 1);
  run();
  EXPECT_TRUE(exists(folder / ".cache/spvet/layer.cache"));
  setenv("HOME", "relative", 1);
  run();
  EXPECT_TRUE(is_empty(folder / "start"));
}

TEST_F(InAFolder, AChosenPathDoesNotMoveWithTheApplication) {
  setenv("SPVET_LAYER_CACHE", "chosen", 1);
  open_device(nullptr);
  EXPECT_TRUE(admits(valid.words));
  fs::current_path(folder);
  open_device(nullptr);
  EXPECT_TRUE(exists(folder / "start/chosen"));
  EXPECT_FALSE(exists(folder / "chosen"));
}

TEST_F(InAFolder, AFileThatIsNoCacheIsLeftAloneAndValidationGoesOn) {
  std::ofstream("notes") << "target-env = 'vulkan1.3'\n";
  setenv("SPVET_LAYER_CACHE", "notes", 1);
  run();
  EXPECT_EQ(read_text("notes"), "target-env = 'vulkan1.3'\n");
  EXPECT_THAT(log(), testing::ContainsRegex("spvet: warning: [^\n]*notes"));
}

TEST_F(InAFolder, AFileThatAppearsWhileTheDeviceLivesIsLeftAlone) {
  setenv("SPVET_LAYER_CACHE", "notes", 1);
  open_device(nullptr);
  EXPECT_TRUE(admits(valid.words));
  std::ofstream("notes") << "saved meanwhile";
  open_device(nullptr);
  EXPECT_EQ(read_text("notes"), "saved meanwhile");
}

TEST_F(InAFolder, APathStaysTextInAWarning) {
  const char* const path = "a\n::error::\x1b[2J##[b";
  setenv("SPVET_LAYER_CACHE", path, 1);
  open_device(nullptr);
  EXPECT_TRUE(admits(valid.words));
  std::ofstream(path) << "saved meanwhile";
  // One warning as the first device ends, and one as the second starts.
  open_device(nullptr);
  const std::string warning =
      "spvet: warning: cannot use 'a?::error::?[2J##?b' as the cache: "
      "it holds something else, which would be lost\n";
  EXPECT_THAT(log(), testing::HasSubstr(warning + warning));
}

TEST_F(OnAFakeDriver, TheCacheIsSavedIfTheProgramExitsWithItsDeviceAlive) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child == 0) std::exit(admits(valid.words) ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_TRUE(exists(folder / "spvet/layer.cache"));
}

}  // namespace
}  // namespace spvet::test
