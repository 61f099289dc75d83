uniform mat4 placement; // To points relative to the eye.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec3 vertexColour;
layout(location = 4) in vec3 vertexFinish;

out vec3 fromEye;
out vec3 normal;
out vec2 uv;
out vec3 tint;
flat out vec3 finish;

void main() {
    fromEye = (placement * vec4(position, 1.0)).xyz;
    normal = mat3(placement) * vertexNormal;
    uv = vertexUv;
    tint = vertexColour;
    finish = vertexFinish;
    gl_Position = projection * vec4(fromEye, 1.0);
}
