#include "game/view/render/gl.hpp"

#include <QFile>

#include <numeric>

namespace camber {
namespace {

QByteArray shaderSource(const QString& name) {
    QFile file(":/camber/shaders/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

const void* byteOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL takes offsets so.
}

} // namespace

QOpenGLExtraFunctions& gl() {
    return *QOpenGLContext::currentContext()->extraFunctions();
}

Program::Program(QStringList files, QByteArray defines) : files_(std::move(files)), defines_(std::move(defines)) {}

void Program::link() {
    const QByteArray preamble = "#version 330 core\n" + defines_ + shaderSource("common.glsl");
    for (const QString& file : files_) {
        const QOpenGLShader::ShaderType stage = file.endsWith(".vert")   ? QOpenGLShader::Vertex
                                                : file.endsWith(".geom") ? QOpenGLShader::Geometry
                                                                         : QOpenGLShader::Fragment;
        program_.addShaderFromSourceCode(stage, preamble + shaderSource(file));
    }
    program_.bind();
    setSampler("shadowMap", kShadowMapUnit);
    const GLuint block = gl().glGetUniformBlockIndex(program_.programId(), "Frame");
    if (block != GL_INVALID_INDEX) {
        gl().glUniformBlockBinding(program_.programId(), block, kFrameBlockBinding);
    }
}

void Program::use() {
    if (program_.shaders().isEmpty()) {
        link();
    }
    program_.bind();
}

void Program::set(const char* name, float value) {
    program_.setUniformValue(name, value);
}

void Program::set(const char* name, const glm::vec3& value) {
    program_.setUniformValue(name, value.x, value.y, value.z);
}

void Program::set(const char* name, const glm::vec4& value) {
    program_.setUniformValue(name, value.x, value.y, value.z, value.w);
}

void Program::setSampler(const char* name, GLuint unit) {
    program_.setUniformValue(name, static_cast<GLint>(unit));
}

void Program::set(const char* name, const glm::mat4& value) {
    gl().glUniformMatrix4fv(program_.uniformLocation(name), 1, GL_FALSE, &value[0][0]);
}

void Geometry::bind() {
    if (!array_.isCreated()) {
        array_.create();
    }
    array_.bind();
}

void Geometry::addBuffer(const void* data, std::size_t bytes, std::initializer_list<int> attributes) {
    bind();
    QOpenGLBuffer& buffer = buffers_.emplace_back();
    buffer.create();
    buffer.bind();
    gl().glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STATIC_DRAW);
    const GLsizei stride = std::accumulate(attributes.begin(), attributes.end(), 0) * GLsizei{sizeof(float)};
    std::size_t offset = 0;
    for (const int floats : attributes) {
        gl().glEnableVertexAttribArray(attributeCount_);
        gl().glVertexAttribPointer(attributeCount_++, floats, GL_FLOAT, GL_FALSE, stride, byteOffset(offset));
        offset += floats * sizeof(float);
    }
}

void Geometry::addInstances(std::initializer_list<int> attributes) {
    const GLuint first = attributeCount_;
    addBuffer(nullptr, 0, attributes);
    for (GLuint attribute = first; attribute < attributeCount_; ++attribute) {
        gl().glVertexAttribDivisor(attribute, 1);
    }
}

void Geometry::addIndexBuffer(const void* data, std::size_t bytes) {
    bind();
    indices_.create();
    indices_.bind();
    gl().glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STATIC_DRAW);
}

void Geometry::refill(const void* data, std::size_t bytes) {
    buffers_.back().bind();
    gl().glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes), data, GL_STREAM_DRAW);
}

void Geometry::drawTriangles(std::size_t first, std::size_t count) {
    bind();
    gl().glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(3 * count), GL_UNSIGNED_INT,
                        byteOffset(3 * first * sizeof(GLuint)));
}

void Geometry::drawInstances(std::size_t triangles, std::size_t instances) {
    bind();
    gl().glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(3 * triangles), GL_UNSIGNED_INT, nullptr,
                                 static_cast<GLsizei>(instances));
}

void Geometry::drawVertices(GLenum mode, std::size_t first, std::size_t count) {
    bind();
    gl().glDrawArrays(mode, static_cast<GLint>(first), static_cast<GLsizei>(count));
}

GpuTexture upload(const QImage& image, Mipmaps mipmaps) {
    const QImage texels = image.convertToFormat(QImage::Format_RGBA8888_Premultiplied);
    GpuTexture texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
    texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
    texture->setSize(texels.width(), texels.height());
    texture->setMipLevels(mipmaps == Mipmaps::Made ? texture->maximumMipLevels() : 1);
    texture->allocateStorage();
    texture->setData(QOpenGLTexture::RGBA, QOpenGLTexture::UInt8, texels.constBits());
    texture->setMinMagFilters(mipmaps == Mipmaps::Made ? QOpenGLTexture::LinearMipMapLinear : QOpenGLTexture::Linear,
                              QOpenGLTexture::Linear);
    texture->setWrapMode(QOpenGLTexture::ClampToEdge);
    return texture;
}

GpuTexture upload(const Texture& texture, Mipmaps mipmaps) {
    const QImage image(texture.rgba.data(), texture.width, texture.height, QImage::Format_RGBA8888_Premultiplied);
    GpuTexture uploaded = upload(image, mipmaps);
    uploaded->setWrapMode(QOpenGLTexture::DirectionT, QOpenGLTexture::Repeat);
    return uploaded;
}

void filterForSlant(QOpenGLTexture& texture, bool anisotropic) {
    if (anisotropic) {
        texture.setMaximumAnisotropy(16.0F);
    } else {
        texture.setLevelofDetailBias(-1.3F);
        texture.setMinificationFilter(QOpenGLTexture::LinearMipMapNearest);
    }
}

void bindFiltered(GLuint texture) {
    gl().glBindTexture(GL_TEXTURE_2D, texture);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

} // namespace camber
