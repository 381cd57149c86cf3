#include "platform/file.hpp"

#include "support/scratch.hpp"

#include <gmock/gmock.h>

#include <system_error>

namespace host::platform {
namespace {

class FileTest : public testing::Test {
protected:
    void SetUp() override { test::write_text(path, "first"); }

    test::Scratch scratch;
    const Path path = scratch / "föl der" / "日本.txt";
};

TEST_F(FileTest, BytesComeBackUnchangedAndAReadStopsAtTheEnd) {
    File file{path, File::Mode::update};
    file.write(5, std::string{"\r\n\0\x1a", 4});
    EXPECT_EQ(file.read(4, 100), (std::string{"t\r\n\0\x1a", 5}));
}

TEST_F(FileTest, AnErrorNamesThePath) {
    EXPECT_THAT([&] { File(path, File::Mode::create_new); },
                testing::ThrowsMessage<std::system_error>(testing::HasSubstr("日本.txt")));
    EXPECT_THROW(File(path.parent_path(), File::Mode::read), std::system_error);
    EXPECT_THROW(File(scratch / "missing", File::Mode::update), std::system_error);
}

TEST_F(FileTest, ALockKeepsOutOtherLocksButNotReadersUntilItsFileIsClosed) {
    File second{path, File::Mode::update};
    {
        File first{path, File::Mode::update};
        ASSERT_TRUE(first.lock());
        EXPECT_FALSE(second.lock());
        EXPECT_EQ(second.read(0, 5), "first");
    }
    EXPECT_TRUE(second.lock());
}

TEST_F(FileTest, ReadingAllOfAFileFailsPastTheLimit) {
    EXPECT_EQ(read_file(path, 5), "first");
    EXPECT_THROW(read_file(path, 4), std::system_error);
}

TEST_F(FileTest, ReplacingAFileChangesItsStampAndLeavesNoDraft) {
    const auto before = stamp_of(path);
    replace_file(path, "other");
    EXPECT_EQ(read_file(path, 5), "other");
    EXPECT_NE(stamp_of(path), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{path.parent_path()}, {}), 1);
}

TEST_F(FileTest, ReplacingAFileThroughALinkKeepsTheLinkAndThePermissions) {
    constexpr auto own = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    permissions(path, own);
    create_symlink(path, scratch / "link");
    replace_file(scratch / "link", "other");
    EXPECT_EQ(read_file(path, 5), "other");
    EXPECT_TRUE(is_symlink(scratch / "link"));
    EXPECT_EQ(status(path).permissions(), own);
}

TEST_F(FileTest, OnlyARegularFileHasAStamp) {
    EXPECT_EQ(stamp_of(path).value().size, 5U);
    EXPECT_EQ(stamp_of(path.parent_path()), std::nullopt);
    EXPECT_EQ(stamp_of(scratch / "missing"), std::nullopt);
}

}  // namespace
}  // namespace host::platform
