#include "trackformat/exports/supertuxkart/parts.hpp"
#include "trackformat/exports/xml_writer.hpp"
#include "trackformat/textures/png.hpp"

#include <fmt/ranges.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace camber::stk {
namespace {

/// sRGB, up to 255.
constexpr glm::vec3 kZenithColour = {70, 130, 210};
constexpr glm::vec3 kHorizonColour = {190, 214, 238};
constexpr double kFurthestDrawnMetres = 4000.0;
/// m/s. About a kart's own top speed, or more if a flight would otherwise be dull.
constexpr double kSlowestFlightSpeed = 25.0;
constexpr double kLongestFlightSeconds = 6.0;

/// One face of the sky's cube. `directionAt` takes a point of the face, from -1 to 1 rightward and downward.
std::string skyPicture(glm::vec3 (*directionAt)(const glm::vec2&)) {
    constexpr int kSide = 64;
    Texture picture = {kSide, kSide};
    for (int texel = 0; texel < kSide * kSide; ++texel) {
        const glm::vec2 point = glm::vec2(glm::ivec2(texel % kSide, texel / kSide)) * (2.0F / (kSide - 1)) - 1.0F;
        const float height = std::max(glm::normalize(directionAt(point)).y, 0.0F);
        const glm::vec4 colour(glm::mix(kZenithColour, kHorizonColour, std::pow(1.0F - height, 3.0F)), 255.0F);
        for (int channel = 0; channel < 4; ++channel) {
            picture.rgba.push_back(static_cast<std::uint8_t>(std::lround(colour[channel])));
        }
    }
    return formatPng(picture);
}

void addDaylight(XmlWriter& xml) {
    xml.add("sun", {{"xyz", "-400 700 -500"},
                    {"sun-diffuse", "200 194 178"},
                    {"sun-specular", "255 255 255"},
                    {"ambient", "118 122 130"},
                    {"fog", "true"},
                    {"fog-color", fmt::format("{} {} {}", kHorizonColour.r, kHorizonColour.g, kHorizonColour.b)},
                    {"fog-max", 0.5},
                    {"fog-start", 100.0},
                    {"fog-end", kFurthestDrawnMetres}});
    xml.add("sky-box", {{"texture", "camber_sky_top.png camber_sky_bottom.png camber_sky.png camber_sky.png "
                                    "camber_sky.png camber_sky.png"}});
    xml.add("camera", {{"far", kFurthestDrawnMetres}});
}

/// The lines of a check are a group: crossing one disarms them all, and arms the next check's.
void addCheckLines(XmlWriter& xml, const std::vector<std::vector<LineAcross>>& checks) {
    // The game numbers them in the file's order, which must be the driving order. 0 is its own test for a new lap.
    std::vector<std::vector<std::size_t>> groups(checks.size());
    std::size_t next = 1;
    for (std::size_t step = 1; step <= checks.size(); ++step) {
        std::vector<std::size_t>& group = groups[step % checks.size()];
        group.resize(checks[step % checks.size()].size());
        std::iota(group.begin(), group.end(), next);
        next += group.size();
    }
    groups.front().insert(groups.front().begin(), 0);
    const auto idsOf = [&groups](std::size_t check) {
        return fmt::format("{}", fmt::join(groups[check % groups.size()], " "));
    };
    xml.add("check-lap", {{"kind", "lap"}, {"same-group", idsOf(0)}, {"other-ids", idsOf(1)}});
    for (std::size_t step = 1; step <= checks.size(); ++step) {
        for (const LineAcross& line : checks[step % checks.size()]) {
            xml.add("check-line", {{"kind", step == checks.size() ? "lap" : "activate"},
                                   {"same-group", idsOf(step)},
                                   {"other-ids", idsOf(step + 1)},
                                   {"p1", pointText(line.left)},
                                   {"p2", pointText(line.right)}});
        }
    }
}

void addCannon(XmlWriter& xml, const Cannon& cannon) {
    const std::vector<glm::vec3>& path = cannon.path;
    const double speed =
        std::max(kSlowestFlightSpeed, glm::distance(path.front(), path.back()) / kLongestFlightSeconds);
    const XmlWriter::Element element = xml.open("cannon", {{"p1", pointText(cannon.launch.left)},
                                                           {"p2", pointText(cannon.launch.right)},
                                                           {"target-p1", pointText(cannon.landing.left)},
                                                           {"target-p2", pointText(cannon.landing.right)}});
    const XmlWriter::Element curve =
        xml.open("curve", {{"channel", "LocXYZ"}, {"speed", speed}, {"interpolation", "bezier"}, {"extend", "const"}});
    for (std::size_t index = 0; index < path.size(); ++index) {
        const glm::vec3 in = path[index] - path[index > 0 ? index - 1 : index];
        const glm::vec3 out = path[std::min(index + 1, path.size() - 1)] - path[index];
        const glm::vec3 handle =
            (index == 0                 ? out
             : index + 1 == path.size() ? in
                                        : glm::normalize(glm::normalize(in) + glm::normalize(out)) *
                                              std::min(glm::length(in), glm::length(out))) /
            3.0F;
        xml.add("point", {{"c", pointText(path[index])},
                          {"h1", pointText(path[index] - handle)},
                          {"h2", pointText(path[index] + handle)}});
    }
}

void addPickUps(XmlWriter& xml, const char* kind, const std::vector<glm::vec3>& places) {
    for (const glm::vec3& place : places) {
        const glm::vec3 at = inGameAxes(place);
        xml.add(kind, {{"x", fmt::format("{:.3f}", at.x)},
                       {"y", fmt::format("{:.3f}", at.y)},
                       {"z", fmt::format("{:.3f}", at.z)}});
    }
}

std::string formatSceneXml(const KartCourse& course, bool hasUnseenModel) {
    XmlWriter xml("scene");
    {
        const XmlWriter::Element track = xml.open("track", {{"model", kDrawnModelName}, {"xyz", "0 0 0"}});
        if (hasUnseenModel) {
            xml.add("static-object", {{"model", kUnseenModelName}, {"interaction", "physics-only"}});
        }
    }
    addDaylight(xml);
    {
        const XmlWriter::Element checks = xml.open("checks");
        addCheckLines(xml, course.checks);
        for (const Cannon& cannon : course.cannons) {
            addCannon(xml, cannon);
        }
    }
    addPickUps(xml, "item", course.itemBoxes);
    addPickUps(xml, "small-nitro", course.nitro);
    xml.add("default-start", {{"karts-per-row", std::to_string(course.kartsPerRow)},
                              {"forwards-distance", kGridStepMetres},
                              {"sidewards-distance", kGridColumnMetres},
                              {"upwards-distance", 0.5}});
    return xml.finish();
}

} // namespace

std::vector<PackedFile> sceneFilesOf(const KartCourse& course, bool hasUnseenModel) {
    return {{"scene.xml", formatSceneXml(course, hasUnseenModel)},
            {"camber_sky.png", skyPicture([](const glm::vec2& at) { return glm::vec3(at.x, -at.y, 1.0F); })},
            {"camber_sky_top.png", skyPicture([](const glm::vec2& at) { return glm::vec3(at.x, 1.0F, at.y); })},
            {"camber_sky_bottom.png", skyPicture([](const glm::vec2& at) { return glm::vec3(at.x, -1.0F, at.y); })}};
}

} // namespace camber::stk
