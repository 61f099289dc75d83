#pragma once

#include "editor/document/document.hpp"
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

using test::Sandbox;
using testing::HasSubstr;

[[nodiscard]] inline Layout layoutOf(std::string_view text) {
    return parseData(text).layout;
}

/// Clockwise on the plan.
[[nodiscard]] inline Layout hexagonLap() {
    return layoutOf("-100 90\n100 90\n190 0\n100 -90\n-100 -90\n-190 0\n");
}

[[nodiscard]] inline Layout caseNamed(const std::string& name) {
    return readData(test::sourcePath("tests/cases/" + name + ".data")).layout;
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
