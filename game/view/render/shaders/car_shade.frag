// From a car's outline, makes its soft shadow in red and the dark patch under it in green.

uniform mat4 toCar; // From the outline's space to one where the car's box is -1 to 1.

in vec2 place;

out vec4 pixel;

void main() {
    float covered = 0.0;
    for (int tap = 0; tap < 9; ++tap) {
        covered += texture(picture, 0.5 + 0.5 * place + 0.012 * vec2(tap % 3 - 1, tap / 3 - 1)).r / 9.0;
    }
    // The body hides the sky from the road right under it, which keeps the car from seeming to float.
    vec3 onRay = (toCar * vec4(place, 0.0, 1.0)).xyz;
    vec3 ray = toCar[2].xyz;
    vec2 under = (onRay + ray * (1.0 + onRay.y) / max(-ray.y, 0.001)).xz / vec2(1.15, 1.08);
    under *= under;
    vec2 margin = smoothstep(0.0, 0.1, 0.98 - abs(place));
    pixel = vec4(covered, smoothstep(0.0, 0.8, 1.0 - dot(under, under)), 0.0, 1.0) * margin.x * margin.y;
}
