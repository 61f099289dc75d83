uniform mat4 toOutline; // From points relative to the eye; z is in metres past the car, away from the sun.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;

out vec3 place;
out float sunward;

void main() {
    place = (toOutline * vec4(position - eye, 1.0)).xyz;
    sunward = dot(vertexNormal, sun);
    gl_Position = projection * vec4(position - eye, 1.0);
    // Only the patch of road in the car's shadow is drawn again.
    gl_ClipDistance[0] = 1.0 - place.x;
    gl_ClipDistance[1] = 1.0 + place.x;
    gl_ClipDistance[2] = 1.0 - place.y;
    gl_ClipDistance[3] = 1.0 + place.y;
    gl_ClipDistance[4] = 2.5 + place.z;
}
