#include "editor/app/settings.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/picture.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/files.hpp"

namespace camber::editor {
namespace {

std::string fixtureBytes(const std::string& name) {
    return readFile(test::sourcePath("tests/fixtures/" + name));
}

TEST(StoredSettings, VersionOneOpensAndIsWrittenBackWhole) {
    const Settings expected = {"\1\2\3",
                               "\4\5\6",
                               {700, 400, 600, 180},
                               {"/tracks/old harbour.data"},
                               Appearance::Dark,
                               Colouring::Slope,
                               true,
                               "rally.json",
                               Handling::Arcade,
                               2};
    EXPECT_EQ(parseSettings(fixtureBytes("editor-settings-1.json")), expected);
    const Sandbox sandbox;
    writeSettings(expected, sandbox.path("new/folder/editor.json"));
    EXPECT_EQ(readSettings(sandbox.path("new/folder/editor.json")), expected);
}

TEST(StoredSettings, SenselessFieldsKeepTheirDefaults) {
    EXPECT_EQ(parseSettings(R"({"players": 9, "handling": 3, "colouring": "mauve", "recent_files": [1], "new": 0})"),
              Settings());
}

TEST(StoredSettings, EveryTruncationIsRefused) {
    const std::string bytes = fixtureBytes("editor-settings-1.json");
    for (std::size_t size = 0; size < bytes.rfind('}'); ++size) {
        EXPECT_THROW(std::ignore = parseSettings(bytes.substr(0, size)), Error);
    }
}

TEST(StoredAutosave, VersionOneOpensAndIsAlsoATrack) {
    const std::string bytes = fixtureBytes("editor-autosave-1.data");
    const UnsavedWork work = parseAutosave(bytes);
    EXPECT_EQ(work.file, "/tracks/old harbour.data");
    EXPECT_EQ(work.base, kUnknownVersion);
    EXPECT_EQ(work.layout.corners.at(1).surface, Surface::Dirt);
    EXPECT_EQ(parsePicture(work.layout.picture), (Picture{"/tracks/harbour.png", {120.0, 0.0, 40.5}, 800.0}));
    EXPECT_EQ(layoutFrom(bytes).corners, work.layout.corners);
    EXPECT_EQ(parseAutosave(formatAutosave(work)).layout, work.layout);
}

TEST(StoredAutosave, VersionTwoAlsoKnowsWhatTheWorkWasMadeFrom) {
    const std::string bytes = fixtureBytes("editor-autosave-2.data");
    const UnsavedWork work = parseAutosave(bytes);
    EXPECT_EQ(work.file, "/tracks/caf\xE9.data");
    EXPECT_EQ(work.base, "0123456789abcdef0123456789abcdef01234567");
    EXPECT_EQ(work.layout.corners.size(), 2U);
    EXPECT_EQ(layoutFrom(bytes).corners, work.layout.corners);
    EXPECT_THAT(formatAutosave(work), testing::StartsWith(bytes.substr(0, bytes.find('\n') + 1)));
}

TEST(StoredAutosave, AnotherVersionOrAMissingCornerIsRefused) {
    const std::string bytes = fixtureBytes("editor-autosave-1.data");
    EXPECT_THROW(std::ignore = parseAutosave("# camber-editor autosave 3 base:none of:\n0 0\n"), Error);
    EXPECT_THROW(std::ignore = parseAutosave(bytes.substr(0, bytes.rfind("220"))), Error);
}

class Autosaves : public EventLoopTest {};

TEST_F(Autosaves, ExistOnlyWhileThereIsUnsavedWorkAndAreNoOrphansMeanwhile) {
    const Sandbox sandbox;
    const QDir folder(sandbox.path("autosave"));
    const auto copies = [&] { return folder.entryList({"*.data"}).size(); };
    Document document;
    TrackFile file(document);
    {
        const Autosave autosave(document, file, folder.path());
        file.startFrom(hexagonLap());
        ASSERT_TRUE(eventually([&] { return copies() == 1; }));
        EXPECT_TRUE(Autosave(document, file, folder.path()).orphans().empty());
        file.save(sandbox.path("lap.data"));
        EXPECT_EQ(copies(), 0);
        file.startFrom(hexagonLap());
        ASSERT_TRUE(eventually([&] { return copies() == 1; }));
    }
    EXPECT_EQ(copies(), 0);
}

} // namespace
} // namespace camber::editor
