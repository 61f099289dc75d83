#include "game/files/folders.hpp"
#include "game/view/display.hpp"
#include "tests/support/sandbox.hpp"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const std::unique_ptr<QApplication> application = camber::openDisplay(argc, argv);
    camber::setDataFolder(camber::test::buildPath("share/camber"));
    return RUN_ALL_TESTS();
}
