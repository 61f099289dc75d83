#include "trackformat/models/gltf_document.hpp"

#include "trackformat/files.hpp"
#include "trackformat/words.hpp"

#include <QByteArray>
#include <QtEndian>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The JSON is held as a tree, at up to 100 bytes a value.
constexpr std::ptrdiff_t kMaxGltfValues = 5'000'000;

/// Takes the next chunk of a `.glb` off the front of `rest`.
std::string_view takeGlbChunk(std::string_view& rest) {
    constexpr std::size_t kLengthAndType = 8;
    if (rest.size() < kLengthAndType || qFromLittleEndian<quint32>(rest.data()) > rest.size() - kLengthAndType) {
        throw Error("the file is cut short; export or copy it again");
    }
    const std::string_view chunk = rest.substr(kLengthAndType, qFromLittleEndian<quint32>(rest.data()));
    rest.remove_prefix(kLengthAndType + chunk.size());
    return chunk;
}

bool isDataUri(std::string_view uri) {
    return uri.starts_with("data:");
}

std::string bytesOfDataUri(std::string_view uri) {
    const std::string_view text = uri.substr(uri.find(',') + 1);
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), static_cast<qsizetype>(text.size())))
        .toStdString();
}

std::string fileNameOfUri(const std::string& uri) {
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri)).toStdString();
}

} // namespace

GltfDocument::GltfDocument(std::string_view bytes, ModelContext& context) : context_(context) {
    if (bytes.starts_with("glTF")) {
        constexpr std::size_t kHeaderSize = 12;
        std::string_view rest = bytes.substr(std::min(kHeaderSize, bytes.size()));
        bytes = takeGlbChunk(rest);
        binaryChunk_ = rest.empty() ? rest : takeGlbChunk(rest);
    }
    if (std::ranges::count_if(bytes, [](char c) { return c == ',' || c == '[' || c == '{'; }) > kMaxGltfValues) {
        throw Error("the glTF is over the limit of 5,000,000 values; join its parts, or leave its animations out");
    }
    root_ = nlohmann::json::parse(decodeText(bytes), nullptr, false, true);
    if (!root_.is_object()) {
        throw Error("the file is not glTF, or is cut short; export or copy it again");
    }
    if (!gltfMember(root_, "asset").value("version", std::string()).starts_with("2")) {
        throw Error("the file is not glTF 2.0; export it again as that");
    }
}

const nlohmann::json& GltfDocument::item(const char* list, std::size_t index) const {
    const nlohmann::json& items = gltfMember(root_, list);
    if (!items.is_array() || index >= items.size()) {
        refuseGltf(fmt::format("it uses {}[{}], which it does not have", list, index));
    }
    return items[index];
}

std::string_view GltfDocument::bufferView(std::size_t index) {
    const nlohmann::json& view = item("bufferViews", index);
    const std::string_view bytes = buffer(gltfCount(view.at("buffer")));
    const std::size_t offset = gltfCount(view, "byteOffset", 0);
    const std::size_t length = gltfCount(view.at("byteLength"));
    if (offset + length > bytes.size()) {
        refuseGltf("its buffer is shorter than it says");
    }
    return bytes.substr(offset, length);
}

std::string_view GltfDocument::buffer(std::size_t index) {
    const nlohmann::json& source = item("buffers", index);
    if (!source.contains("uri")) {
        return binaryChunk_;
    }
    if (!buffers_.contains(index)) {
        const std::string& uri = source["uri"].get_ref<const std::string&>();
        if (isDataUri(uri)) {
            buffers_[index] = bytesOfDataUri(uri);
        } else if (const std::optional<std::filesystem::path> file =
                       context_.find(fileNameOfUri(uri), context_.path())) {
            buffers_[index] = context_.readBytes(*file);
        } else {
            throw Error(context_.notFound("buffer", fileNameOfUri(uri), context_.path()).message);
        }
    }
    return buffers_[index];
}

SharedTexture GltfDocument::image(std::size_t index) {
    if (!images_.contains(index)) {
        images_[index] = readImage(index);
    }
    return images_[index];
}

SharedTexture GltfDocument::readImage(std::size_t index) {
    if (images_.size() >= kMaxNamedFiles) {
        throw Error("the model is over the limit of 1,000 pictures; pack them into fewer");
    }
    const nlohmann::json& source = item("images", index);
    const std::string label = source.value("name", std::to_string(index));
    if (!source.contains("uri")) {
        const std::string_view bytes = bufferView(gltfCount(source.at("bufferView")));
        context_.budget().countBytes(bytes.size());
        return context_.textureIn(bytes, label);
    }
    const std::string& uri = source["uri"].get_ref<const std::string&>();
    return isDataUri(uri) ? context_.textureIn(bytesOfDataUri(uri), label)
                          : context_.textureNamed(fileNameOfUri(uri), context_.path());
}

void refuseGltf(std::string_view fault) {
    throw Error(fmt::format("the glTF is broken: {}; export the model again", fault));
}

const nlohmann::json& gltfMember(const nlohmann::json& object, const char* key) {
    static const nlohmann::json nothing = nlohmann::json::object();
    const auto member = object.find(key);
    return member == object.end() ? nothing : *member;
}

std::size_t gltfCount(const nlohmann::json& value) {
    constexpr double kLargest = 2e9;
    const double number = value.get<double>();
    if (!(number >= 0.0 && number <= kLargest) || number != std::floor(number)) {
        refuseGltf(fmt::format("{} is no index or size", number));
    }
    return static_cast<std::size_t>(number);
}

std::size_t gltfCount(const nlohmann::json& object, const char* key, std::size_t fallback) {
    return object.contains(key) ? gltfCount(object[key]) : fallback;
}

std::vector<float> gltfNumbers(const nlohmann::json& object, const char* key, std::vector<float> fallback) {
    constexpr double kLargest = 1e12;
    for (std::size_t i = 0; object.contains(key) && i < fallback.size(); ++i) {
        const double number = (fallback.size() == 1 ? object[key] : object[key].at(i)).get<double>();
        if (!(std::abs(number) < kLargest)) {
            refuseGltf(fmt::format("a {} is far too large", key));
        }
        fallback[i] = static_cast<float>(number);
    }
    return fallback;
}

} // namespace camber
