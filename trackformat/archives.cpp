#include "trackformat/archives.hpp"

#include "trackformat/error.hpp"
#include "trackformat/lazy_library.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <zip.h>
#include <zlib.h>

#include <array>
#include <tuple>

namespace camber {
namespace {

struct LibZip {
    LazyLibrary library = {CAMBER_LIBZIP, "ZIP files"};
    CAMBER_LAZY_FUNCTION(library, zip_source_buffer_create);
    CAMBER_LAZY_FUNCTION(library, zip_source_free);
    CAMBER_LAZY_FUNCTION(library, zip_open_from_source);
    CAMBER_LAZY_FUNCTION(library, zip_discard);
    CAMBER_LAZY_FUNCTION(library, zip_get_num_entries);
    CAMBER_LAZY_FUNCTION(library, zip_get_name);
    CAMBER_LAZY_FUNCTION(library, zip_fopen_index);
    CAMBER_LAZY_FUNCTION(library, zip_fread);
    CAMBER_LAZY_FUNCTION(library, zip_fclose);
    CAMBER_LAZY_FUNCTION(library, zip_strerror);
    CAMBER_LAZY_FUNCTION(library, zip_source_keep);
    CAMBER_LAZY_FUNCTION(library, zip_source_open);
    CAMBER_LAZY_FUNCTION(library, zip_source_read);
    CAMBER_LAZY_FUNCTION(library, zip_file_add);
    CAMBER_LAZY_FUNCTION(library, zip_set_file_compression);
    CAMBER_LAZY_FUNCTION(library, zip_close);
};

const LibZip& libZip() {
    static const LibZip functions;
    return functions;
}

using UnpackedPiece = std::array<char, std::size_t{1} << 16U>;

[[noreturn]] void refuseDamagedArchive() {
    throw Error("the packed file is damaged or cut short; download or copy it again");
}

/// The size that an archive declares may be a lie, so the limit is held as the pieces come.
void appendUnpacked(std::string& bytes, const UnpackedPiece& piece, std::size_t count, std::size_t maxBytes) {
    if (bytes.size() + count > maxBytes) {
        throw Error(fmt::format("the file unpacks to over the limit of {:.3g} MiB; check that it is the right one",
                                static_cast<double>(maxBytes) / (1U << 20U)));
    }
    bytes.append(piece.data(), count);
}

} // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string formatZip(const std::vector<PackedFile>& files) {
    constexpr zip_uint32_t kQuickestLevel = 1;
    using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
    const LibZip& library = libZip();
    const auto require = [](bool done) {
        if (!done) {
            throw std::bad_alloc(); // No file is touched, so only memory can have run out.
        }
    };
    const Source packed(library.zip_source_buffer_create(nullptr, 0, 0, nullptr), library.zip_source_free);
    require(packed != nullptr);
    std::unique_ptr<zip, void (*)(zip*)> archive(library.zip_open_from_source(packed.get(), ZIP_TRUNCATE, nullptr),
                                                 library.zip_discard);
    require(archive != nullptr);
    library.zip_source_keep(packed.get());
    for (const PackedFile& file : files) {
        Source source(library.zip_source_buffer_create(file.bytes.data(), file.bytes.size(), 0, nullptr),
                      library.zip_source_free);
        const zip_int64_t index = library.zip_file_add(archive.get(), file.name.c_str(), source.get(), 0);
        require(index >= 0);
        std::ignore = source.release(); // The archive owns it now.
        require(library.zip_set_file_compression(archive.get(), index, ZIP_CM_DEFLATE, kQuickestLevel) == 0);
    }
    require(library.zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // Closing freed it.
    require(library.zip_source_open(packed.get()) == 0);
    std::string bytes;
    UnpackedPiece piece;
    while (const zip_int64_t count = library.zip_source_read(packed.get(), piece.data(), piece.size())) {
        require(count > 0);
        bytes.append(piece.data(), count);
    }
    return bytes;
}

std::string gunzip(std::string_view bytes, std::size_t maxBytes) {
    constexpr int kGzipWindowBits = 16 + MAX_WBITS;
    z_stream stream = {};
    if (inflateInit2(&stream, kGzipWindowBits) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string unpacked;
    UnpackedPiece piece;
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            refuseDamagedArchive();
        }
        appendUnpacked(unpacked, piece, piece.size() - stream.avail_out, maxBytes);
    }
    return unpacked;
}

ZipArchive::ZipArchive(std::string_view bytes) : archive_(nullptr, libZip().zip_discard) {
    const LibZip& lib = libZip();
    zip_source_t* const source = lib.zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(lib.zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        lib.zip_source_free(source);
        refuseDamagedArchive();
    }
    names_.resize(lib.zip_get_num_entries(archive_.get(), 0));
    for (std::size_t index = 0; index < names_.size(); ++index) {
        const char* const name = lib.zip_get_name(archive_.get(), index, 0);
        names_[index] = name == nullptr ? "" : name;
    }
}

std::string ZipArchive::unpack(std::size_t index, std::size_t maxBytes) const {
    const LibZip& lib = libZip();
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(lib.zip_fopen_index(archive_.get(), index, 0),
                                                                  lib.zip_fclose);
    if (!entry) {
        throw Error(fmt::format("cannot unpack {}: {}; unpack it with another program", inQuotes(names_[index]),
                                lib.zip_strerror(archive_.get())));
    }
    std::string unpacked;
    UnpackedPiece piece;
    while (const zip_int64_t count = lib.zip_fread(entry.get(), piece.data(), piece.size())) {
        if (count < 0) {
            refuseDamagedArchive();
        }
        appendUnpacked(unpacked, piece, count, maxBytes);
    }
    return unpacked;
}

} // namespace camber
