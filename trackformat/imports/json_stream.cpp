#include "trackformat/imports/json_stream.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/imports/source_file.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {

JsonStream::JsonStream(std::string_view bytes) : text_(decodeText(bytes)) {}

bool JsonStream::parse_error(std::size_t offset, const std::string& token, const nlohmann::json::exception& /*why*/) {
    const std::string_view before = std::string_view(text_).substr(0, offset > 0 ? offset - 1 : 0);
    throw Error(
        offset > text_.size()
            ? "the file is cut off before its closing brackets; export or copy it again"
            : fmt::format("the file is not valid JSON at {}; check its extension, or export it again", inQuotes(token)),
        {.line = 1 + static_cast<int>(std::ranges::count(before, '\n'))});
}

void JsonStream::parse() {
    nlohmann::json::sax_parse(text_, this, nlohmann::json::input_format_t::json, true, true);
}

void JsonStream::descend() {
    if (++depth_ > kMaxNesting) {
        throw Error(fmt::format("values are nested over the limit of {} deep; export the file again", kMaxNesting));
    }
}

} // namespace camber
