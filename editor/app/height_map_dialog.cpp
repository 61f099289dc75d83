#include "editor/app/height_map_dialog.hpp"

#include "editor/app/dialogs.hpp"
#include "editor/document/geometry.hpp"
#include "editor/views/number_field.hpp"
#include "trackformat/limits.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kMaxMapHeightMetres = 20'000.0;
// What is offered: a map that holds the track twice over, with hills that a car can climb.
constexpr double kMinOfferedWidthMetres = 1000.0;
constexpr double kOfferedHeightPerWidth = 0.05;

} // namespace

std::optional<ElevationOptions> askElevationOptions(QWidget* parent, const std::filesystem::path& file,
                                                    const Bounds& track) {
    if (extensionOf(file) != "png") {
        return ElevationOptions();
    }

    QDialog dialog(parent);
    dialog.setWindowTitle(QObject::tr("Size of %1").arg(pathText(file.filename())));
    QFormLayout* form = new QFormLayout(&dialog);
    const auto addMetres = [form](const char* key, const QString& label, double min, double max, double metres) {
        NumberField* field = new NumberField(" m", min, max, 2);
        field->setObjectName(key);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        field->display(metres);
        form->addRow(label, field);
        return field;
    };
    const double offered = niceInterval(std::max({2.0 * track.size().x, 2.0 * track.size().z, kMinOfferedWidthMetres}));
    const double lowest = roundedTo(track.low.y, 1.0);
    const NumberField* width =
        addMetres("width", QObject::tr("From its left edge to its right"), 1.0, kMaxExtentMetres, offered);
    const NumberField* low =
        addMetres("low", QObject::tr("Height of black"), -kMaxMapHeightMetres, kMaxMapHeightMetres, lowest);
    const NumberField* high = addMetres("high", QObject::tr("Height of white"), -kMaxMapHeightMetres,
                                        kMaxMapHeightMetres, lowest + kOfferedHeightPerWidth * offered);
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return ElevationOptions{.width = width->value(),
                            .low = low->value(),
                            .high = high->value(),
                            .east = roundedTo(track.middle().x, 1.0),
                            .north = roundedTo(-track.middle().z, 1.0)};
}

} // namespace camber::editor
