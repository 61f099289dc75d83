uniform float longest; // m; a shadow fades to nothing over this distance.
uniform float sunlit;

in vec3 place;
in float sunward;

out vec4 pixel;

void main() {
    vec2 shade = texture(picture, 0.5 + 0.5 * place.xy).rg;
    shade.x *= 0.5 * sunlit * clamp(1.0 - place.z / longest, 0.0, 1.0) * clamp(5.0 * sunward, 0.0, 1.0);
    shade.y *= 0.6 * clamp(2.0 - 0.5 * place.z, 0.0, 1.0);
    pixel = vec4(0.0, 0.015, 0.06, 1.0) * (shade.x + shade.y - shade.x * shade.y);
}
