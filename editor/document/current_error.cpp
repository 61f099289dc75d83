#include "editor/document/current_error.hpp"

#include <exception>
#include <new>
#include <string>

namespace camber::editor {

Error currentError() {
    const std::string cure = "; save your work, and report this with the track";
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error("there is not enough memory; lower the track's level, or close other programs");
    } catch (const std::exception& failure) {
        return Error("the editor met a fault of its own (" + std::string(failure.what()) + ")" + cure);
    } catch (...) {
        return Error("the editor met a fault of its own" + cure);
    }
}

} // namespace camber::editor
