#pragma once

#include "editor/document/document.hpp"

#include <filesystem>

class QWidget;

namespace camber::editor {

/// Puts a track on real land, with the questions that this takes.
class LandCommands : public QObject {
    Q_OBJECT

public:
    LandCommands(QWidget& window, Document& document) : window_(window), document_(document) {}

    void chooseElevation(const std::filesystem::path& folder);
    /// Asks for what the file and the track do not say, makes the file the ground, and offers to drape the road on it.
    void useElevation(const std::filesystem::path& file);
    void drape();

    enum class FileUse : std::uint8_t { Other, Elevation, Picture, Cancelled };
    /// What a dropped file is for. Asks about a picture that might hold heights.
    [[nodiscard]] FileUse useOf(const std::filesystem::path& file);

private:
    /// Loads the layout's elevation, asking for a location or a unit if it needs one. False if the user gives up.
    bool loadOrAsk(Layout& layout);
    bool askLocation(Layout& layout, const QString& reason);
    bool askUnit(Layout& layout);

    QWidget& window_;
    Document& document_;
};

} // namespace camber::editor
