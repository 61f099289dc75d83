#include "editor/app/start_page.hpp"

#include "editor/app/samples.hpp"
#include "editor/document/display_text.hpp"
#include "editor/style/icons.hpp"
#include "editor/views/track_card.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <QFileInfo>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace camber::editor {
namespace {

constexpr int kCardColumns = 7;
constexpr int kCardGapPixels = 10;
constexpr int kWidestPagePixels = 1320;
/// The land of a longer track takes too long to make for a picture.
constexpr double kLongestPicturedLandMetres = 8000.0;

QLabel* pageHeading(const QString& text, double size) {
    QLabel* label = new QLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(size * font.pointSizeF());
    label->setFont(font);
    label->setContentsMargins(0, kCardGapPixels, 0, 0);
    return label;
}

QGridLayout* cardGrid() {
    QGridLayout* grid = new QGridLayout;
    grid->setSpacing(kCardGapPixels);
    for (int column = 0; column < kCardColumns; ++column) {
        grid->setColumnStretch(column, 1);
        grid->setColumnMinimumWidth(column, 1); // So that an empty one has its gap too.
    }
    return grid;
}

} // namespace

StartPage::StartPage()
    : notice_(new QLabel), recentHeading_(pageHeading(tr("Recent tracks"), 1.15)), recent_(cardGrid()),
      samples_(cardGrid()), job_([this](const Error& error) {
          pending_.front().card->showProblem(toQString(describe(error)));
          pending_.pop_front();
          makeNextPicture();
      }) {
    notice_->setObjectName("notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->hide();
    QWidget* page = new QWidget;
    page->setMaximumWidth(kWidestPagePixels);
    QVBoxLayout* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 8, 24, 8);
    column->addStretch(1);
    column->addLayout(makeButtons());
    column->addWidget(notice_);
    column->addWidget(recentHeading_);
    column->addLayout(recent_);
    column->addWidget(pageHeading(tr("Start from a sample"), 1.15));
    column->addLayout(samples_);
    column->addStretch(2);
    setWidget(page);
    setWidgetResizable(true);
    setAlignment(Qt::AlignHCenter);
    setFrameShape(QFrame::NoFrame);
}

QLayout* StartPage::makeButtons() {
    QHBoxLayout* row = new QHBoxLayout;
    QLabel* title = pageHeading(tr("Camber"), 2.2);
    title->setContentsMargins(0, 0, 2 * kCardGapPixels, 0);
    row->addWidget(title);
    const auto add = [&](const QString& text, Icon icon, const QString& tip, void (StartPage::*chosen)()) {
        QPushButton* button = new QPushButton(iconOf(icon), text);
        button->setObjectName(text);
        button->setToolTip(tip);
        button->setIconSize({22, 22});
        button->setMinimumSize(button->sizeHint() + QSize(24, 14));
        connect(button, &QPushButton::clicked, this, chosen);
        row->addWidget(button);
        return button;
    };
    QPushButton* draw =
        add(tr("Draw a Track"), Icon::Draw, tr("Click a few corners, and drive it (Enter)"), &StartPage::drawChosen);
    draw->setDefault(true);
    setFocusProxy(draw);
    add(tr("Import a Recording or Map…"), Icon::Land,
        tr("A GPS recording, a map, a survey or a drawing. You can also drop the file here"), &StartPage::importChosen);
    add(tr("Open…"), Icon::Open, tr("A track that was saved as a .data file"), &StartPage::openChosen);
    row->addStretch();
    back_ = add(tr("Back to Your Track"), Icon::Back, tr("Esc does the same"), &StartPage::dismissed);
    return row;
}

void StartPage::fill(const QStringList& recentFiles, bool hasTrack) {
    job_.cancel();
    pending_.clear();
    qDeleteAll(findChildren<TrackCard*>());
    for (const QString& file : recentFiles) {
        if (recent_->count() < kCardColumns && QFileInfo::exists(file)) {
            const std::filesystem::path path = file.toStdString();
            connect(addCard(*recent_, QFileInfo(file).completeBaseName(), path), &TrackCard::clicked, this,
                    [this, path] { emit recentChosen(path); });
        }
    }
    for (const Sample& sample : bundledSamples()) {
        connect(addCard(*samples_, sample.name, sample.path), &TrackCard::clicked, this,
                [this, sample] { emit sampleChosen(sample.path); });
    }
    recentHeading_->setVisible(recent_->count() > 0);
    back_->setVisible(hasTrack);
    makeNextPicture();
}

void StartPage::showNotice(const QString& message) {
    notice_->setText(message);
    notice_->setVisible(!message.isEmpty());
}

void StartPage::hideEvent(QHideEvent* event) {
    // A window that is only minimised will want the rest.
    if (!event->spontaneous()) {
        job_.cancel();
    }
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    QAbstractButton* focused = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape) {
        emit dismissed();
    } else if (focused != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        focused->click();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

TrackCard* StartPage::addCard(QGridLayout& grid, const QString& name, const std::filesystem::path& path) {
    TrackCard* card = new TrackCard(name);
    card->setToolTip(&grid == samples_ ? tr("Opens a copy") : "<nobr>" + toQString(path.string()).toHtmlEscaped());
    grid.addWidget(card, grid.count() / kCardColumns, grid.count() % kCardColumns);
    pending_.push_back({card, path});
    return card;
}

// Every road comes first, since those are quick, and then the lands.
void StartPage::makeNextPicture() {
    if (pending_.empty()) {
        return;
    }
    job_.start([this, picture = pending_.front()](const std::atomic<bool>&) {
        const Layout layout = parseData(readFile(picture.path), picture.path.string()).layout;
        ElevationSource elevation(folderOfTrack(picture.path));
        const BuiltRoad road = picture.withLand ? BuiltRoad::full(layout, elevation, 1) : BuiltRoad::quick(layout);
        const bool wantsLand = !picture.withLand && isOnLand(layout) && groundKindOf(layout) != GroundKind::File &&
                               road.exists() && road.track().length() < kLongestPicturedLandMetres;
        return [this, picture, road, wantsLand] {
            picture.card->showRoad(road);
            pending_.pop_front();
            if (wantsLand) {
                pending_.push_back({picture.card, picture.path, true});
            }
            makeNextPicture();
        };
    });
}

} // namespace camber::editor
