#include "editor/document/picture.hpp"
#include "editor/document/track_file.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/files.hpp"

#include <QSignalSpy>

#include <regex>

namespace camber::editor {
namespace {

class TrackFiles : public EventLoopTest {
protected:
    Sandbox sandbox;
    Document document;
    TrackFile file = TrackFile(document);
};

std::vector<std::string> commentsIn(const std::string& text) {
    const std::regex comment("#[^\r\n]*");
    return {std::sregex_token_iterator(text.begin(), text.end(), comment), std::sregex_token_iterator()};
}

// CAMBER_TRACKS names another folder to try.
TEST_F(TrackFiles, OpeningAndSavingKeepsCommentsAndRoad) {
    const std::filesystem::path folder =
        qEnvironmentVariable("CAMBER_TRACKS", test::sourcePath("tests/cases").c_str()).toStdString();
    int count = 0;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(folder)) {
        if (path.extension() == ".data") {
            SCOPED_TRACE(path);
            file.open(path);
            file.save(sandbox.path("saved.data"));
            EXPECT_EQ(commentsIn(sandbox.read("saved.data")), commentsIn(readFile(path)));
            const BuiltRoad before(readData(path).layout, {});
            const BuiltRoad after(readData(sandbox.path("saved.data")).layout, {});
            ASSERT_EQ(after.exists(), before.exists());
            EXPECT_TRUE(!before.exists() || after.track() == before.track());
            ++count;
        }
    }
    EXPECT_GE(count, 10);
}

TEST_F(TrackFiles, UnfinishedAndDoubledTracksSaveAndOpen) {
    for (const char* text : {"0\n", "5 0 5\n", "0 0 0\n90 0 0\n", "0 0 0\n0 0 0\n", "up: y\n0 0 0\n0 50 0\n9 0 0\n"}) {
        const Layout layout = layoutFrom(text);
        file.startFrom(layout);
        file.save(sandbox.path("draft.data"));
        file.open(sandbox.path("draft.data"));
        EXPECT_EQ(document.layout().corners, layout.corners);
    }
}

TEST_F(TrackFiles, AChangeByAnotherProgramIsNoticedAndOurOwnIsNot) {
    file.startFrom(hexagonLap());
    const QSignalSpy changes(&file, &TrackFile::changedOnDisk);
    const QSignalSpy removals(&file, &TrackFile::removedFromDisk);
    file.save(sandbox.path("lap.data"));
    file.save(sandbox.path("lap.data"));
    std::filesystem::remove(sandbox.path("lap.data"));
    ASSERT_TRUE(eventually([&] { return removals.count() == 1; }));
    EXPECT_EQ(changes.count(), 0);

    for (const int round : {1, 2}) {
        sandbox.write("lap.data", "name: Take " + std::to_string(round) + "\n0 0\n90 0\n0 90\n");
        ASSERT_TRUE(eventually([&] { return changes.count() == round; }));
    }
    file.reload();
    EXPECT_EQ(document.layout().name, "Take 2");
    EXPECT_FALSE(document.isModified());
    document.history().undo();
    EXPECT_EQ(document.layout(), hexagonLap());
}

TEST_F(TrackFiles, ASaveAsksAboutEachVersionThatWasNotReadHoweverLateItComes) {
    const std::filesystem::path path = sandbox.write("lap.data", "0 0\n");
    file.open(path);
    sandbox.write("lap.data", "1 1\n");
    std::filesystem::create_symlink(path, sandbox.path("link.data"));
    EXPECT_FALSE(file.save(path));
    EXPECT_FALSE(file.save(sandbox.path("link.data")));
    EXPECT_EQ(sandbox.read("lap.data"), "1 1\n");

    int questions = 0;
    const auto agreeWhileItChanges = [&] {
        sandbox.write("lap.data", "2 2\n");
        return ++questions > 0;
    };
    EXPECT_TRUE(file.save(path, agreeWhileItChanges));
    EXPECT_EQ(questions, 2);
    EXPECT_EQ(readData(path).layout.corners, document.layout().corners);
    EXPECT_TRUE(file.save(path)) << "our own version needs no question";
    std::filesystem::remove(path);
    EXPECT_TRUE(file.save(path)) << "nor does a file that is gone";
}

TEST_F(TrackFiles, ThePictureIsFoundFromWhereverTheTrackIsSaved) {
    file.open(sandbox.write("a/lap.data", "picture: maps/old town.png; east=10 north=20.5 width=640\n0 0\n"));
    const Picture expected = {sandbox.path("a/maps/old town.png").c_str(), {10.0, 0.0, -20.5}, 640.0};
    EXPECT_EQ(parsePicture(document.layout().picture), expected);
    file.save(sandbox.path("lap.data"));
    EXPECT_THAT(sandbox.read("lap.data"), HasSubstr("picture: a/maps/old town.png; east=10 north=20.5 width=640\n"));
}

TEST(Pictures, ABareFileNameStaysBare) {
    EXPECT_EQ(formatPicture(parsePicture("map #2; final.png")), "map #2; final.png");
}

} // namespace
} // namespace camber::editor
