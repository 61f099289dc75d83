#include "trackformat/exports/package.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/message_parts.hpp"
#include "trackformat/staged_files.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

constexpr std::string_view kStampName = "made_by_camber.txt";
constexpr std::string_view kStampText =
    "Camber made this track. While this file is here, an export may replace these:\n";

bool isStampedZip(const std::filesystem::path& path) {
    const std::string bytes = readFile(path, "remove it, or export to another name");
    if (!isZip(bytes)) {
        return false;
    }
    try {
        const ZipArchive archive(bytes);
        return std::ranges::any_of(archive.names(), [](const std::string& name) { return name.ends_with(kStampName); });
    } catch (const Error& error) {
        throw Error(
            fmt::format("this is there already, and cannot be opened: {}; move it away, or export to another name",
                        splitMessage(error.what()).fault),
            {path.string()});
    }
}

/// Notes in `made` each folder that was not there, outermost first.
void makeFolders(const std::filesystem::path& folder, std::vector<std::filesystem::path>& made) {
    std::error_code failure;
    if (folder.empty() || std::filesystem::is_directory(folder, failure)) {
        return;
    }
    if (folder.has_relative_path()) {
        makeFolders(folder.parent_path(), made);
    }
    if (std::filesystem::create_directory(folder, failure)) {
        made.push_back(folder);
    } else if (failure) {
        throw Error(fmt::format("cannot make the folder: {}; export to another place", failure.message()),
                    {folder.string()});
    }
}

/// Those that the last export wrote and this one does not. Only what lies in the folder, whatever the stamp names.
std::vector<std::filesystem::path> staleFilesIn(const std::filesystem::path& folder,
                                                const std::vector<PackedFile>& files) {
    const std::string stamp = readFile(folder / kStampName);
    std::vector<std::filesystem::path> stale;
    for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(
             folder, std::filesystem::directory_options::skip_permission_denied)) {
        const std::string name = path.lexically_relative(folder).generic_string();
        if (stamp.find('\n' + name + '\n') != std::string::npos &&
            std::ranges::count(files, name, &PackedFile::name) == 0) {
            stale.push_back(path);
        }
    }
    return stale;
}

void saveAsFolder(const std::filesystem::path& folder, const std::vector<PackedFile>& files) {
    std::vector<std::filesystem::path> made;
    std::error_code ignored;
    try {
        makeFolders(folder, made);
        // Stamped first, so that an export which is killed does not leave a folder that the next refuses.
        if (!isCambersFolder(folder)) {
            saveFile(folder / kStampName, kStampText);
            made.push_back(folder / kStampName);
        }
        const std::vector<std::filesystem::path> stale = staleFilesIn(folder, files);
        StagedFiles staged;
        for (const PackedFile& file : files) {
            makeFolders((folder / file.name).parent_path(), made);
            staged.add(folder / file.name, file.bytes);
        }
        staged.commit();
        for (const std::filesystem::path& path : stale) {
            std::filesystem::remove(path, ignored);
        }
    } catch (...) {
        for (; !made.empty(); made.pop_back()) {
            std::filesystem::remove(made.back(), ignored);
        }
        throw;
    }
}

} // namespace

bool namesZip(const std::filesystem::path& path) {
    return isSameWord(path.extension().string(), ".zip");
}

std::filesystem::path stampOfPackage(const std::filesystem::path& path) {
    return namesZip(path) ? path : path / kStampName;
}

bool isCambersFolder(const std::filesystem::path& path) {
    std::error_code unknown;
    return std::filesystem::exists(path / kStampName, unknown);
}

void requireReplaceablePackage(const std::filesystem::path& path) {
    std::error_code unknown;
    if (!std::filesystem::exists(path, unknown)) {
        return;
    }
    const bool isRightKind = std::filesystem::is_directory(path, unknown) != namesZip(path);
    if (!isRightKind ||
        !(std::filesystem::is_empty(path, unknown) || (namesZip(path) ? isStampedZip(path) : isCambersFolder(path)))) {
        throw Error("this is there already, and Camber did not make it; move it away, or export to another name",
                    {path.string()});
    }
}

void savePackage(const std::filesystem::path& path, const std::string& id, std::vector<PackedFile> files) {
    requireReplaceablePackage(path);
    std::string stamp(kStampText);
    for (const PackedFile& file : files) {
        stamp += file.name + '\n';
    }
    files.insert(files.begin(), PackedFile{std::string(kStampName), std::move(stamp)});
    if (!namesZip(path)) {
        saveAsFolder(path, files);
        return;
    }
    for (PackedFile& file : files) {
        file.name = fmt::format("{}/{}", id, file.name);
    }
    saveFile(path, formatZip(files));
}

} // namespace camber
