#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace camber::test {

/// Whether a failed save's Error must say what went wrong.
enum class Cause : std::uint8_t { Named, Untold };

/// Has child processes save over a file: on a full disk, in a read-only folder, and killed during the write. The old
/// bytes must stay each time. Unless it is killed, `save` must throw an Error and leave no litter.
void expectDiskFaultsLeaveWhole(const std::filesystem::path& file, const std::function<void()>& save,
                                Cause cause = Cause::Named);

} // namespace camber::test
