layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec2 vertexUv;
#ifdef LAND
layout(location = 3) in vec4 vertexShelter;

out vec4 shelter;
out float baked; // All of the shelter that there is without tunnels.
#endif
out vec3 fromEye;
out vec3 normal;
out vec2 uv;

void main() {
    fromEye = position - eye;
    normal = vertexNormal;
    uv = vertexUv;
#ifdef LAND
    shelter = vertexShelter;
    baked = vertexShelter.x;
#endif
    gl_Position = projection * vec4(fromEye, 1.0);
}
