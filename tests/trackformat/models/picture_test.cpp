#include "tests/trackformat/models/cases.hpp"
#include "trackformat/models/picture.hpp"

namespace camber::test {
namespace {

Texture pictureOf(std::string_view bytes) {
    UnpackBudget budget;
    return parsePicture(bytes, budget);
}

std::string complaintOfPicture(std::string_view bytes) {
    return errorOf([&] { (void)pictureOf(bytes); }).what();
}

TEST(Picture, AJpegStartsAtItsTopRow) {
    const Texture texture = pictureOf(readFile(modelCase("red-over-blue.jpg")));
    EXPECT_EQ(texture.width, 16);
    EXPECT_LT(glm::distance(glm::vec4(texelOf(texture, 0)), glm::vec4(255, 0, 0, 255)), 5.0F);
    EXPECT_LT(glm::distance(glm::vec4(texelOf(texture, 255)), glm::vec4(0, 0, 255, 255)), 5.0F);
}

TEST(Picture, ALargeOneIsHalvedAndSixteenBitsKeepTheirShade) {
    const Texture texture = pictureOf(readFile(modelCase("wide-grey.png")));
    EXPECT_EQ(glm::ivec2(texture.width, texture.height), glm::ivec2(2500, 1));
    EXPECT_EQ(texelOf(texture, 2499), glm::ivec4(128, 128, 128, 255));
}

TEST(Picture, ADamagedOneIsRefused) {
    for (const char* const name : {"red-over-blue.jpg", "wide-grey.png"}) {
        const std::string bytes = readFile(modelCase(name));
        EXPECT_THAT(complaintOfPicture(bytes.substr(0, bytes.size() - 30)), testing::HasSubstr("cut short"));
    }
    EXPECT_THAT(complaintOfPicture("GIF89a"), testing::HasSubstr("neither PNG nor JPEG"));
}

TEST(Picture, OneOverTheLimitIsRefusedByItsHeader) {
    std::string bytes = readFile(modelCase("red-over-blue.jpg"));
    constexpr std::size_t kMarkerToSize = 5;
    bytes.replace(bytes.find("\xFF\xC2") + kMarkerToSize, 4, "\x27\x10\x27\x10");
    EXPECT_THAT(complaintOfPicture(bytes), testing::HasSubstr("10000 by 10000 pixels, over the limit"));
}

TEST(Picture, ManyShareOneBudget) {
    UnpackBudget budget;
    budget.countBytes(kMaxUnpackedBytes - 20);
    const std::string twoByTwo = readFile(modelCase("half-clear.png"));
    EXPECT_TRUE(hasTransparency(parsePicture(twoByTwo, budget)));
    EXPECT_THAT(errorOf([&] { (void)parsePicture(twoByTwo, budget); }).what(), testing::HasSubstr("1 GiB"));
}

} // namespace
} // namespace camber::test
