#pragma once

#include "editor/document/document.hpp"

#include <random>

namespace camber::editor {

struct NamedEdit {
    std::string name;
    std::function<void(Document&)> make; ///< At most one undo step.
};

/// Any edit that the editor can make, for the document as it is now. Like the user's, it may be refused.
/// Branches and the sky, where all the trim is built at each edit, come only `withSlowOnes`.
[[nodiscard]] NamedEdit randomEdit(const Document& document, std::mt19937& random, bool withSlowOnes);
[[nodiscard]] std::size_t randomEditKindCount();

[[nodiscard]] Selection randomSelection(const Document& document, std::mt19937& random);

} // namespace camber::editor
