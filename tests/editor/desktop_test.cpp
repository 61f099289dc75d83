#include "editor/app/dialogs.hpp"
#include "tests/editor/layouts.hpp"
#include "trackformat/files.hpp"

#include <QMimeDatabase>

namespace camber::editor {
namespace {

TEST(FileNames, TheChosenTypeOverrulesTheSuggestedExtensionButNotATypedOne) {
    const QList<FileType> types = {{"Track", "trk", {"data"}}, {"Model", "obj"}, {"Plan", "svg"}};
    EXPECT_EQ(withExtensionOfType("a/lap.trk", types, 1), "a/lap.obj");
    EXPECT_EQ(withExtensionOfType("lap", types, 1), "lap.obj");
    EXPECT_EQ(withExtensionOfType("St. Mary", types, 2), "St. Mary.svg");
    for (const char* typed : {"lap.svg", "lap.OBJ", "lap.TRK", "lap.data"}) {
        EXPECT_EQ(withExtensionOfType(typed, types, 0), typed);
    }
}

using Desktop = EventLoopTest;

TEST_F(Desktop, KnowsOurFilesAndLeavesOtherProgramsDataAlone) {
    const Sandbox sandbox;
    sandbox.write("mime/packages/camber.xml", readFile(test::sourcePath("editor/desktop/camber.xml")));
    const QByteArray usualHome = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", sandbox.path().c_str());
    const auto typeOf = [&](const char* name, const std::string& bytes) {
        return QMimeDatabase().mimeTypeForFile(sandbox.write(name, bytes).c_str()).name().toStdString();
    };
    const std::string corners = "application/x-camber-corners";
    EXPECT_EQ(typeOf("saved.data", formatData(hexagonLap())), corners);
    EXPECT_EQ(typeOf("sample.data", readFile(test::sourcePath("samples/tracks/track05.data"))), corners);
    EXPECT_EQ(typeOf("windows.data", "name: Quay\r\nup: z\r\n0 0 0\r\n"), corners);
    EXPECT_EQ(typeOf("iris.data", "5.1,3.5,1.4,0.2,Iris-setosa\n"), "text/plain");
    EXPECT_EQ(typeOf("lap.trk", "glTF"), "model/x-camber-track");
    EXPECT_THAT(readFile(test::sourcePath("editor/desktop/camber-editor.desktop")), HasSubstr("MimeType=" + corners));
    qputenv("XDG_DATA_HOME", usualHome);
}

} // namespace
} // namespace camber::editor
