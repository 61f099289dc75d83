#pragma once

#include "editor/document/document.hpp"

#include <QListWidget>

#include <map>
#include <memory>
#include <string>

namespace camber::editor {

/// What a model that is dragged out of the palette carries: its name.
inline constexpr const char* kModelMimeType = "application/x-camber-model";

/// A picture of each built-in object, and of each model file that the document has read.
class ObjectPalette : public QListWidget {
    Q_OBJECT

public:
    explicit ObjectPalette(const Document& document);

    /// By its name in `[objects]`.
    void choose(const std::string& model);
    [[nodiscard]] QListWidgetItem* itemOf(const std::string& model) const;

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(const std::string& model);
    void modelFileWanted();

protected:
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override;

private:
    void fill();
    void addModel(const std::string& name, const QString& title, const std::shared_ptr<const Model>& model);

    const Document& document_;
    std::map<std::shared_ptr<const Model>, QIcon> pictures_;
    std::string chosen_;
};

} // namespace camber::editor
