#pragma once

#include "smoother/checks/checks.hpp"

#include <QStringList>

namespace camber::editor {

[[nodiscard]] inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Such as "7.5 m", "840 m" or "5.28 km".
[[nodiscard]] QString lengthText(double metres);

/// Such as "into the bend" or "with left edge up". `lean` is as leanOf() gives it, and `turn` as turnAt() does.
[[nodiscard]] QString leanText(double lean, double turn);
/// The same after its degrees, as in "10° into the bend".
[[nodiscard]] QString bankText(const Corner& corner, double turn);

/// Where an edit of a bend ends, and so why it has added corners, if it has.
[[nodiscard]] QString bendEndsText(std::size_t addedCorners);

/// With a capital, for a message or a file's word that stands alone.
[[nodiscard]] QString capitalised(std::string_view text);
[[nodiscard]] QStringList choicesOf(std::span<const std::string_view> names);

/// A built-in object's title, or a file's name without its folders.
[[nodiscard]] QString objectTitle(const std::string& model);

/// "Corner 4: what is wrong; what to do"
[[nodiscard]] QString problemText(const Problem& problem);

/// "there is no land: what is wrong; what to do", with the elevation file if the fault is in that.
[[nodiscard]] std::string noLandText(const Error& error);

} // namespace camber::editor
