#pragma once

#include "trackformat/textures/textures.hpp"

#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>
#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/vector_float3.hpp>

#include <memory>

namespace camber {

// Everything in this folder is made, used and destroyed with the view's context current.

[[nodiscard]] QOpenGLExtraFunctions& gl();

inline constexpr GLuint kFrameBlockBinding = 0;
inline constexpr GLuint kShadowMapUnit = 1;

/// A shader program, compiled when it is first used.
class Program {
public:
    /// `files` are in shaders/, and `defines` are lines to put before each.
    explicit Program(QStringList files, QByteArray defines = {});

    void use();
    void set(const char* name, float value);
    void set(const char* name, const glm::vec3& value);
    void set(const char* name, const glm::vec4& value);
    void set(const char* name, const glm::mat4& value);
    void setSampler(const char* name, GLuint unit);

private:
    void link();

    QStringList files_;
    QByteArray defines_;
    QOpenGLShaderProgram program_;
};

/// Vertices, and perhaps indices, in the graphics card's memory.
class Geometry {
public:
    /// Each array's vertices are floats alone; `attributes` says how many belong to each attribute in turn.
    template <typename Array>
    void addVertices(const Array& vertices, std::initializer_list<int> attributes) {
        addBuffer(vertices.data(), vertices.size() * sizeof(vertices[0]), attributes);
    }
    /// An array with an element for each instance, which replaceVertices() fills.
    void addInstances(std::initializer_list<int> attributes);
    /// Replaces the array that was added last.
    template <typename Array>
    void replaceVertices(const Array& vertices) {
        refill(vertices.data(), vertices.size() * sizeof(vertices[0]));
    }
    template <typename Array>
    void setIndices(const Array& indices) {
        addIndexBuffer(indices.data(), indices.size() * sizeof(indices[0]));
    }

    void drawTriangles(std::size_t first, std::size_t count);
    void drawInstances(std::size_t triangles, std::size_t instances);
    void drawVertices(GLenum mode, std::size_t first, std::size_t count);

private:
    void bind();
    void addBuffer(const void* data, std::size_t bytes, std::initializer_list<int> attributes);
    void addIndexBuffer(const void* data, std::size_t bytes);
    void refill(const void* data, std::size_t bytes);

    QOpenGLVertexArrayObject array_;
    std::vector<QOpenGLBuffer> buffers_;
    QOpenGLBuffer indices_{QOpenGLBuffer::IndexBuffer};
    GLuint attributeCount_ = 0;
};

using GpuTexture = std::unique_ptr<QOpenGLTexture>;

enum class Mipmaps : std::uint8_t { None, Made };

/// Filtered, premultiplied and clamped at the edges. The first row is v = 0.
[[nodiscard]] GpuTexture upload(const QImage& image, Mipmaps mipmaps);
/// As above, but v repeats.
[[nodiscard]] GpuTexture upload(const Texture& texture, Mipmaps mipmaps);

/// For a texture with mipmaps that is always seen at a slant, where plain mipmaps blur it away.
void filterForSlant(QOpenGLTexture& texture, bool anisotropic);

/// Binds a framebuffer's texture, to be read with linear filtering.
void bindFiltered(GLuint texture);

} // namespace camber
