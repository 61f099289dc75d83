#pragma once

#include "trackformat/limits.hpp"
#include "trackformat/models/model_limits.hpp"
#include "trackformat/trk/glb.hpp"

#include <cmath>
#include <cstring>
#include <limits>
#include <type_traits>

// Nothing in a file is trusted. All of this throws an Error with no place, or one of the JSON library's exceptions.
namespace camber::trk {

/// A curve may swing wide of its corners, but not this far.
inline constexpr float kMaxVertexMetres = 5.0F * static_cast<float>(kMaxExtentMetres);
inline constexpr float kMaxTextureCoordinate = 1e9F;

[[noreturn]] void refuseDamage(std::string_view what);

inline void expect(bool sound, std::string_view what) {
    if (!sound) {
        refuseDamage(what);
    }
}

[[nodiscard]] std::size_t wholeNumber(const nlohmann::json& value,
                                      std::size_t max = std::numeric_limits<std::uint32_t>::max());

/// The index of the word among `names`.
[[nodiscard]] std::size_t choiceOf(const nlohmann::json& value, std::span<const std::string_view> names);

/// Empty if the object has no such member.
[[nodiscard]] const nlohmann::json& listOf(const nlohmann::json& object, const char* name,
                                           std::size_t maxSize = std::numeric_limits<std::size_t>::max());

/// False of NaN too.
template <typename Vector>
[[nodiscard]] bool isWithin(const Vector& vector, float limit) {
    bool within = true;
    for (int axis = 0; axis < Vector::length(); ++axis) {
        within &= std::abs(vector[axis]) <= limit;
    }
    return within;
}

/// The two chunks of a glTF binary, and the meshes, records and pictures in them.
class GlbReader {
public:
    explicit GlbReader(std::string_view bytes);

    /// Without the nodes of the scenery.
    [[nodiscard]] const nlohmann::json& document() const { return document_; }

    /// Empty if no node has the name.
    [[nodiscard]] Mesh meshNamed(std::string_view name);
    [[nodiscard]] Mesh meshAt(const nlohmann::json& index);
    [[nodiscard]] SharedTexture imageAt(const nlohmann::json& index);

    /// Those in a buffer view; none for null.
    template <typename Record>
    [[nodiscard]] std::vector<Record> recordsAt(const nlohmann::json& view) {
        static_assert(std::is_trivially_copyable_v<Record>);
        if (view.is_null()) {
            return {};
        }
        const std::string_view bytes = viewAt(view);
        expect(!bytes.empty() && bytes.size() % sizeof(Record) == 0, "an array does not fit the file");
        countRead(bytes.size());
        std::vector<Record> records(bytes.size() / sizeof(Record));
        std::memcpy(static_cast<void*>(records.data()), bytes.data(), bytes.size());
        return records;
    }

private:
    [[nodiscard]] const nlohmann::json& item(const char* list, const nlohmann::json& index) const;
    [[nodiscard]] std::string_view viewAt(const nlohmann::json& index) const;
    void countRead(std::size_t bytes);
    template <typename Element>
    void append(Buffer<Element>& elements, const nlohmann::json& accessorIndex);

    nlohmann::json document_;
    std::string_view binary_;
    std::size_t bytesRead_ = 0;
    std::map<std::string, const nlohmann::json*, std::less<>> nodes_;
    std::map<std::size_t, SharedTexture> images_;
    UnpackBudget unpacked_;
};

} // namespace camber::trk
