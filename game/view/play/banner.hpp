#pragma once

#include <QColor>
#include <QString>

namespace camber {

/// Large words across the screen.
struct Banner {
    QString title = {}; ///< Empty for none.
    QString detail = {};
    QColor colour = Qt::white;
    double shownAt = 0.0; ///< In the session's seconds.
};

} // namespace camber
