#include "tests/support/layouts.hpp"
#include "trackformat/data_file.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

constexpr std::string_view kTypedByHand = "# Harbour\n"
                                          "Width = 10.50\n"
                                          "name:Harbour\n"
                                          "\n"
                                          "0 0 0   # the start\n"
                                          "220.0\t0\t0\n"
                                          "\n"
                                          "# the climb\n"
                                          "300 6 -90  surface=DIRT\n"
                                          "-40 2 -110\n"
                                          "\n"
                                          "[objects]\n"
                                          "cone at=20 side=right\n"
                                          "[ground]\n"
                                          "100 30 -50\n";

std::string savedAfter(std::string_view typed, const std::function<void(Layout&)>& edit) {
    Layout layout = layoutFrom(typed);
    edit(layout);
    std::string saved = formatDataLike(layout, typed);
    EXPECT_EQ(layoutFrom(saved), layout) << saved;
    return saved;
}

std::string swapped(std::string_view text, std::string_view old, std::string_view replacement) {
    return std::string(text).replace(text.find(old), old.size(), replacement);
}

TEST(DataRewrite, AnUneditedFileKeepsEveryByte) {
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout&) {}), kTypedByHand);
}

TEST(DataRewrite, AnEditedCornerOrKeyChangesItsLineAlone) {
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout& layout) { layout.corners[1].position.y = 3.0; }),
              swapped(kTypedByHand, "220.0\t0\t0", "220      3        0"));
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout& layout) { layout.width = 9.0; }),
              swapped(kTypedByHand, "Width = 10.50", "width: 9"));
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout& layout) { layout.objects[0].distance = 25.0; }),
              swapped(kTypedByHand, "cone at=20 side=right", "cone              at=25 side=right"));
}

TEST(DataRewrite, RowsAndKeysComeAndGoInTheirPlaces) {
    const auto insertAt = [](long index) {
        return [index](Layout& layout) { layout.corners.insert(layout.corners.begin() + index, {{5.0, 1.0, -9.0}}); };
    };
    EXPECT_EQ(savedAfter(kTypedByHand, insertAt(1)), swapped(kTypedByHand, "220.0", "5        1        -9\n220.0"));
    EXPECT_EQ(savedAfter(kTypedByHand, insertAt(0)), swapped(kTypedByHand, "0 0 0 ", "5        1        -9\n0 0 0 "));
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout& layout) { layout.corners.erase(layout.corners.begin() + 2); }),
              swapped(kTypedByHand, "# the climb\n300 6 -90  surface=DIRT\n", ""));
    EXPECT_EQ(savedAfter(kTypedByHand, [](Layout& layout) { layout.ground = "land"; }),
              swapped(kTypedByHand, "name:", "ground: land\nname:"));
}

TEST(DataRewrite, ACountAndWindowsLineEndsAreKeptUp) {
    EXPECT_EQ(savedAfter("4\r\n0 0 0\r\n90 0 0\r\n90 0 -90\r\n0 0 -90\r\n",
                         [](Layout& layout) { layout.corners.pop_back(); }),
              "3\r\n0 0 0\r\n90 0 0\r\n90 0 -90\r\n");
}

TEST(DataRewrite, ATableOfTwoColumnsStaysOneUntilItGainsAHeight) {
    constexpr std::string_view kFlat = "0 0\n90 0\n90 70\n";
    EXPECT_EQ(savedAfter(kFlat, [](Layout& layout) { layout.corners[2].position.x = 80.0; }),
              "0 0\n90 0\n80       70\n");
    const std::string raised = savedAfter(kFlat, [](Layout& layout) { layout.corners[2].position.y = 4.0; });
    EXPECT_EQ(raised, formatData(layoutFrom(raised)));
}

TEST(DataRewrite, AnyRunOfEditsReadsBackAndKeepsTheLinesThatItLeftAlone) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const std::string saved = savedAfter(kTypedByHand, [&random](Layout& layout) {
            for (int edit = 0; edit < 4; ++edit) {
                std::vector<Corner>& corners = layout.corners;
                const auto place = corners.begin() + 1 + static_cast<long>(random() % (corners.size() - 1));
                const double east = 400.0 + static_cast<double>(random() % 1000);
                const std::size_t kind = random() % 3;
                if (kind == 0) {
                    place->position.x = east;
                } else if (kind == 1 && corners.size() > 3) {
                    corners.erase(place);
                } else {
                    corners.insert(place, {{east, 0.0, 7.0}});
                }
            }
        });
        EXPECT_TRUE(saved.starts_with(kTypedByHand.substr(0, kTypedByHand.find("220")))) << saved;
        EXPECT_TRUE(saved.ends_with(kTypedByHand.substr(kTypedByHand.find("[objects]")))) << saved;
    }
}

} // namespace
} // namespace camber::test
