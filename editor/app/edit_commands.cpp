#include "editor/app/edit_commands.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/document/banked_bend.hpp"
#include "editor/document/bend_edits.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/selection_edits.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/document/track_edits.hpp"
#include "trackformat/limits.hpp"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace camber::editor {
namespace {

std::size_t roundedCornerCountOf(const Layout& layout) {
    std::size_t count = 0;
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        count += std::ranges::count_if(cornersOf(layout, road),
                                       [&layout](const Corner& corner) { return layout.radiusAt(corner) > 0.0; });
    }
    return count;
}

} // namespace

EditCommands::EditCommands(Document& document, Workspace& workspace) : document_(document), workspace_(workspace) {
    connect(&workspace.plan(), &PlanView::pictureMeasured, this, &EditCommands::scalePicture);
}

void EditCommands::copy() {
    QGuiApplication::clipboard()->setText(QString::fromStdString(copySelected(document_.state(), document_.folder())));
}

void EditCommands::cut() {
    copy();
    document_.edit(tr("Cut"), [](EditState& state) {
        state.selection.setGroundPoints({}); // The clipboard does not take them.
        deleteSelected(state);
    });
}

void EditCommands::paste() {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    if (document_.edit(tr("Paste"), [&](EditState& state) { pasteText(state, text, document_.folder()); })) {
        workspace_.plan().setTool(ToolKind::Select);
        workspace_.plan().revealSelection();
    }
}

void EditCommands::remove() {
    document_.edit(tr("Delete"), [road = document_.road()](EditState& state) {
        if (road.exists()) {
            deleteSelectedTimingLines(state, road.track());
        }
        deleteSelected(state);
    });
}

void EditCommands::selectNeighbour(int offset) {
    const std::size_t road = document_.selection().road();
    const std::size_t count = cornersOf(document_.layout(), road).size();
    const Indices& selection = document_.selection().corners(road);
    if (count > 0) {
        document_.select(
            Selection(cornerItem(selection.empty() ? 0 : (selection.front() + count + offset) % count, road)));
        workspace_.plan().revealSelection();
    }
}

void EditCommands::transform(const QString& name, const Edit& edit) {
    const Layout& layout = document_.layout();
    const bool hadLocation = layout.location.has_value();
    const bool hadFile = groundKindOf(layout) == GroundKind::File;
    document_.edit(name, edit);
    const bool lostLocation = hadLocation && !layout.location;
    if (hadFile && groundKindOf(layout) != GroundKind::File) {
        emit document_.notice(tr("The track no longer fits its elevation file, so it now stands on rolling land%1. "
                                 "Undo brings it all back.")
                                  .arg(lostLocation ? tr(" and has no location") : QString()));
    } else if (lostLocation) {
        emit document_.notice(
            tr("The track no longer fits the map, so its location was dropped. Undo brings it back."));
    }
}

void EditCommands::mirror() {
    if (isPartSelected(document_.state())) {
        document_.edit(tr("Mirror"), mirrorSelected);
    } else {
        transform(tr("Mirror"), mirrorTrack);
    }
}

void EditCommands::rotate() {
    const bool isPart = isPartSelected(document_.state());
    const std::optional<double> degrees = askNumber(&workspace_, isPart ? tr("Rotate Selection") : tr("Rotate"),
                                                    tr("Degrees clockwise:"), isPart ? 15.0 : 90.0, -360.0, 360.0);
    if (degrees && isPart) {
        document_.edit(tr("Rotate"), [&](EditState& state) { rotateSelected(state, *degrees); });
    } else if (degrees) {
        transform(tr("Rotate"), [&](EditState& state) { rotateTrack(state, *degrees); });
        workspace_.fitTrack();
    }
}

