#include "game/view/input/key_layout.hpp"

#include "game/view/input/xkb_letters.hpp"
#include "trackformat/words.hpp"

#include <QGuiApplication>
#include <QKeyEvent>

#include <algorithm>

namespace camber {
namespace {

/// Added to a Qt::Key for the second key that has it: that on the keypad, or the right Shift.
constexpr int kSecondKey = static_cast<int>(Qt::KeypadModifier);

struct BindableKey {
    int key = 0;
    std::string name = {};
    std::uint32_t xkbCode = 0;   ///< Linux's code for the place, plus 8; or 0, if the key is the same on every layout.
    const char* label = nullptr; ///< If it is not the name.

    [[nodiscard]] bool followsLayout() const { return name.size() == 1; }
};

std::vector<BindableKey> listBindableKeys() {
    std::vector<BindableKey> keys = {{Qt::Key_Up, "Up", 0, "↑"},
                                     {Qt::Key_Down, "Down", 0, "↓"},
                                     {Qt::Key_Left, "Left", 0, "←"},
                                     {Qt::Key_Right, "Right", 0, "→"},
                                     {Qt::Key_Return, "Enter"},
                                     {Qt::Key_Space, "Space"},
                                     {Qt::Key_Backspace, "Backspace"},
                                     {Qt::Key_Insert, "Insert"},
                                     {Qt::Key_Delete, "Delete"},
                                     {Qt::Key_Home, "Home"},
                                     {Qt::Key_End, "End"},
                                     {Qt::Key_PageUp, "Page Up"},
                                     {Qt::Key_PageDown, "Page Down"},
                                     {Qt::Key_Shift, "Left Shift", 50},
                                     {Qt::Key_Shift + kSecondKey, "Right Shift", 62}};
    for (const int number : {2, 7, 8, 9, 10, 12}) {
        keys.push_back({Qt::Key_F1 + number - 1, std::string("F").append(std::to_string(number))});
    }
    // The Qt::Key of a character is its code.
    const auto addRow = [&](std::uint32_t code, std::string_view row, bool isKeypad) {
        for (const char letter : row) {
            keys.push_back(
                {letter + (isKeypad ? kSecondKey : 0), std::string(isKeypad ? "Num " : "").append(1, letter), code++});
        }
    };
    addRow(10, "1234567890-=", false);
    addRow(24, "QWERTYUIOP[]", false);
    addRow(38, "ASDFGHJKL;'`", false);
    addRow(51, "\\ZXCVBNM,./", false);
    addRow(94, "<", false);
    addRow(79, "789-456+1230.", true);
    addRow(63, "*", true);
    addRow(106, "/", true);
    return keys;
}

const std::vector<BindableKey>& bindableKeys() {
    static const std::vector<BindableKey> keys = listBindableKeys();
    return keys;
}

/// Null if there is none.
template <typename Value>
const BindableKey* findBindableKey(Value BindableKey::*member, Value value) {
    const auto found = std::ranges::find(bindableKeys(), value, member);
    return found == bindableKeys().end() ? nullptr : &*found;
}

bool isX11() {
    return QGuiApplication::platformName() == "xcb";
}

bool isWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

/// One for each code, or none.
std::u32string layoutLetters([[maybe_unused]] const std::vector<std::uint32_t>& codes) {
#ifdef CAMBER_XKB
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
    if (const BindableKey* placed = findBindableKey(&BindableKey::xkbCode, event.nativeScanCode())) {
        return placed->key;
    }
    const BindableKey* namesake = findBindableKey(&BindableKey::key, key);
    return namesake != nullptr && namesake->xkbCode != 0 ? Qt::Key_unknown : key;
}

bool isQuitKey(const QKeyEvent& event) {
    constexpr std::uint32_t kXkbCodeOfQ = 24;
    const bool isLatin = event.key() <= Qt::Key_ydiaeresis;
    const bool isInItsPlace = (isX11() || isWayland()) && event.nativeScanCode() == kXkbCodeOfQ;
    return event.modifiers() == Qt::ControlModifier && (isLatin ? event.key() == Qt::Key_Q : isInItsPlace);
}

std::string keyName(int key) {
    const BindableKey* found = findBindableKey(&BindableKey::key, key);
    return found != nullptr ? found->name : std::string();
}

std::optional<int> keyNamed(std::string_view name) {
    for (const BindableKey& known : bindableKeys()) {
        if (isSameWord(known.name, name)) {
            return known.key;
        }
    }
    return std::nullopt;
}

QStringList keyLabels(const std::vector<int>& keys) {
    QStringList labels;
    std::vector<qsizetype> lettered; // Into the labels, with a code each.
    std::vector<std::uint32_t> codes;
    for (const int key : keys) {
        const BindableKey* known = findBindableKey(&BindableKey::key, key);
        if (known != nullptr && known->followsLayout()) {
            lettered.push_back(labels.size());
            codes.push_back(known->xkbCode);
        }
        labels << (known == nullptr ? "" : known->label != nullptr ? known->label : known->name.c_str());
    }
    const std::u32string letters = layoutLetters(codes);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        if (const char32_t letter = QChar::toUpper(letters[index]); QChar::isPrint(letter)) {
            labels[lettered[index]] = QString::fromUcs4(&letter, 1);
        }
    }
    return labels;
}

} // namespace camber
