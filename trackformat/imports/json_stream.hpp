#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace camber {

/// The base of a reader that is told a JSON file's values one by one. Throws Error if it is malformed or too deep.
class JsonStream : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonStream(std::string_view bytes);

    bool binary(binary_t& /*value*/) final { return true; }
    bool parse_error(std::size_t offset, const std::string& token, const nlohmann::json::exception& why) final;

protected:
    void parse();
    /// At the start and at the end of each object and array.
    void descend();
    void ascend() { --depth_; }

private:
    std::string text_;
    std::size_t depth_ = 0;
};

} // namespace camber
