#include "trackformat/shell_word.hpp"

namespace camber {

std::string shellWord(const std::filesystem::path& path) {
    std::string text = path.string();
    if (text.find_first_of(" \t\"'\\$`!&|;<>()[]{}*?#~") == std::string::npos) {
        return text;
    }
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

} // namespace camber
