#pragma once

#include "editor/style/theme.hpp"
#include "editor/views/colouring.hpp"

#include <QStringList>

#include <filesystem>

namespace camber::editor {

struct LastExport {
    std::string target = {};          ///< An ExportTarget's name.
    std::filesystem::path path = {};  ///< Empty if it cannot be repeated.
    std::filesystem::path track = {}; ///< The `.data` file; empty if the track had none.

    bool operator==(const LastExport&) const = default;
};

/// What the editor remembers from one run to the next.
struct Settings {
    QByteArray windowGeometry = {};
    QByteArray windowState = {};
    QList<int> paneSizes = {};
    QStringList recentFiles = {}; ///< Newest first.
    Appearance appearance = Appearance::System;
    Colouring colouring = Colouring::Surface;
    bool snapping = false;
    QString car = {}; ///< A bundled car's file name; empty is the default car.
    Handling handling = Handling::Sim;
    int players = 1;
    bool racingLine = false;
    LastExport lastExport = {};
    bool racesRobots = false; ///< One player's drive is a race against a field.

    bool operator==(const Settings&) const = default;
};

/// A field that is missing or makes no sense keeps its default. Throws Error if the bytes are not a JSON object.
[[nodiscard]] Settings parseSettings(std::string_view bytes, const std::string& file = {});

/// The defaults if there is no such file. Throws Error.
[[nodiscard]] Settings readSettings(const std::filesystem::path& path);

/// Makes the folder if need be. Replaces the file whole or, throwing Error, leaves it as it was.
void writeSettings(const Settings& settings, const std::filesystem::path& path);

} // namespace camber::editor
