#pragma once

#include "editor/document/document.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <QCoreApplication>
#include <QTest>
#include <gmock/gmock.h>

namespace camber {

inline void PrintTo(const Layout& layout, std::ostream* out) {
    *out << '\n' << formatData(layout);
}

} // namespace camber

namespace camber::editor {

using test::caseLayout;
using test::layoutFrom;
using test::Sandbox;
using testing::HasSubstr;

/// Clockwise on the plan.
[[nodiscard]] inline Layout hexagonLap() {
    return layoutFrom("-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n");
}

[[nodiscard]] inline Layout hexagonOn(const std::string& ground) {
    Layout layout = hexagonLap();
    layout.ground = ground;
    return layout;
}

/// An ESRI grid in the layout's own metres, `reach` metres each way from zero: a plane that is `height` m high there
/// and rises 1 in 50 to the east.
[[nodiscard]] inline std::string slopeGrid(int height, int reach = 2000) {
    constexpr int kCell = 100;
    std::string row;
    for (int east = -reach; east <= reach; east += kCell) {
        row += std::to_string(height + east / 50) + " ";
    }
    std::string text = QString("ncols %1\nnrows 41\nxllcenter %2\nyllcenter -2000\ncellsize %3\n")
                           .arg(2 * reach / kCell + 1)
                           .arg(-reach)
                           .arg(kCell)
                           .toStdString();
    for (int line = 0; line < 41; ++line) {
        text += row + "\n";
    }
    return text;
}

/// An OBJ file of a pyramid that is 10 m square.
[[nodiscard]] inline std::string shedObj(int height) {
    return "v -5 0 -5\nv 5 0 -5\nv 5 0 5\nv -5 0 5\nv 0 " + std::to_string(height) +
           " 0\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";
}

/// At once, where the editor would wait for the background.
inline void buildFullRoad(Document& document) {
    document.offerFullRoad(BuiltRoad::full(document.layout(), *document.elevationSource()), document.revision());
}

/// Runs the event loop until the condition holds. The limit only keeps a failure from hanging.
[[nodiscard]] inline bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 90'000);
}

/// For tests with timers and signals, but no window.
class EventLoopTest : public testing::Test {
private:
    int argumentCount_ = 0;
    QCoreApplication application_ = {argumentCount_, nullptr};
};

} // namespace camber::editor
