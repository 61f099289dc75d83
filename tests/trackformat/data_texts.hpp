#pragma once

#include "tests/support/layouts.hpp"

#include <string>

// What the tests of a `.data` file's keys and sections share.
namespace camber::test {

inline const std::string kThreeCorners = "0 0 0\n90 0 0\n90 0 -70\n";

[[nodiscard]] inline std::string refusalOfData(const std::string& text) {
    return errorOf([&] { (void)layoutFrom(text); }).what();
}

} // namespace camber::test
