#include "game/view/input/key_layout.hpp"

#include "game/view/input/xkb_letters.hpp"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QStringList>

#include <array>

namespace camber {
namespace {

struct LetterKey {
    Qt::Key key;
    std::uint32_t xkbCode; ///< Linux's code for the place, plus 8.
};

constexpr std::array<LetterKey, 4> kLetterKeys = {{{Qt::Key_W, 25}, {Qt::Key_A, 38}, {Qt::Key_S, 39}, {Qt::Key_D, 40}}};

bool isX11() {
    return QGuiApplication::platformName() == "xcb";
}

bool isWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

/// One for each of kLetterKeys, or none.
std::u32string layoutLetters() {
#ifdef CAMBER_XKB
    std::vector<std::uint32_t> codes;
    codes.reserve(kLetterKeys.size());
    for (const LetterKey& letter : kLetterKeys) {
        codes.push_back(letter.xkbCode);
    }
    if (isX11()) {
        return x11Letters(codes);
    }
    if (isWayland()) {
        return waylandLetters(codes);
    }
#endif
    return {};
}

} // namespace

int keyByPosition(const QKeyEvent& event) {
    const int key = event.key() == Qt::Key_Enter ? Qt::Key_Return : event.key();
    if (event.nativeScanCode() == 0 || !(isX11() || isWayland())) {
        return key;
    }
    bool isLetterElsewhere = false;
    for (const LetterKey& letter : kLetterKeys) {
        if (letter.xkbCode == event.nativeScanCode()) {
            return letter.key;
        }
        isLetterElsewhere = isLetterElsewhere || letter.key == key;
    }
    return isLetterElsewhere ? Qt::Key_unknown : key;
}

bool isQuitKey(const QKeyEvent& event) {
    constexpr std::uint32_t kXkbCodeOfQ = 24;
    const bool isLatin = event.key() <= Qt::Key_ydiaeresis;
    const bool isInItsPlace = (isX11() || isWayland()) && event.nativeScanCode() == kXkbCodeOfQ;
    return event.modifiers() == Qt::ControlModifier && (isLatin ? event.key() == Qt::Key_Q : isInItsPlace);
}

QString letterKeyLabels() {
    const std::u32string letters = layoutLetters();
    QStringList labels;
    for (std::size_t index = 0; index < kLetterKeys.size(); ++index) {
        const bool isKnown = index < letters.size() && QChar::isPrint(letters[index]);
        const char32_t label = isKnown ? QChar::toUpper(letters[index]) : static_cast<char32_t>(kLetterKeys[index].key);
        labels << QString::fromUcs4(&label, 1);
    }
    return labels.join(' ');
}

} // namespace camber
