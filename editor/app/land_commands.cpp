#include "editor/app/land_commands.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/app/height_map_dialog.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/ground_edits.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/elevation/placement.hpp"

#include <QImageReader>
#include <QInputDialog>

namespace camber::editor {
namespace {

bool mentions(const Error& error, std::string_view words) {
    return std::string_view(error.what()).find(words) != std::string_view::npos;
}

} // namespace

void LandCommands::chooseElevation(const std::filesystem::path& folder) {

    const std::filesystem::path file =
        askFileToOpen(&window_, tr("Use an Elevation File"),
                      tr("Elevation files (%1)").arg(patternsOf(kElevationExtensions)), folder);
    if (!file.empty()) {
        useElevation(file);
    }
}

void LandCommands::useElevation(const std::filesystem::path& file) {
    Layout placed = document_.layout();
    const std::optional<ElevationOptions> options = askElevationOptions(&window_, file, boundsOf(placed));
    bool loaded = false;
    const auto load = [&] {
        setGround(placed, movedGround(formatElevationFile({file.filename(), options.value()}), folderOfTrack(file),
                                      document_.folder()));
        loaded = loadOrAsk(placed);
    };
    if (!options || !tryOrShowError(&window_, load, file) || !loaded) {
        return;
    }
    document_.edit(tr("Use Elevation File"), [&](EditState& state) {
        setGround(state.layout, placed.ground);
        state.layout.location = placed.location;
    });
    const QString question = tr("The track now stands on %1. Drape the road on it?\n\nThe road would take the land's "
                                "heights. If it keeps its own, it gets cuttings, bridges and tunnels.")
                                 .arg(pathText(file.filename()));
    if (document_.road().exists() &&
        ask(&window_, QMessageBox::Question, question,
            {{QMessageBox::Yes, tr("&Drape")}, {QMessageBox::No, tr("&Keep Heights")}}) == QMessageBox::Yes) {
        drape();
    }
}

void LandCommands::drape() {
    tryOrShowError(&window_, [this] {
        document_.editOrThrow(tr("Drape"),
                              [this](EditState& state) { drapeRoad(state, *document_.elevationSource()); });
    });
}

LandCommands::FileUse LandCommands::useOf(const std::filesystem::path& file) {
    QImageReader reader(pathText(file));
    const bool isPicture = reader.canRead() && reader.format() != "svg";
    if (!isElevationFile(file)) {
        return isPicture ? FileUse::Picture : FileUse::Other;
    }
    if (!isPicture) {
        return FileUse::Elevation;
    }
    const QImage::Format format = reader.imageFormat();
    const bool isDeep = QImage::toPixelFormat(format).bitsPerPixel() > 32 || format == QImage::Format_Grayscale16;
    if (extensionOf(file) == "png" && !isDeep && format != QImage::Format_Grayscale8) {
        return FileUse::Picture;
    }
    const QMessageBox::StandardButton answer =
        ask(&window_, QMessageBox::Question,
            tr("Does %1 hold the land's heights, or is it a picture to trace over?").arg(pathText(file.filename())),
            {{QMessageBox::Yes, tr("&Heights")}, {QMessageBox::No, tr("&Picture")}, {QMessageBox::Cancel}});
    if (answer == QMessageBox::Cancel) {
        return FileUse::Cancelled;
    }
    return answer == QMessageBox::Yes ? FileUse::Elevation : FileUse::Picture;
}

bool LandCommands::loadOrAsk(Layout& layout) {
    const bool hadLocation = layout.location.has_value();
    for (bool answered = true; answered;) {
        try {
            return document_.elevationSource()->elevationFor(layout) != nullptr;
        } catch (const Error& error) {
            if (!layout.location && mentions(error, "no location")) {
                answered = askLocation(layout, tr("The file is a map, and the track has no place on the Earth yet."));
            } else if (!hadLocation && layout.location && mentions(error, "does not cover")) {
                answered = askLocation(layout, capitalised(error.what()) + ".");
            } else if (!parseElevationFile(layout.ground).options.unit && mentions(error, "unit=ft")) {
                answered = askUnit(layout);
            } else {
                throw;
            }
        }
    }
    return false;
}

bool LandCommands::askLocation(Layout& layout, const QString& reason) {
    QInputDialog dialog(&window_);
    dialog.setWindowTitle(tr("Location"));
    for (QString why = reason;;) {
        dialog.setLabelText("<p>" + why.toHtmlEscaped().replace("; ", ";<br>") + "</p><p>" +
                            tr("Latitude and longitude of East 0, North 0, as in 43.7347, 7.4206:") + "</p>");
        if (dialog.exec() != QDialog::Accepted) {
            return false;
        }
        try {
            applySetting(layout, {"location", dialog.textValue().simplified().toStdString()});
            return true;
        } catch (const Error& error) {
            why = capitalised(error.what()) + ".";
        }
    }
}

bool LandCommands::askUnit(Layout& layout) {
    const QMessageBox::StandardButton answer =
        ask(&window_, QMessageBox::Question, tr("The file does not say what its heights are measured in."),
            {{QMessageBox::Yes, tr("&Feet")}, {QMessageBox::No, tr("&Metres")}, {QMessageBox::Cancel}});
    ElevationFile file = parseElevationFile(layout.ground);
    file.options.unit = heightUnitNamed(answer == QMessageBox::Yes ? "ft" : "m");
    layout.ground = formatElevationFile(file);
    return answer != QMessageBox::Cancel;
}

} // namespace camber::editor
