#pragma once

#include "trackformat/data/header.hpp"

#include <vector>

namespace camber::data {

/// A key of `[branch NAME]`.
struct BranchKey {
    Property property; ///< It has no accessors of its own.
    Accessor<BranchLayout> member;
};

[[nodiscard]] std::span<const BranchKey> branchKeys();
[[nodiscard]] std::vector<std::string_view> branchKeyNames();

/// Ignores letter case, and gives null for an unknown name.
[[nodiscard]] const BranchKey* findBranchKey(std::string_view name);

/// Like splitHeader(), but only for these keys.
[[nodiscard]] std::optional<KeyAndValue> splitBranchKey(std::string_view body);

} // namespace camber::data
