#include "trackformat/files.hpp"
#include "trackformat/glb.hpp"
#include "trackformat/trk_file.hpp"

namespace camber {

std::string formatTrk(const Track& track) {
    Glb glb(track);
    std::string bytes;
    for (const std::string_view piece : glb.pieces()) {
        bytes += piece;
    }
    return bytes;
}

void writeTrk(const Track& track, const std::filesystem::path& path) {
    Glb glb(track);
    saveFile(path, glb.pieces());
}

} // namespace camber
