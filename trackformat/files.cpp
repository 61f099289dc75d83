#include "trackformat/files.hpp"

#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"

#include <QFile>
#include <QSaveFile>
#include <QStringEncoder>
#include <QTextStream>
#include <fmt/format.h>

#include <array>

namespace camber {
namespace {

// Working in pieces keeps a large file from being held twice.
constexpr qint64 kPieceBytes = 1 << 16;

[[noreturn]] void refuseSize(const std::filesystem::path& path) {
    throw Error(
        fmt::format("the file is over the limit of {} MiB; split it, or thin out its points", kMaxInputBytes >> 20U),
        {path.string()});
}

[[noreturn]] void refuseRead(const std::filesystem::path& path, const QFile& file) {
    throw Error(fmt::format("cannot read the file: {}; check its name and permissions", qPrintable(file.errorString())),
                {path.string()});
}

[[noreturn]] void refuseWrite(const std::filesystem::path& path, const QSaveFile& file) {
    throw Error(fmt::format("cannot write the file: {}; check that its folder exists, is writable and has room",
                            qPrintable(file.errorString())),
                {path.string()});
}

} // namespace

std::string readFile(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        refuseRead(path, file);
    }
    if (file.size() > static_cast<qint64>(kMaxInputBytes)) {
        refuseSize(path);
    }
    std::string bytes;
    bytes.reserve(file.size());
    std::array<char, kPieceBytes> piece;
    while (const qint64 count = file.read(piece.data(), kPieceBytes)) {
        if (count < 0) {
            refuseRead(path, file);
        }
        // A pipe has no size to ask for.
        if (bytes.size() + count > kMaxInputBytes) {
            refuseSize(path);
        }
        bytes.append(piece.data(), count);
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
    QSaveFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        refuseWrite(path, file);
    }
    for (const std::string_view piece : pieces) {
        const qint64 size = static_cast<qint64>(piece.size());
        // A short write has no reason attached; trying the rest gets one.
        for (qint64 done = 0; done < size;) {
            const qint64 count = file.write(piece.data() + done, size - done);
            if (count <= 0) {
                refuseWrite(path, file);
            }
            done += count;
        }
    }
    if (!file.commit()) {
        refuseWrite(path, file);
    }
}

void saveFile(const std::filesystem::path& path, std::string_view bytes) {
    saveFile(path, std::span<const std::string_view>(&bytes, 1));
}

void makeFolderFor(const std::filesystem::path& path) {
    std::error_code reportedBySave;
    std::filesystem::create_directories(path.parent_path(), reportedBySave);
}

} // namespace camber
