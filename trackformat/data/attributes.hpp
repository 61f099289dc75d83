#pragma once

#include <span>
#include <string>
#include <string_view>

// The words that follow the numbers of a corner or an object.
namespace camber::data {

using Cells = std::span<const std::string_view>;

struct TypedAttribute {
    std::string_view key;
    std::string_view value;
    bool hasMark = false; ///< '=' or ':' follows the key.
};

/// Takes the first cell off; empty if there is none.
std::string_view takeCell(Cells& cells);

/// Takes "key=value" however spaces have cut it, or a lone word.
[[nodiscard]] TypedAttribute takeAttribute(Cells& cells);

/// Adds text to the comment at a row's end.
void keepAsComment(std::string_view text, std::string& comment);

/// Keeps what was not understood: as an attribute if it would be read back the same, and else in the comment.
void keepAttribute(const TypedAttribute& attribute, std::string& unknownAttributes, std::string& comment);

} // namespace camber::data
