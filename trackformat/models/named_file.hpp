#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace camber {

/// The plain local file that `name` means, from `folder`. Names come from other computers, so letter case and the kind
/// of slash do not matter, and a path that leads nowhere is tried with fewer and fewer of its folders, and in
/// `textures`. An address on a network is never followed. Files that are not under one of `bounds` do not count,
/// unless there are no bounds.
[[nodiscard]] std::optional<std::filesystem::path> findNamedFile(std::string_view name,
                                                                 const std::filesystem::path& folder,
                                                                 const std::vector<std::filesystem::path>& bounds = {});

/// Follows links.
[[nodiscard]] bool liesUnder(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace camber
