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
