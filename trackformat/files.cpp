#include "trackformat/files.hpp"

#include "trackformat/c_file.hpp"
#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/staged_files.hpp"

#include <QStringEncoder>
#include <QTextStream>
#include <fmt/format.h>

#include <array>

namespace camber {
namespace {

// Working in pieces keeps a large file from being held twice.
constexpr qint64 kPieceBytes = 1 << 16;

[[noreturn]] void refuseSize(const std::filesystem::path& path, std::string_view cure) {
    throw Error(fmt::format("the file is over the limit of {} MiB; {}", kMaxInputBytes >> 20U, cure), {path.string()});
}

[[noreturn]] void refuseRead(const std::filesystem::path& path, std::error_code cause) {
    throw Error(fmt::format("cannot read the file: {}; check its name and permissions", cause.message()),
                {path.string()});
}

} // namespace

std::string readFile(const std::filesystem::path& path, std::string_view cureIfTooLarge) {
    const CFile file = openFile(path, "rb");
    if (!file) {
        refuseRead(path, lastSystemError());
    }
    std::string bytes;
    // A pipe has no size to ask for.
    std::error_code sizeless;
    if (const std::uintmax_t size = std::filesystem::file_size(path, sizeless); !sizeless) {
        if (size > kMaxInputBytes) {
            refuseSize(path, cureIfTooLarge);
        }
        bytes.reserve(size);
    }
    std::array<char, kPieceBytes> piece;
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file.get())) {
        if (bytes.size() + count > kMaxInputBytes) {
            refuseSize(path, cureIfTooLarge);
        }
        bytes.append(piece.data(), count);
    }
    if (std::ferror(file.get()) != 0) {
        refuseRead(path, lastSystemError());
    }
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    QTextStream stream(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    QStringEncoder toUtf8(QStringEncoder::Utf8);
    std::string text;
    text.reserve(bytes.size());
    while (!stream.atEnd()) {
        const QByteArray piece = toUtf8(stream.read(kPieceBytes));
        text.append(piece.constData(), piece.size());
    }
    return text;
}

void saveFile(const std::filesystem::path& path, std::span<const std::string_view> pieces) {
    StagedFiles files;
    files.add(path, pieces);
    files.commit();
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    saveFile(path, std::span<const std::string_view>(&bytes, 1));
}

void makeFolderFor(const std::filesystem::path& path) {
    std::error_code reportedBySave;
    std::filesystem::create_directories(path.parent_path(), reportedBySave);
}

} // namespace camber
