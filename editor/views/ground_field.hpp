#pragma once

#include "editor/views/choice_field.hpp"
#include "trackformat/layout.hpp"

#include <string>

namespace camber::editor {

/// The choice of what a track stands on: nothing, made-up land, a plain or an elevation file.
class GroundField : public ChoiceField {
    Q_OBJECT

public:
    GroundField();

    void display(const Layout& layout);

signals:
    /// As it would follow `ground:` in a file.
    void chosen(const std::string& ground);
    void fileWanted();

private:
    std::string ground_;
};

} // namespace camber::editor
