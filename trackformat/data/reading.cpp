#include "trackformat/data/reading.hpp"

#include "trackformat/data/typed_row.hpp"
#include "trackformat/message_parts.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <utility>

namespace camber::data {
namespace {

constexpr std::size_t kMaxWarnings = 50;

} // namespace

void Reading::warn(const std::string& fault, const std::string& cure, const std::string& code) {
    if (warnings.size() < kMaxWarnings && warned_.insert(fault).second) {
        warnings.push_back(makeWarning(code, fault, cure, {file, line}));
    }
}

void Reading::warnOfUnknown(std::string_view kind, std::string_view word, std::string_view guess) {
    warn(fmt::format("the {} {} is unknown and has no effect", kind, inQuotes(word)),
         fmt::format("did you mean '{}'?", guess));
}

void Reading::warnOfIgnoredValue(std::string_view reason) {
    const auto [fault, cure] = splitMessage(reason);
    warn(fmt::format("{}, so it has no effect", fault), std::string(cure));
}

void Reading::keepComment(std::string_view comment) {
    if (!comment.empty()) {
        comments += fmt::format("{}\n", comment);
    }
}

void Reading::keepLabel(std::string_view label) {
    if (!label.empty() && isLetter(label[0])) {
        comments = takeComments();
        keepComment(fmt::format("# {}", label));
    }
}

std::string Reading::takeComments() {
    if (!std::exchange(begun, true)) {
        layout.openingComments = std::exchange(comments, {});
    }
    return std::exchange(comments, {});
}

void Reading::split(std::string_view row) {
    const Commas commas = commasOf(row);
    const bool doubtful = commas == Commas::Either && habits.separate;
    splitCells(row, commas == Commas::Separate || doubtful, cells);
    if (doubtful && row.find(", ") == std::string_view::npos && !isProse(cells)) {
        throw Error("the commas are ambiguous: here they look decimal, but elsewhere they part numbers; write "
                    "decimal points");
    }
}

void appendComment(std::string& kept, std::string_view comment) {
    kept += kept.empty() || comment.empty() ? "" : " ";
    kept += comment;
}

} // namespace camber::data
