#pragma once

#include <QIcon>

namespace camber::editor {

enum class Icon : std::uint8_t {
    None,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Select,
    Draw,
    Land,
    Branch,
    Objects,
    Snap,
    Fit,
    Loop,
    Jump,
    Corkscrew,
    Bank,
    Picture,
    Drive,
    Race,
    Back,
    Good,
    Warning,
    Error,
    Editor,
};

/// Drawn when shown, so it is sharp at any size and follows the palette.
[[nodiscard]] QIcon iconOf(Icon icon);

} // namespace camber::editor
