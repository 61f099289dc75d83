#include "game/view/input/controls_file.hpp"

#include "game/files/json_file.hpp"
#include "game/view/input/gamepad_parts.hpp"
#include "game/view/input/key_layout.hpp"
#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace camber {
namespace {

/// Those of DeviceKind, in its order, and then the gearbox.
constexpr std::array<std::string_view, 4> kPlayerFields = {"keys", "gamepad", "wheel", "gearbox"};
constexpr std::array<std::string_view, 2> kGearboxWords = {"automatic", "manual"};
constexpr std::array<std::string_view, 4> kHatWords = {"up", "right", "down", "left"}; ///< In the order of SDL's bits.
constexpr int kMostJoystickParts = 255;                                                ///< SDL numbers them in a byte.

constexpr std::string_view kControlsMenuCure = "or set the controls again in the game's menu";

std::string slotPath(const ControlSlot& slot) {
    return fmt::format("player {}'s {}.{}", slot.player + 1, kPlayerFields[static_cast<std::size_t>(slot.device)],
                       infoOf(slot.action).name);
}

std::string actionName(Action action) {
    return std::string(infoOf(action).name);
}

/// Throws Error, and the JSON library's exceptions where a value is missing or of the wrong type.
class ControlsReader {
public:
    explicit ControlsReader(std::string file) : file_(std::move(file)) {}

    Bindings read(const nlohmann::json& json) {
        const nlohmann::json& players = json.at("players");
        if (!players.is_array() || players.size() > kSeatCount) {
            failHere();
        }
        for (std::size_t player = 0; player < players.size(); ++player) {
            readPlayer(player, players[player]);
        }
        const Bindings defaults = Bindings::defaults();
        for (const ControlSlot& slot : everyControlSlot()) {
            if (!isGiven_[slot.index()] && !bindings_.rivalOf(slot, defaults.at(slot))) {
                bindings_.bind(slot, defaults.at(slot));
            }
        }
        return bindings_;
    }

    [[noreturn]] void failHere() const { fail(fmt::format("{} is missing or damaged", where_), "mend it"); }

private:
    [[noreturn]] void fail(const std::string& fault, const std::string& cure) const {
        throw Error(fmt::format("{}; {}, {}", fault, cure, kControlsMenuCure), {file_});
    }

    [[nodiscard]] std::size_t choose(std::span<const std::string_view> words, const std::string& word) const {
        const std::optional<std::size_t> index = indexOfWord(words, trimmed(word));
        if (!index) {
            fail(fmt::format("{} is unknown in {}", inQuotes(word), where_),
                 fmt::format("try {}", nearestWord(words, word)));
        }
        return *index;
    }

    void readPlayer(std::size_t player, const nlohmann::json& json) {
        std::array<std::string_view, kActions.size()> actions;
        std::ranges::transform(kActions, actions.begin(), &ActionInfo::name);
        for (auto field = json.begin(); field != json.end(); ++field) {
            where_ = fmt::format("player {}", player + 1);
            const std::size_t kind = choose(kPlayerFields, field.key());
            const std::string section = fmt::format("player {}'s {}", player + 1, kPlayerFields[kind]);
            where_ = section;
            if (kind == kDeviceKinds.size()) {
                bindings_.setManualGears(player, choose(kGearboxWords, field->get<std::string>()) == 1);
                continue;
            }
            for (auto entry = field->begin(); entry != field->end(); ++entry) {
                where_ = section;
                readSlot({player, kDeviceKinds[kind], kActions[choose(actions, entry.key())].action}, *entry);
            }
        }
    }

    void readSlot(const ControlSlot& slot, const nlohmann::json& json) {
        where_ = slotPath(slot);
        isGiven_[slot.index()] = true;
        if (json.is_null() || (json.is_string() && json.get<std::string>().empty())) {
            return;
        }
        if (slot.isFixed()) {
            fail(fmt::format("{} cannot be changed", where_), "remove it");
        }
        const Binding binding =
            slot.device == DeviceKind::Wheel ? joystickPart(json) : namedPart(slot, json.get<std::string>());
        if (const std::optional<ControlSlot> rival = bindings_.bind(slot, binding)) {
            fail(fmt::format("{} and {} are the same", slotPath(*rival), where_), "change one");
        }
    }

