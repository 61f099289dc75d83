#include "tests/smoother/program/assetto_corsa_files.hpp"

#include <glm/geometric.hpp>

#include <cstdint>
#include <cstring>
#include <stdexcept>

namespace camber::test {
namespace {

class FieldReader {
public:
    explicit FieldReader(std::string_view bytes) : rest_(bytes) {}

    static void require(bool sound) {
        if (!sound) {
            throw std::out_of_range("the file is not as the game wants it");
        }
    }

    std::string_view bytes(std::size_t count) {
        require(count <= rest_.size());
        const std::string_view front = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return front;
    }

    template <typename Value = int>
    Value next() {
        Value value = {};
        std::memcpy(static_cast<void*>(&value), bytes(sizeof(value)).data(), sizeof(value));
        return value;
    }

    template <typename Value>
    std::vector<Value> list(int count) {
        std::vector<Value> values(count);
        for (Value& value : values) {
            value = next<Value>();
        }
        return values;
    }

    std::string text() { return std::string(bytes(next())); }
    void requireEnd() const { require(rest_.empty()); }

private:
    std::string_view rest_;
};

void readKn5Material(FieldReader& file, const Kn5Model& model) {
    file.text();
    FieldReader::require(file.text().starts_with("ksPerPixel"));
    file.bytes(6); // Blending, the alpha test and the depth test.
    for (int properties = file.next(); properties > 0; --properties) {
        file.text();
        file.bytes(10 * sizeof(float));
    }
    FieldReader::require(file.next() == 1 && file.text() == "txDiffuse" && file.next() == 0 &&
                         model.textures.contains(file.text()));
}

void readKn5Node(FieldReader& file, int materials, Kn5Model& model) {
    const int kind = file.next();
    const std::string name = file.text();
    const int children = file.next();
    FieldReader::require(file.next<char>() == 1 && !model.markers.contains(name) && !model.meshes.contains(name));
    if (kind == 1) {
        model.markers[name] = file.next<glm::mat4>();
        for (int child = 0; child < children; ++child) {
            readKn5Node(file, materials, model);
        }
        return;
    }
    file.bytes(3); // Shadows, visible and transparent.
    using Vertex = std::array<float, 11>;
    const std::vector<Vertex> vertices = file.list<Vertex>(file.next());
    const std::vector<std::uint16_t> indices = file.list<std::uint16_t>(file.next());
    FieldReader::require(kind == 2 && children == 0 && vertices.size() <= 65'535 && file.next() < materials);
    file.bytes(12); // The layer and the range of distances.
    const glm::vec4 sphere = file.next<glm::vec4>();
    file.bytes(1); // Renderable.
    std::vector<std::array<glm::vec3, 3>>& faces = model.meshes[name];
    faces.resize(indices.size() / 3);
    for (std::size_t at = 0; at < indices.size(); ++at) {
        const Vertex& vertex = vertices.at(indices[at]);
        const glm::vec3& corner = faces.at(at / 3)[at % 3] = {vertex[0], vertex[1], vertex[2]};
        FieldReader::require(glm::distance(corner, glm::vec3(sphere)) < sphere.w + 0.01F);
    }
}

} // namespace

std::vector<std::string> Kn5Model::keysUnder(const glm::vec3& point, float minHeight, float maxHeight) const {
    std::vector<std::string> keys;
    for (const auto& [name, faces] : meshes) {
        if (!name.starts_with('1')) {
            continue;
        }
        for (const std::array<glm::vec3, 3>& face : faces) {
            const auto isInside = [&](int side) {
                const glm::vec3& from = face[side];
                const glm::vec3& to = face[(side + 1) % 3];
                return (to.z - from.z) * (point.x - from.x) - (to.x - from.x) * (point.z - from.z) >= -1e-4F;
            };
            if (isInside(0) && isInside(1) && isInside(2)) {
                const glm::vec3 normal = glm::cross(face[1] - face[0], face[2] - face[0]);
                const float height = glm::dot(point - face[0], normal) / normal.y;
                if (normal.y > 0.0F && height >= minHeight && height <= maxHeight) {
                    keys.push_back(name.substr(1, name.find('_') - 1));
                    break;
                }
            }
        }
    }
    return keys;
}

Kn5Model parseKn5(std::string_view bytes) {
    FieldReader file(bytes);
    FieldReader::require(file.bytes(6) == "sc6969" && file.next() == 5);
    Kn5Model model;
    for (int textures = file.next(); textures > 0; --textures) {
        FieldReader::require(file.next() == 1);
        const std::string name = file.text();
        model.textures[name] = file.text();
    }
    const int materials = file.next();
    for (int material = 0; material < materials; ++material) {
        readKn5Material(file, model);
    }
    readKn5Node(file, materials, model);
    file.requireEnd();
    return model;
}

AiLine parseAiLine(std::string_view bytes) {
    FieldReader file(bytes);
    FieldReader::require(file.next() == 7);
    const int count = file.next();
    file.bytes(8); // The lap's time and its count of samples.
    AiLine line = {.points = file.list<AiPoint>(count), .details = file.list<AiDetails>(file.next())};
    FieldReader::require(std::ssize(line.details) == count && file.next() == 1);
    const glm::vec3 high = file.next<glm::vec3>();
    const glm::vec3 low = file.next<glm::vec3>();
    const int neighbours = file.next();
    const float cell = file.next<float>();
    for (int column = 0, columns = file.next(); column < columns; ++column) {
        for (int row = 0, rows = file.next(); row < rows; ++row) {
            const glm::vec3 middle = low + (glm::vec3(column, 0, row) + glm::vec3(0.5F, 0.0F, 0.5F)) * cell;
            FieldReader::require(middle.x < high.x && middle.z < high.z && file.next() == neighbours);
            line.cells.emplace_back(middle, file.list<int>(neighbours));
        }
    }
    file.requireEnd();
    return line;
}

} // namespace camber::test
