#pragma once

#include "editor/document/background_job.hpp"

#include <QScrollArea>

#include <deque>
#include <filesystem>

class QGridLayout;
class QLabel;
class QPushButton;

namespace camber::editor {

class TrackCard;

/// The ways to begin: draw, import, a recent track or a sample. Its pictures are made only while it shows.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    StartPage();

    /// Files that are gone are left out. With `hasTrack`, it offers the way back to the open track.
    void fill(const QStringList& recentFiles, bool hasTrack);
    void showNotice(const QString& message);

signals:
    void drawChosen();
    void importChosen();
    void openChosen();
    void recentChosen(const std::filesystem::path& path);
    void sampleChosen(const std::filesystem::path& path);
    void dismissed();

protected:
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct PendingPicture {
        TrackCard* card = nullptr;
        std::filesystem::path path = {};
        bool withLand = false;
    };

    [[nodiscard]] QLayout* makeButtons();
    TrackCard* addCard(QGridLayout& grid, const QString& name, const std::filesystem::path& path);
    void makeNextPicture();

    QLabel* notice_;
    QLabel* recentHeading_;
    QGridLayout* recent_;
    QGridLayout* samples_;
    QPushButton* back_ = nullptr;
    std::deque<PendingPicture> pending_; ///< The first is being made.
    BackgroundJob job_;
};

} // namespace camber::editor