void EditCommands::scale() {
    if (isPartSelected(document_.state())) {
        if (const std::optional<double> percent =
                askNumber(&workspace_, tr("Scale Selection"), tr("Per cent of its size:"), 120.0, 1.0, 10'000.0)) {
            document_.edit(tr("Scale"), [&](EditState& state) { scaleSelected(state, *percent / 100.0); });
        }
        return;
    }
    const double length = document_.road().exists() ? document_.road().track().length() : 1000.0;
    if (const std::optional<double> metres =
            askNumber(&workspace_, tr("Scale to Length"), tr("Length in metres:"), length, 1.0, 1e8)) {
        transform(tr("Scale"), [&](EditState& state) { scaleTrack(state, *metres); });
        workspace_.fitTrack();
    }
}

void EditCommands::toggleStraight() {
    if (isSelectionStraight(document_.state())) {
        document_.edit(tr("Curve"), eachSelected([](Corner& corner) { corner.straight = false; }));
        return;
    }
    const std::size_t before = roundedCornerCountOf(document_.layout());
    if (document_.edit(tr("Straighten"), straightenSelected) && roundedCornerCountOf(document_.layout()) > before) {
        emit document_.notice(tr("The bends at the ends of the straight are now rounded.\nA rounded bend has its dot "
                                 "beside the road; drag it as before."));
    }
}

void EditCommands::editBends(const QString& name, const std::function<QString(EditState&)>& edit) {
    const std::size_t corners = cornerCountOf(document_.layout());
    QString outcome;
    if (document_.edit(name, [&](EditState& state) { outcome = edit(state); })) {
        emit document_.notice(outcome + " " + bendEndsText(cornerCountOf(document_.layout()) - corners));
    }
}

void EditCommands::bank() {
    editBends(tr("Bank into the Bend"), [](EditState& state) {
        bankIntoBends(state);
        return tr("The pink marks show the bank.");
    });
}

void EditCommands::bankSteeply() {
    editBends(tr("Bank Steeply"), [](EditState& state) {
        onSelectedRoad(insertBankedBend)(state);
        return tr("The bank has a wall on its outside.");
    });
}

void EditCommands::addGravelTrap() {
    editBends(tr("Add Gravel Trap"), [this](EditState& state) {
        return addGravelTraps(state, document_.dressedRoad())
                   ? tr("The outside of the bend is now gravel.")
                   : tr("This bend had gravel already. It is now yours, and stays when the road changes.");
    });
}

void EditCommands::addStunt(const QString& name, Stunt stunt) {
    StuntPlace place = StuntPlace::InSpan;
    const auto insert = [&](EditState& road) { place = insertStunt(road, stunt); };
    if (document_.edit(name, onSelectedRoad(insert)) && place == StuntPlace::OnDetour) {
        workspace_.fitTrack();
        emit document_.notice(tr("That span is too short for the stunt, so it goes out and back on a detour"));
    }
}

void EditCommands::traceOver(const std::filesystem::path& picture) {
    const QString file = QFileInfo(picture).absoluteFilePath();
    const auto place = [&](EditState& state) {
        const PlanCamera& camera = workspace_.plan().camera();
        const QSizeF shown = QSizeF(readPicture(file).size()).scaled(camera.size * 0.9, Qt::KeepAspectRatio);
        state.layout.picture = formatPicture({file, camera.centre, shown.width() / camera.scale});
    };
    if (!picture.empty() && document_.edit(tr("Add Picture"), place)) {
        workspace_.plan().setTool(ToolKind::Picture);
    }
}

void EditCommands::scalePicture(const glm::dvec3& from, const glm::dvec3& to) {
    const std::optional<double> metres =
        askNumber(&workspace_, tr("Scale Picture"), tr("Metres between the two points:"), glm::distance(from, to), 1.0,
                  kMaxExtentMetres);
    if (metres) {
        document_.edit(tr("Scale Picture"), [&](EditState& state) {
            state.layout.picture = formatPicture(scaledPicture(parsePicture(state.layout.picture), from, to, *metres));
        });
        workspace_.plan().setTool(isLap(document_.layout()) ? ToolKind::Select : ToolKind::Draw);
        workspace_.plan().fitTrack();
    }
}

} // namespace camber::editor
