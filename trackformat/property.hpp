#pragma once

#include "trackformat/layout.hpp"
#include "trackformat/typed_number.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>

// What one entry of the table in properties.cpp can say.
namespace camber {

/// Unset, a flag, an index into Property::choices, a number, or text.
using PropertyValue = std::variant<std::monostate, bool, int, double, std::string>;

[[nodiscard]] inline bool isSet(const PropertyValue& value) {
    return !std::holds_alternative<std::monostate>(value);
}

enum class PropertyKind : std::uint8_t { Flag, Choice, Number, Text };

/// What a property describes: a corner, the span from a corner to the next, or the track as a whole.
enum class PropertyScope : std::uint8_t { Corner, Span, Track };

struct NumberRange {
    std::string_view unit = {}; ///< "m", "°" or none.
    double min = 0.0;
    double max = 0.0;
    int decimals = 0; ///< To show. With none, only whole numbers are read.
};

/// Reaches one member of a Corner or a Layout; member() makes it. False if there is no such member.
template <typename Owner>
struct Accessor {
    PropertyValue (*get)(const Owner&) = nullptr;
    void (*set)(Owner&, const PropertyValue&) = nullptr;
    bool (*equal)(const Owner&, const Owner&) = nullptr;

    constexpr explicit operator bool() const { return get != nullptr; }
};

/// A key of a `.data` file's header, an attribute of its corners, or both: the key is then the attribute's default.
struct Property {
    std::string_view name = {};  ///< In files.
    std::string_view label = {}; ///< In the inspector, which leaves out a property that has none.
    std::string_view help = {};
    PropertyScope scope = PropertyScope::Track;
    PropertyKind kind = PropertyKind::Text;
    Accessor<Corner> attribute = {};
    Accessor<Layout> key = {};

    /// In the order of the member's enumeration. For a number, words that may stand in its place, such as "auto".
    std::span<const std::string_view> choices = {};
    NumberRange range = {};
    std::optional<double> numberIfUnset = {};
    /// Reads text in place of the rule of its kind and range. Throws an Error with no place.
    PropertyValue (*parse)(std::string_view text, DecimalMarks marks) = nullptr;
    /// A value that makes no sense is an error. Otherwise it is kept with a warning, as it must be for a name that
    /// older files may have used for their own notes.
    bool strict = false;

    // Reversing and mirroring a track both swap the driver's left and right.
    PropertyValue (*withSidesSwapped)(const PropertyValue& value) = nullptr;
    std::string_view swapsWith = {}; ///< The other side's property. Name it in one of the two only.
    bool scalesWithTrack = false;
    std::string_view shorthand = {}; ///< The name that sets both this and the other side's, such as "runoff".
};

namespace detail {

/// Converts between a member's own type and PropertyValue.
template <typename Type>
struct Stored {
    static constexpr bool kIsWhole = std::is_integral_v<Type> && !std::is_same_v<Type, bool>;
    using Held = std::conditional_t<std::is_enum_v<Type>, int, std::conditional_t<kIsWhole, double, Type>>;

    static PropertyValue get(const Type& stored) { return static_cast<Held>(stored); }
    static Type from(const PropertyValue& value) {
        return isSet(value) ? static_cast<Type>(std::get<Held>(value)) : Type();
    }
};

template <typename Type>
struct Stored<std::optional<Type>> {
    static PropertyValue get(const std::optional<Type>& stored) {
        return stored ? Stored<Type>::get(*stored) : PropertyValue();
    }
    static std::optional<Type> from(const PropertyValue& value) {
        return isSet(value) ? std::optional<Type>(Stored<Type>::from(value)) : std::nullopt;
    }
};

template <>
struct Stored<Runoff> {
    static PropertyValue get(const Runoff& stored) {
        return stored.metres ? PropertyValue(*stored.metres) : PropertyValue(0);
    }
    static Runoff from(const PropertyValue& value) {
        const double* metres = std::get_if<double>(&value);
        return metres != nullptr ? Runoff{*metres} : Runoff{};
    }
};

template <auto Member, typename Owner, typename Type>
constexpr Accessor<Owner> accessorOf(Type Owner::* /*toDeduceTheTypes*/) {
    return {[](const Owner& owner) { return Stored<Type>::get(owner.*Member); },
            [](Owner& owner, const PropertyValue& value) { owner.*Member = Stored<Type>::from(value); },
            [](const Owner& one, const Owner& other) { return one.*Member == other.*Member; }};
}

} // namespace detail

/// The member may be a bool, an enumeration, an integer, a double, a string, or an optional of any of those.
template <auto Member>
constexpr auto member() {
    return detail::accessorOf<Member>(Member);
}

} // namespace camber
