#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

TEST(OutputFile, AnUnfinishedWriteLeavesTheOldFileAndNoLitter) {
    const TempFolder folder;
    const Path file = folder.write("a.json", "old");
    {
        OutputFile output(file);
        output.write("new");
    }
    EXPECT_EQ(read_bytes(file, 1), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(OutputFile, WritesThroughALink) {
    const TempFolder folder;
    const Path real = folder.write("real.json", "old");
    std::filesystem::create_symlink(real, folder / "link.json");
    write_file(folder / "link.json", "new");
    EXPECT_EQ(read_bytes(real, 1), "new");
}

TEST(OutputFile, AFullDiskIsReported) {
    EXPECT_THAT(error_from([] { write_file("/dev/full", "x"); }), ::testing::HasSubstr("/dev/full: cannot be written"));
}

TEST(Paths, AStoredPathKeepsPointingAtItsFile) {
    const TempFolder folder;
    EXPECT_EQ(rebased("art/hero.glb", folder / "a", folder / "b/c"), "../../a/art/hero.glb");
    EXPECT_EQ(rebased("", folder / "a", folder / "b"), "");
}

} // namespace
} // namespace feelbench::testing
