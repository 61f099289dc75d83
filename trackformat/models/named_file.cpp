#include "trackformat/models/named_file.hpp"

#include "trackformat/words.hpp"

#include <algorithm>
#include <span>
#include <string>

namespace camber {
namespace {

/// No system opens a longer path.
constexpr std::size_t kMaxPathBytes = 4096;
/// How many of a path's last folders may have been copied with the file.
constexpr std::size_t kMaxKeptFolders = 4;

/// The entry of a folder with this name, in any letter case; empty if there is none.
std::filesystem::path entryNamed(const std::filesystem::path& folder, const std::string& name) {
    std::error_code unreadable;
    if (std::filesystem::exists(folder / name, unreadable)) {
        return folder / name;
    }
    std::filesystem::path found;
    for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, unreadable);
         entry != std::filesystem::directory_iterator(); entry.increment(unreadable)) {
        const std::filesystem::path leaf = entry->path().filename();
        if (isSameWord(leaf.string(), name) && (found.empty() || leaf < found)) {
            found = leaf;
        }
    }
    return found.empty() ? found : folder / found;
}

std::filesystem::path followSteps(std::filesystem::path place, std::span<const std::string> steps) {
    for (const std::string& step : steps) {
        place = entryNamed(place, step);
        if (place.empty()) {
            break;
        }
    }
    return place;
}

} // namespace

std::optional<std::filesystem::path> findNamedFile(std::string_view name, const std::filesystem::path& folder,
                                                   const std::vector<std::filesystem::path>& bounds) {
    std::string text(trimmed(name, " \t\""));
    std::ranges::replace(text, '\\', '/');
    if (text.size() > kMaxPathBytes || text.find('\0') != std::string::npos) {
        return {};
    }
    const auto counts = [&](const std::filesystem::path& file) {
        std::error_code unreadable;
        const auto holdsIt = [&](const std::filesystem::path& bound) { return liesUnder(file, bound); };
        return std::filesystem::is_regular_file(file, unreadable) &&
               (bounds.empty() || std::ranges::any_of(bounds, holdsIt));
    };
    // On Windows, //host/share is another computer.
    if (!text.starts_with("//") && counts(folder / text)) {
        return folder / text;
    }
    std::vector<std::string> steps;
    for (const std::filesystem::path& step : std::filesystem::path(text).relative_path()) {
        steps.push_back(step.string());
    }
    if (steps.empty()) {
        return {};
    }
    for (std::size_t kept = std::min(steps.size(), kMaxKeptFolders + 1); kept > 0; --kept) {
        if (const std::filesystem::path file = followSteps(folder, std::span(steps).last(kept)); counts(file)) {
            return file;
        }
    }
    const std::filesystem::path file = followSteps(folder, std::vector<std::string>{"textures", steps.back()});
    return counts(file) ? std::optional(file) : std::nullopt;
}

bool liesUnder(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code unreadable;
    const std::filesystem::path inner = std::filesystem::canonical(file, unreadable);
    const std::filesystem::path outer = std::filesystem::canonical(folder.empty() ? "." : folder, unreadable);
    return !outer.empty() && std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

} // namespace camber
