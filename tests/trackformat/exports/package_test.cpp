#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/exports/package.hpp"
#include "trackformat/files.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

class Package : public testing::Test {
protected:
    void save(std::string_view name, std::vector<PackedFile> files) const {
        savePackage(sandbox.path(name), "id", std::move(files));
    }

    [[nodiscard]] std::string refusalOf(std::string_view name) const {
        return errorOf([&] { save(name, {{"a", "new"}}); }).what();
    }

    /// Every name and every byte under the folder.
    [[nodiscard]] std::string contentsOf(const std::string& folder) const {
        return sandbox.shell("find " + folder + " | sort; find " + folder + " -type f | sort | xargs cksum").out;
    }

    Sandbox sandbox;
};

TEST_F(Package, AnExportTakesAwayWhatTheLastWroteAndLeavesWhatTheUserAdded) {
    save("out", {{"data/old.ini", "1"}, {"model", "1"}});
    sandbox.write("out/data/cameras.ini", "mine");
    sandbox.write("outside", "mine");
    sandbox.shell("echo ../outside >> out/made_by_camber.txt");
    save("out", {{"model", "2"}});
    EXPECT_EQ(sandbox.read("out/model"), "2");
    EXPECT_EQ(sandbox.shell("ls out/data").out, "cameras.ini\n");
    EXPECT_EQ(sandbox.read("outside"), "mine");
}

TEST_F(Package, OnlyWhatIsEmptyOrCambersIsReplaced) {
    sandbox.shell("mkdir empty theirs folder.zip; echo 1 > theirs/a; echo 1 > file; echo 1 > text.zip");
    saveFile(sandbox.path("theirs.zip"), formatZip({{"a", "1"}}));
    const std::string before = contentsOf(".");
    for (const std::string_view name : {"theirs", "file", "folder.zip", "text.zip", "theirs.zip"}) {
        EXPECT_THAT(refusalOf(name), HasSubstr("Camber did not make it")) << name;
    }
    EXPECT_EQ(contentsOf("."), before);
    for (const std::string_view name : {"empty", "empty", "new/er", "ours.zip", "ours.zip"}) {
        EXPECT_NO_THROW(save(name, {{"a", "1"}})) << name;
    }
}

TEST_F(Package, ADamagedZipInTheWayIsNamedAndKept) {
    const std::string cut = formatZip({{"a", "1"}}).substr(0, 20);
    sandbox.write("cut.zip", cut);
    const Error error = errorOf([&] { save("cut.zip", {{"a", "new"}}); });
    EXPECT_THAT(error.what(), HasSubstr("move it away"));
    EXPECT_THAT(error.place().file, testing::EndsWith("cut.zip"));
    EXPECT_EQ(sandbox.read("cut.zip"), cut);
}

TEST_F(Package, AnExportThatFailsLeavesTheOldOneWholeAndNoLitter) {
    sandbox.write("a.data", "0 0\n200 0\n200 200\n0 200\n");
    sandbox.write("b.data", "0 0\n300 0\n300 200\n0 200\n");
    ASSERT_EQ(sandbox.shell("for out in old old.zip; do smoother a.data $out --to assetto-corsa; done").status, 0);
    const std::string before = contentsOf(".");
    for (const std::string name : {"old", "old.zip", "fresh/folder"}) {
        // The small files fit in 100 kB, and the large ones do not.
        const Outcome outcome = sandbox.shell("ulimit -f 100; smoother b.data " + name + " --to assetto-corsa");
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr("cannot write the file"));
        EXPECT_EQ(contentsOf("."), before) << name;
    }
}

} // namespace
} // namespace camber::test
