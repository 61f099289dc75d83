#pragma once

#include "editor/document/stunts.hpp"
#include "editor/views/workspace.hpp"

namespace camber::editor {

/// The edits that involve more than the document: a question, the clipboard or the views.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, Workspace& workspace);

    void copy();
    void cut();
    void paste();
    void remove();
    /// The corner `offset` further on from the selection, round its road.
    void selectNeighbour(int offset);

    // These three act on the selection if that is a part of the track, and else on the whole.
    void mirror();
    void rotate();
    void scale();

    void toggleStraight();
    void bank();
    void bankSteeply();
    void addGravelTrap();
    void addStunt(const QString& name, Stunt stunt);

    /// Lays the picture over what the plan shows, and takes up the tool that places it.
    void traceOver(const std::filesystem::path& picture);

private:
    /// Makes an edit of the whole track, and says so if that takes it off the map.
    void transform(const QString& name, const Edit& edit);
    /// Makes an edit of the selected bends, and says what it did and where that ends.
    void editBends(const QString& name, const std::function<QString(EditState&)>& edit);
    void scalePicture(const glm::dvec3& from, const glm::dvec3& to);

    Document& document_;
    Workspace& workspace_;
};

} // namespace camber::editor
