#include "game/files/json_file.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>

namespace camber {

nlohmann::json parseVersionedJson(std::string_view bytes, const std::string& file, int newest, std::string_view kind,
                                  std::string_view cure) {
    constexpr std::size_t kMaxMebibytes = 16;
    if (bytes.size() > kMaxMebibytes << 20U) {
        throw Error(fmt::format("a {} may hold at most {} MiB; check that this is the right file", kind, kMaxMebibytes),
                    {file});
    }
    const std::string text = decodeText(bytes);
    nlohmann::json root;
    try {
        root = nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
    } catch (const nlohmann::json::parse_error& error) {
        const std::string_view before = std::string_view(text).substr(0, error.byte - 1);
        const int line = 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
        throw Error(
            fmt::format("the {} {}; {}", kind, error.byte > text.size() ? "ends too soon" : "is not valid JSON", cure),
            {file, line});
    } catch (const nlohmann::json::out_of_range&) {
        throw Error(fmt::format("the {} has a number that is far too large; {}", kind, cure), {file});
    }
    const auto version = root.find("version");
    if (version == root.end() || !version->is_number() || *version < 1) {
        throw Error(fmt::format(R"(this is not a {0}: it has no "version" number; a {0} begins {{"version": {1}, ...)",
                                kind, newest),
                    {file});
    }
    if (*version > newest) {
        throw Error(fmt::format("the {} has version {}, and this Camber reads up to {}; update Camber", kind,
                                version->dump(), newest),
                    {file});
    }
    return root;
}

} // namespace camber
