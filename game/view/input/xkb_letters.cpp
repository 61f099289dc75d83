#include "game/view/input/xkb_letters.hpp"

#include <QFile>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

#include <array>
#include <memory>
#include <string_view>
#include <utility>

// Last, since its macros break Qt's headers.
#include <X11/XKBlib.h>

namespace camber {
namespace {

template <typename Object, auto Release>
struct Releaser {
    void operator()(Object* object) const { Release(object); }
};

template <typename Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Object, Release>>;

/// A dead key types nothing by itself, but has its accent written on it.
char32_t letterOf(xkb_keysym_t symbol) {
    constexpr std::array<std::pair<xkb_keysym_t, char32_t>, 5> kAccents = {{{XKB_KEY_dead_grave, U'`'},
                                                                            {XKB_KEY_dead_acute, U'´'},
                                                                            {XKB_KEY_dead_circumflex, U'^'},
                                                                            {XKB_KEY_dead_tilde, U'~'},
                                                                            {XKB_KEY_dead_diaeresis, U'¨'}}};
    for (const std::pair<xkb_keysym_t, char32_t>& accent : kAccents) {
        if (accent.first == symbol) {
            return accent.second;
        }
    }
    return xkb_keysym_to_utf32(symbol);
}

/// What the compositor has told us so far. The members are released in reverse order.
struct WaylandQuery {
    Owned<wl_display, wl_display_disconnect> display;
    Owned<wl_registry, wl_registry_destroy> registry;
    Owned<wl_seat, wl_seat_destroy> seat;
    Owned<wl_keyboard, wl_keyboard_destroy> keyboard;
    std::string keymap;
};

void takeKeymap(void* query, wl_keyboard* /*keyboard*/, std::uint32_t format, int descriptor, std::uint32_t size) {
    QFile file;
    if (file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle) &&
        format == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1) {
        if (const uchar* text = file.map(0, size, QFileDevice::MapPrivateOption)) {
            static_cast<WaylandQuery*>(query)->keymap.assign(text, text + size);
        }
    }
}

void takeCapabilities(void* data, wl_seat* seat, std::uint32_t capabilities) {
    // A client with no window is sent nothing but the keymap.
    static const wl_keyboard_listener listener = [] {
        wl_keyboard_listener events = {};
        events.keymap = takeKeymap;
        events.modifiers = [](void*, wl_keyboard*, auto...) {};
        return events;
    }();
    WaylandQuery& query = *static_cast<WaylandQuery*>(data);
    if ((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0 && !query.keyboard) {
        query.keyboard.reset(wl_seat_get_keyboard(seat));
        wl_keyboard_add_listener(query.keyboard.get(), &listener, data);
    }
}

void takeGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* kind, std::uint32_t /*version*/) {
    static const wl_seat_listener listener = {takeCapabilities, nullptr};
    WaylandQuery& query = *static_cast<WaylandQuery*>(data);
    if (std::string_view(kind) == wl_seat_interface.name && !query.seat) {
        query.seat.reset(static_cast<wl_seat*>(wl_registry_bind(registry, name, &wl_seat_interface, 1)));
        wl_seat_add_listener(query.seat.get(), &listener, data);
    }
}

std::string waylandKeymap() {
    static const wl_registry_listener listener = {takeGlobal, [](void*, wl_registry*, std::uint32_t) {}};
    constexpr int kRoundTrips = 3; // For the seat, its keyboard, and that one's keymap.
    WaylandQuery query;
    query.display.reset(wl_display_connect(nullptr));
    if (query.display) {
        query.registry.reset(wl_display_get_registry(query.display.get()));
        wl_registry_add_listener(query.registry.get(), &listener, &query);
        for (int trip = 0; trip < kRoundTrips; ++trip) {
            wl_display_roundtrip(query.display.get());
        }
    }
    return query.keymap;
}

} // namespace

std::u32string x11Letters(const std::vector<std::uint32_t>& codes) {
    const Owned<Display, XCloseDisplay> display(XOpenDisplay(nullptr));
    XkbStateRec state = {};
    if (!display || XkbGetState(display.get(), XkbUseCoreKbd, &state) != Success) {
        return {};
    }
    std::u32string letters;
    for (const std::uint32_t code : codes) {
        const KeySym symbol = XkbKeycodeToKeysym(display.get(), static_cast<KeyCode>(code), state.group, 0);
        letters.push_back(letterOf(static_cast<xkb_keysym_t>(symbol)));
    }
    return letters;
}

std::u32string waylandLetters(const std::vector<std::uint32_t>& codes) {
    const std::string text = waylandKeymap();
    const Owned<xkb_context, xkb_context_unref> context(xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES));
    if (text.empty() || !context) {
        return {};
    }
    const Owned<xkb_keymap, xkb_keymap_unref> keymap(xkb_keymap_new_from_string(
        context.get(), text.c_str(), XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
    if (!keymap) {
        return {};
    }
    std::u32string letters;
    for (const std::uint32_t code : codes) {
        const xkb_keysym_t* symbols = nullptr;
        const int count = xkb_keymap_key_get_syms_by_level(keymap.get(), code, 0, 0, &symbols);
        letters.push_back(count > 0 ? letterOf(*symbols) : 0);
    }
    return letters;
}

} // namespace camber
