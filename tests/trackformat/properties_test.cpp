#include "tests/support/layouts.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/layout_edits.hpp"
#include "trackformat/properties.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace camber::test {
namespace {

/// Values of the property's kind, of which at least one is not its default.
std::vector<PropertyValue> sampleValuesOf(const Property& property) {
    std::vector<PropertyValue> values;
    for (int choice = 0; choice < std::ssize(property.choices) && property.kind != PropertyKind::Text; ++choice) {
        values.emplace_back(choice);
    }
    if (property.kind == PropertyKind::Flag) {
        values = {false, true};
    } else if (property.kind == PropertyKind::Number) {
        values.insert(values.end(), {property.range.min, property.range.max});
    } else if (property.kind == PropertyKind::Text && property.parse == nullptr) {
        values.emplace_back(std::string("Turn #1, \"the hook\""));
    }
    return values;
}

TEST(Properties, EachEntryIsConsistent) {
    for (const Property& property : properties()) {
        SCOPED_TRACE(property.name);
        EXPECT_EQ(std::ranges::count(properties(), property.name, &Property::name), 1);
        EXPECT_EQ(static_cast<bool>(property.attribute), property.scope != PropertyScope::Track);
        EXPECT_TRUE(property.attribute || property.key);
        EXPECT_EQ(property.label.empty(), property.help.empty());
        EXPECT_FALSE(property.attribute && property.kind == PropertyKind::Text) << "rows do not quote their values";
        if (property.attribute && property.key) {
            EXPECT_FALSE(isSet(property.attribute.get(Corner()))) << "a corner must be able to follow the track";
        }
        if (!property.swapsWith.empty()) {
            const auto other = std::ranges::find(properties(), property.swapsWith, &Property::name);
            ASSERT_NE(other, properties().end());
            EXPECT_TRUE(other->swapsWith.empty()) << "two swaps would cancel";
        }
    }
}

TEST(Properties, EachValueOfEachEntrySurvivesSavingAndTwoReversals) {
    for (const Property& property : properties()) {
        for (const PropertyValue& value : sampleValuesOf(property)) {
            Layout layout = layoutFrom("up: y\n0 0 0\n90 0 0\n90 0 -70\n");
            if (property.key) {
                property.key.set(layout, value);
                EXPECT_EQ(valueOf(layout, property), value) << property.name;
            }
            if (property.attribute) {
                property.attribute.set(layout.corners[1], value);
                EXPECT_EQ(valueAt(layout, layout.corners[1], property), value) << property.name;
            }
            const std::string text = formatData(layout);
            EXPECT_EQ(layoutFrom(text), layout) << text;
            reverseCorners(layout);
            reverseCorners(layout);
            EXPECT_EQ(formatData(layout), text);
        }
    }
}

TEST(Properties, CornersThatDifferInAnyAttributeAreUnequal) {
    for (const std::string_view attribute : {"width=9", "bank=2", "radius=0", "surface=asphalt", "walls=none", "gap"}) {
        EXPECT_NE(layoutFrom("0 0 0 " + std::string(attribute)).corners[0], Corner()) << attribute;
    }
    EXPECT_EQ(layoutFrom("0 0 0").corners[0], Corner());
}

TEST(Properties, ACornerGivenTheTracksValueFollowsTheTrack) {
    Layout layout = layoutFrom("width: 9\n0 0 0 14");
    const Property& width = *findAttribute("Width");
    setValueAt(layout, layout.corners[0], width, 9.0);
    layout.width = 7.0;
    EXPECT_EQ(valueAt(layout, layout.corners[0], width), PropertyValue(7.0));
    EXPECT_EQ(valueOf(layout, *findKey("level")), PropertyValue(4.0));
}

TEST(Properties, ANumberMayHaveWordsInItsPlace) {
    const Property& property = *findAttribute("runoff-left");
    Corner corner;
    for (const auto& [typed, written] : {std::pair("AUTO", "auto"), std::pair("2,5m", "2.5")}) {
        property.attribute.set(corner, data::parseValue(property, typed));
        EXPECT_EQ(data::formatValue(property, property.attribute.get(corner)), written);
    }
    EXPECT_THROW((void)data::parseValue(property, "201"), Error);
}

TEST(Properties, ANameThatIsNotStrictMayStillBeATitleOrACornersLabel) {
    const LoadedLayout loaded =
        parseData("Hills Circuit\nseed,7\n0 0 0\nHills: 90 4 0\n90 0 -70\nlocation: 43.7 7.4\n");
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(loaded.layout.openingComments, "# Hills Circuit\n");
    ASSERT_EQ(loaded.layout.corners.size(), 3U);
    EXPECT_EQ(loaded.layout.corners[1].position, glm::dvec3(90.0, 4.0, 0.0));
    EXPECT_EQ(loaded.layout.seed, 7);
    EXPECT_TRUE(loaded.layout.location);
    EXPECT_EQ(layoutFrom("east,north,bridge height\n0,0,4").corners[0].position.y, 4.0);
}

TEST(Properties, ASenselessValueOfANameThatIsNotStrictIsKeptWithAWarning) {
    for (const std::string_view line : {"hills: lots of them", "hills:", "bridge=wooden"}) {
        const LoadedLayout loaded = parseData((line.starts_with("bridge") ? "0 0 0 " : "") + std::string(line));
        EXPECT_EQ(loaded.warnings.size(), 1U) << line;
        EXPECT_NE(formatData(loaded.layout).find(std::string(line) + "\n"), std::string::npos) << line;
    }
}

} // namespace
} // namespace camber::test