    [[nodiscard]] Binding namedPart(const ControlSlot& slot, const std::string& name) const {
        const std::optional<int> key = keyNamed(trimmed(name));
        if (slot.device == DeviceKind::Keys && key) {
            return {Binding::Kind::Key, *key};
        }
        const std::optional<Binding> part = gamepadPartNamed(trimmed(name));
        if (slot.device == DeviceKind::Keys || !part) {
            fail(fmt::format("{} is {}, which cannot be bound", where_, inQuotes(name)),
                 slot.device == DeviceKind::Keys ? "name a key of a US keyboard" : "name a part of an Xbox pad");
        }
        return *part;
    }

    [[nodiscard]] int wholeNumber(const nlohmann::json& json, const char* field, int least, int most) const {
        const double value = json.at(field).get<double>();
        if (value < least || value > most || value != std::floor(value)) {
            fail(fmt::format("the {} of {} is {}", field, where_, value),
                 fmt::format("give a whole number from {} to {}", least, most));
        }
        return static_cast<int>(value);
    }

    [[nodiscard]] Binding joystickPart(const nlohmann::json& json) const {
        Binding part = {.device = std::string(trimmed(json.at("device").get<std::string>())),
                        .twin = json.contains("twin") ? wholeNumber(json, "twin", 0, kMostJoystickParts) : 0};
        if (json.contains("axis")) {
            part.kind = Binding::Kind::Axis;
            part.number = wholeNumber(json, "axis", 0, kMostJoystickParts);
            part.rest = wholeNumber(json, "rest", kAxisLeast, kAxisMost);
            part.full = wholeNumber(json, "full", kAxisLeast, kAxisMost);
            if (part.rest == part.full) {
                fail(fmt::format("{} has no travel", where_), "give a full that differs from its rest");
            }
        } else if (json.contains("hat")) {
            part.kind = Binding::Kind::Hat;
            part.number = wholeNumber(json, "hat", 0, kMostJoystickParts);
            part.full = 1 << choose(kHatWords, json.at("direction").get<std::string>());
        } else {
            part.kind = Binding::Kind::Button;
            part.number = wholeNumber(json, "button", 0, kMostJoystickParts);
        }
        return part;
    }

    std::string file_;
    std::string where_ = "the list of players"; ///< What is being read, for messages.
    Bindings bindings_;
    std::array<bool, kControlSlotCount> isGiven_ = {};
};

nlohmann::ordered_json jsonOfBinding(DeviceKind device, const Binding& binding) {
    if (!binding.isBound()) {
        return nullptr;
    }
    if (device != DeviceKind::Wheel) {
        return device == DeviceKind::Keys ? keyName(binding.number) : std::string(gamepadPartName(binding));
    }
    nlohmann::ordered_json json = {{"device", binding.device}};
    if (binding.twin > 0) {
        json["twin"] = binding.twin;
    }
    if (binding.kind == Binding::Kind::Axis) {
        json["axis"] = binding.number;
        json["rest"] = binding.rest;
        json["full"] = binding.full;
    } else if (binding.kind == Binding::Kind::Hat) {
        json["hat"] = binding.number;
        json["direction"] = kHatWords[std::countr_zero(static_cast<unsigned>(binding.full))];
    } else {
        json["button"] = binding.number;
    }
    return json;
}

} // namespace

Bindings parseControls(std::string_view bytes, const std::string& file) {
    const nlohmann::json json = parseVersionedJson(bytes, file, kControlsVersion, "controls file",
                                                   fmt::format("mend it, {}", kControlsMenuCure));
    ControlsReader reader(file);
    try {
        return reader.read(json);
    } catch (const nlohmann::json::exception&) {
        reader.failHere();
    }
}

Bindings readControls(const std::filesystem::path& path) {
    std::error_code unreachable;
    return std::filesystem::exists(path, unreachable) ? parseControls(readFile(path), path.string())
                                                      : Bindings::defaults();
}

void writeControls(const Bindings& bindings, const std::filesystem::path& path) {
    nlohmann::ordered_json players;
    for (const ControlSlot& slot : everyControlSlot()) {
        nlohmann::ordered_json& player = players[slot.player];
        player["gearbox"] = kGearboxWords[bindings.hasManualGears(slot.player) ? 1 : 0];
        // A wheel has no defaults to overrule.
        if (slot.device == DeviceKind::Wheel ? bindings.at(slot).isBound() : !slot.isFixed()) {
            player[std::string(kPlayerFields[static_cast<std::size_t>(slot.device)])][actionName(slot.action)] =
                jsonOfBinding(slot.device, bindings.at(slot));
        }
    }
    const nlohmann::ordered_json json = {{"version", kControlsVersion}, {"players", players}};
    makeFolderFor(path);
    saveFile(path, json.dump(2) + '\n');
}

} // namespace camber
