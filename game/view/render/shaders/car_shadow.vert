uniform mat4 toSilhouette; // From points relative to the eye; the car lies within -1 to 1.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;

out vec3 place;
out vec3 fromEye;
out vec3 normal;

void main() {
    fromEye = position - eye;
    normal = vertexNormal;
    place = (toSilhouette * vec4(fromEye, 1.0)).xyz;
    gl_Position = projection * vec4(fromEye, 1.0);
    // Only the patch of road in the car's shadow is drawn again.
    gl_ClipDistance[0] = 1.0 - place.x;
    gl_ClipDistance[1] = 1.0 + place.x;
    gl_ClipDistance[2] = 1.0 - place.y;
    gl_ClipDistance[3] = 1.0 + place.y;
    gl_ClipDistance[4] = 1.0 + place.z;
}
