// What the built-in objects are made of: flat faces, in a few shared colours. Lengths are in metres.
#pragma once

#include "trackformat/model.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace camber::objects {

inline constexpr Shading kWhite = {{0.94F, 0.94F, 0.92F}, 0.15F};
inline constexpr Shading kConcrete = {{0.70F, 0.70F, 0.68F}};
inline constexpr Shading kZinc = {{0.58F, 0.61F, 0.65F}, 0.3F};
inline constexpr Shading kNavy = {{0.13F, 0.18F, 0.30F}, 0.2F};
inline constexpr Shading kBlack = {{0.13F, 0.13F, 0.15F}};
inline constexpr Shading kRed = {{0.84F, 0.17F, 0.14F}, 0.15F};
inline constexpr Shading kOrange = {{1.0F, 0.42F, 0.09F}, 0.15F};
inline constexpr Shading kYellow = {{1.0F, 0.79F, 0.18F}, 0.15F};
inline constexpr Shading kBlue = {{0.12F, 0.42F, 0.78F}, 0.15F};
inline constexpr Shading kGreen = {{0.07F, 0.48F, 0.34F}, 0.15F};
inline constexpr Shading kGlass = {{0.20F, 0.36F, 0.50F}, 0.9F};
inline constexpr Shading kTimber = {{0.42F, 0.29F, 0.19F}};

/// How far things reach below their origin.
inline constexpr float kFooting = 1.0F;

/// A flat, convex face, seen from the side where its corners run counter-clockwise.
void addFace(Model& model, const std::vector<glm::vec3>& corners, const Shading& shading);
/// Likewise, but seen from both sides.
void addSheet(Model& model, std::vector<glm::vec3> corners, const Shading& shading);
/// A square bar with open ends.
void addBar(Model& model, const glm::vec3& from, const glm::vec3& to, float thickness, const Shading& shading);
/// Draws a convex outline out along x. Its points are z and y, clockwise where z runs to the right.
void addPrism(Model& model, float fromX, float toX, const std::vector<glm::vec2>& outline, const Shading& shading);
/// An upright picture that faces +z, or -z if `low` is to the right of `high`.
void addPanel(Model& model, glm::vec2 low, glm::vec2 high, float z, const SharedTexture& picture);

struct Ring {
    float radius = 0.0F;
    float y = 0.0F;
    Shading shading = {}; ///< From this ring to the next.
};

struct Lathe {
    glm::vec3 centre = {0.0F, 0.0F, 0.0F};
    int sides = 6;
    /// The share by which corners stray and faces differ in shade. Above 0, each ring also turns by half a side.
    float roughness = 0.0F;
    std::uint32_t seed = 0;
};

/// A shape about an upright axis. Its rings go from the bottom, round the outside, to the top.
void addLathe(Model& model, const Lathe& lathe, const std::vector<Ring>& rings);

[[nodiscard]] Shading shaded(Shading shading, float brightness);

} // namespace camber::objects
