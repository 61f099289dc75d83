#pragma once

#include "game/view/render/renderer.hpp"

namespace camber {

/// Draws a tiny race into a corner of the target, to be drawn over. Drivers compile a shader when it is first drawn
/// with, and that wait is better spent as a preview opens than when its user asks to drive. False if no race can be
/// held on the track.
[[nodiscard]] bool warmUp(Renderer& renderer, const std::shared_ptr<const Track>& track,
                          const std::shared_ptr<const Landscape>& known, const Quality& quality, GLuint framebuffer);

} // namespace camber
