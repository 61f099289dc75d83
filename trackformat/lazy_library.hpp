#pragma once

#include <string>

namespace camber {

/// A shared library that is loaded when a file first needs it, since linking it would slow every start. It stays
/// loaded. camber_lazy_library() in CMake gives its headers and its file's name.
class LazyLibrary {
public:
    using Function = void (*)();

    /// Throws Error, naming what the library is `neededFor`, if it is not installed.
    LazyLibrary(const char* file, const char* neededFor);

    /// Throws Error if the library has no such function.
    [[nodiscard]] Function resolve(const char* name) const;

private:
    std::string file_;
};

} // namespace camber

/// Declares a member that points to the library's function of the same name, with the type that its header gives.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared.
#define CAMBER_LAZY_FUNCTION(from, name)                                                                               \
    decltype(&::name) name = reinterpret_cast<decltype(&::name)>(from.resolve(#name))
// NOLINTEND(bugprone-macro-parentheses)
