uniform mat4 transform; // Takes points relative to `origin`.
uniform vec3 origin;

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColour;

out vec2 uv;
out vec4 colour;

void main() {
    uv = vertexUv;
    colour = vertexColour;
    gl_Position = transform * vec4(position - origin, 1.0);
}
