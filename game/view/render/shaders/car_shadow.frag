uniform mat4 toCar; // From points relative to the eye.
uniform float carRadius;

in vec3 place;
in vec3 fromEye;
in vec3 normal;

out vec4 pixel;

void main() {
    // The further that a shadow falls, the softer and fainter it is.
    float fall = max(place.z, 0.0);
    float blur = 0.006 + 0.004 * fall;
    vec2 uv = 0.5 + 0.5 * place.xy;
    float covered = texture(picture, uv + blur * vec2(1.0, 0.4)).r + texture(picture, uv - blur * vec2(1.0, 0.4)).r +
                    texture(picture, uv + blur * vec2(-0.4, 1.0)).r + texture(picture, uv - blur * vec2(-0.4, 1.0)).r;
    float shadow = 0.12 * covered * clamp(1.0 - fall / 12.0, 0.0, 1.0) * smoothstep(0.0, 0.2, dot(normal, sun));

    // The body also hides the sky from the road right under it, which keeps the car from seeming to float.
    vec3 under = (toCar * vec4(fromEye, 1.0)).xyz / (carRadius * vec3(0.46, 0.62, 0.95));
    under *= under;
    float enclosed = 0.6 * smoothstep(0.0, 0.9, 1.0 - dot(under, under));
    pixel = vec4(0.0, 0.015, 0.06, 1.0) * (shadow + enclosed - shadow * enclosed);
}
