#pragma once

#include "trackformat/property.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

// The roadside's keys and attributes, `sectors` and `texture-NAME`, for the table of properties. What reads a value
// throws an Error with no place.
namespace camber::data {

/// Of a distance along the road.
inline constexpr NumberRange kDistanceRange = {"m", 0.0, 1e8, 3};
inline constexpr std::array<std::string_view, 1> kRunoffWords = {"auto"};

/// Reaches a member of one side's Roadside. Where the Layout leaves it unset, its value is `auto`.
template <typename Owner, auto Member, std::size_t Side>
constexpr Accessor<Owner> sideMember() {
    using Type = std::remove_cvref_t<decltype(*(Roadside().*Member))>;
    constexpr bool kIsKey = std::is_same_v<Owner, Layout>;
    return {[](const Owner& owner) {
                const std::optional<Type>& own = owner.sides[Side].*Member;
                return own || kIsKey ? detail::Stored<Type>::get(own.value_or(Type())) : PropertyValue();
            },
            [](Owner& owner, const PropertyValue& value) {
                const std::optional<Type> given = detail::Stored<std::optional<Type>>::from(value);
                owner.sides[Side].*Member = kIsKey && given == Type() ? std::nullopt : given;
            },
            [](const Owner& one, const Owner& other) {
                const std::optional<Type>& first = one.sides[Side].*Member;
                const std::optional<Type>& second = other.sides[Side].*Member;
                return kIsKey ? first.value_or(Type()) == second.value_or(Type()) : first == second;
            }};
}

/// Reaches both sides' at once. Its value is unset where they differ.
template <typename Owner, auto Member>
constexpr Accessor<Owner> bothSidesMember() {
    return {[](const Owner& owner) {
                const PropertyValue left = sideMember<Owner, Member, kLeftSide>().get(owner);
                return left == sideMember<Owner, Member, kRightSide>().get(owner) ? left : PropertyValue();
            },
            [](Owner& owner, const PropertyValue& value) {
                sideMember<Owner, Member, kLeftSide>().set(owner, value);
                sideMember<Owner, Member, kRightSide>().set(owner, value);
            },
            [](const Owner& one, const Owner& other) {
                return sideMember<Owner, Member, kLeftSide>().equal(one, other) &&
                       sideMember<Owner, Member, kRightSide>().equal(one, other);
            }};
}

/// Reads "400 900", with commas between or not, and "none".
[[nodiscard]] PropertyValue parseSectors(std::string_view text, DecimalMarks marks);
[[nodiscard]] PropertyValue getSectors(const Layout& layout);
void setSectors(Layout& layout, const PropertyValue& value);

[[nodiscard]] PropertyValue parseTextureFile(std::string_view text, DecimalMarks marks);
[[nodiscard]] PropertyValue getTextureFile(const Layout& layout, Material material);
void setTextureFile(Layout& layout, Material material, const PropertyValue& value);

inline constexpr std::string_view kTextureKeyPrefix = "texture-";

template <Material Of>
inline constexpr auto kTextureKeyName = [] {
    std::array<char, kTextureKeyPrefix.size() + nameOf(Of).size()> name = {};
    std::ranges::copy(nameOf(Of), std::ranges::copy(kTextureKeyPrefix, name.begin()).out);
    return name;
}();

template <Material Of>
constexpr Property textureKey() {
    return {.name = {kTextureKeyName<Of>.data(), kTextureKeyName<Of>.size()},
            .key = {[](const Layout& layout) { return getTextureFile(layout, Of); },
                    [](Layout& layout, const PropertyValue& value) { setTextureFile(layout, Of, value); },
                    [](const Layout& one, const Layout& other) {
                        return getTextureFile(one, Of) == getTextureFile(other, Of);
                    }},
            .parse = parseTextureFile};
}

} // namespace camber::data
