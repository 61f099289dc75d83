#pragma once

#include "tests/support/sandbox.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <cstring>

// Looks into a glTF binary with none of the writer's code.
namespace camber::test {

inline constexpr std::size_t kGlbDocumentStart = 20; ///< Its length is the last word but one before it.

[[nodiscard]] inline std::string documentTextOf(const std::string& glb) {
    std::uint32_t size = 0;
    std::memcpy(&size, &glb.at(kGlbDocumentStart - 2 * sizeof(size)), sizeof(size));
    return glb.substr(kGlbDocumentStart, size);
}

[[nodiscard]] inline nlohmann::json documentOf(const std::string& glb) {
    return nlohmann::json::parse(documentTextOf(glb));
}

[[nodiscard]] inline Outcome runKhronosValidator(const Sandbox& sandbox, std::vector<std::string> files) {
    files.insert(files.begin(), sourcePath("tests/tools/validate-gltf.js"));
    return sandbox.run("node", files);
}

} // namespace camber::test
