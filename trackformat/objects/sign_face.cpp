#include "trackformat/objects/sign_face.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <memory>

namespace camber::objects {
namespace {

/// A pen's path on a grid 4 wide and 6 high: a digit for x and one for y, upward, at each point. A space lifts it.
struct Glyph {
    char letter = ' ';
    std::string_view path = {};
};

constexpr std::array kGlyphs = std::to_array<Glyph>({
    {'A', "000516364540 0242"},
    {'B', "00063645443303 3342413000"},
    {'C', "461605011040"},
    {'D', "00063645413000"},
    {'E', "46060040 0333"},
    {'F', "460600 0333"},
    {'G', "4616050110404323"},
    {'H', "0006 4046 0343"},
    {'I', "2026 1030 1636"},
    {'J', "4641301001"},
    {'K', "0006 461340 0313"},
    {'L', "060040"},
    {'M', "0006234640"},
    {'N', "00064046"},
    {'O', "100105163645413010"},
    {'P', "00063645433202"},
    {'Q', "100105163645413010 2240"},
    {'R', "00063645443303 2340"},
    {'S', "46160504133342413000"},
    {'T', "0646 2620"},
    {'U', "060110304146"},
    {'V', "062046"},
    {'W', "0600234046"},
    {'X', "0046 0640"},
    {'Y', "062346 2320"},
    {'Z', "06460040"},
    {'0', "100105163645413010"},
    {'1', "152620"},
    {'2', "0516364544010040"},
    {'3', "063645443313 3342413000"},
    {'4', "060242 3530"},
    {'5', "4606043443413000"},
    {'6', "36160501103041433404"},
    {'7', "064610"},
    {'8', "13040516364544331302011030414233"},
    {'9', "10304145361605031242"},
    {' ', ""},
    {'-', "1333"},
    {'_', "0040"},
    {'.', "2020"},
    {',', "2110"},
    {':', "2121 2424"},
    {'!', "2622 2020"},
    {'\'', "2625"},
    {'(', "36252130"},
    {')', "16252110"},
    {'/', "1036"},
});

constexpr float kGlyphHeight = 6.0F;
constexpr float kGlyphAdvance = 6.2F;
constexpr float kPenWidth = 1.25F;

const Glyph* glyphOf(char letter) {
    const char capital = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    const auto found = std::ranges::find(kGlyphs, capital, &Glyph::letter);
    return found == kGlyphs.end() ? nullptr : &*found;
}

} // namespace

SignFace::SignFace(int width, int height, const Shading& ground)
    : texture_{width, height, std::vector<std::uint8_t>(std::size_t{4} * width * height, 255)} {
    fill({0, 0}, {width, height}, ground);
}

bool SignFace::canWrite(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return glyphOf(letter) != nullptr; });
}

void SignFace::fill(glm::ivec2 low, glm::ivec2 high, const Shading& ink) {
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            blend(x, y, ink, 1.0F);
        }
    }
}

void SignFace::stroke(glm::vec2 from, glm::vec2 to, float thickness, const Shading& ink) {
    const float reach = thickness / 2.0F + 0.5F;
    const glm::ivec2 low = glm::max(glm::ivec2(glm::min(from, to) - reach), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(from, to) + reach) + 1, {texture_.width, texture_.height});
    const glm::vec2 along = to - from;
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) + 0.5F - from;
            const float share = from == to ? 0.0F : glm::dot(offset, along) / glm::dot(along, along);
            const float distance = glm::distance(offset, along * std::clamp(share, 0.0F, 1.0F));
            blend(x, y, ink, std::clamp(reach - distance, 0.0F, 1.0F));
        }
    }
}

void SignFace::write(std::string_view text, glm::vec2 middle, glm::vec2 room, const Shading& ink, float slant) {
    const float count = static_cast<float>(text.size());
    const float across = std::min(room.y / kGlyphHeight, room.x / (count * kGlyphAdvance));
    const glm::vec2 unit(across, std::min(room.y / kGlyphHeight, 1.8F * across));
    float column = -(count - 1.0F) * kGlyphAdvance / 2.0F;
    for (const char letter : text) {
        const std::string_view path = glyphOf(letter)->path;
        const auto pointAt = [&](std::size_t at) {
            const float up = (path[at + 1] - '3') * unit.y;
            return middle + glm::vec2((column + (path[at] - '2')) * unit.x + slant * up, -up);
        };
        for (std::size_t at = 0; at + 2 < path.size(); at += path[at + 2] == ' ' ? 3 : 2) {
            if (path[at + 2] != ' ') {
                stroke(pointAt(at), pointAt(at + 2), kPenWidth * unit.x, ink);
            }
        }
        column += kGlyphAdvance;
    }
}

SharedTexture SignFace::picture() const {
    return std::make_shared<const Texture>(texture_);
}

void SignFace::blend(int x, int y, const Shading& ink, float cover) {
    for (int channel = 0; channel < 3; ++channel) {
        std::uint8_t& byte = texture_.rgba[std::size_t{4} * (y * texture_.width + x) + channel];
        byte = static_cast<std::uint8_t>(glm::round(glm::mix<float>(byte, 255.0F * ink.colour[channel], cover)));
    }
}

} // namespace camber::objects
