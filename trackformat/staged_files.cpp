#include "trackformat/staged_files.hpp"

#include "trackformat/c_file.hpp"
#include "trackformat/error.hpp"
#include "trackformat/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <random>

namespace camber {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxLinks = 40; ///< As many in a chain as Linux follows.

[[noreturn]] void refuseWrite(const fs::path& path, std::error_code cause) {
    throw Error(fmt::format("cannot write the file: {}; check that its folder exists, is writable and has room",
                            cause.message()),
                {path.string()});
}

/// Unlike fs::canonical(), this follows a link to a file that does not exist yet.
fs::path targetOfLinks(const fs::path& path) {
    fs::path target = path;
    std::error_code unreadable;
    for (int link = 0; fs::is_symlink(target, unreadable); ++link) {
        if (link == kMaxLinks) {
            refuseWrite(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        target = target.parent_path() / fs::read_symlink(target, unreadable);
    }
    return target;
}

/// Not made from the file's own name, which may be as long as a name can be.
fs::path temporaryBeside(const fs::path& target) {
    std::random_device random;
    return target.parent_path() / fmt::format("camber-{:08x}{:08x}.part", random(), random());
}

CFile openToWrite(const fs::path& file, const char* mode, const fs::path& nameInErrors) {
    CFile opened = openFile(file, mode);
    if (!opened) {
        refuseWrite(nameInErrors, lastSystemError());
    }
    return opened;
}

void writePieces(const CFile& file, std::span<const std::string_view> pieces, const fs::path& nameInErrors) {
    const auto write = [&file](std::string_view piece) {
        return piece.empty() || std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size();
    };
    if (!std::ranges::all_of(pieces, write) || !flushToDisk(file.get())) {
        refuseWrite(nameInErrors, lastSystemError());
    }
}

} // namespace

StagedFiles::~StagedFiles() {
    for (const Entry& entry : entries_) {
        std::error_code alreadyGone;
        fs::remove(entry.staged, alreadyGone);
        fs::remove(entry.original, alreadyGone);
    }
}

void StagedFiles::add(const fs::path& path, std::span<const std::string_view> pieces) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    if (fs::exists(old)) {
        // Renaming would succeed even over a file that the user has made read-only.
        const CFile existing = openToWrite(path, "ab", path);
        if (!fs::is_regular_file(old)) {
            writePieces(existing, pieces, path);
            return;
        }
    }
    const fs::path target = targetOfLinks(path);
    const fs::path staged = entries_.emplace_back(Entry{path, target, temporaryBeside(target)}).staged;
    const CFile file = openToWrite(staged, "wbx", path);
    if (fs::exists(old)) {
        fs::permissions(staged, old.permissions() & fs::perms::all, ignored); // Not every file system has them.
    }
    writePieces(file, pieces, path);
}

void StagedFiles::add(const fs::path& path, std::string_view bytes) {
    add(path, std::span<const std::string_view>(&bytes, 1));
}

bool StagedFiles::wouldChange(const fs::path& path) const {
    const auto entry = std::ranges::find(entries_, path, &Entry::path);
    std::error_code missing;
    return entry != entries_.end() && fs::exists(entry->target, missing) &&
           !haveSameBytes(entry->target, entry->staged);
}

void StagedFiles::commit() {
    std::error_code failure;
    for (std::size_t index = 0; index + 1 < entries_.size(); ++index) {
        Entry& entry = entries_[index];
        if (fs::exists(entry.target, failure)) {
            entry.original = temporaryBeside(entry.target);
            fs::copy_file(entry.target, entry.original, failure);
        }
        if (failure) {
            refuseWrite(entry.path, failure);
        }
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        fs::rename(entries_[index].staged, entries_[index].target, failure);
        if (failure) {
            undoFirst(index);
            refuseWrite(entries_[index].path, failure);
        }
    }
}

void StagedFiles::undoFirst(std::size_t count) {
    for (Entry& entry : std::span(entries_).first(count)) {
        std::error_code ignored;
        if (entry.original.empty()) {
            fs::remove(entry.target, ignored);
        } else {
            fs::rename(entry.original, entry.target, ignored);
            entry.original.clear(); // If that failed too, the copy is all that is left, and must stay.
        }
    }
}

bool haveSameBytes(const fs::path& one, const fs::path& other) {
    using Bytes = std::istreambuf_iterator<char>;
    std::error_code unreadable;
    if (fs::file_size(one, unreadable) != fs::file_size(other, unreadable) || unreadable) {
        return false;
    }
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

void copyToNewFile(const fs::path& from, const fs::path& to) {
    std::error_code failure;
    if (fs::copy_file(from, to, failure)) {
        const CFile copy = openFile(to, "ab");
        if (copy && flushToDisk(copy.get())) {
            return;
        }
        failure = lastSystemError();
    }
    if (std::error_code neverMade; failure != std::errc::file_exists) {
        fs::remove(to, neverMade);
    }
    refuseWrite(to, failure);
}

} // namespace camber
