// Blurs along whatever edge runs through a pixel, after Lottes, "FXAA" (2009). Green stands in for brightness.

out vec4 pixel;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(picture, 0));
    vec2 here = (gl_FragCoord.xy - viewCorner) * texel;
    vec4 corners = vec4(texture(picture, here + texel * vec2(-0.5, -0.5)).g, texture(picture, here + texel * vec2(0.5, -0.5)).g,
                        texture(picture, here + texel * vec2(-0.5, 0.5)).g, texture(picture, here + texel * vec2(0.5, 0.5)).g);
    vec2 along = vec2(dot(corners, vec4(1.0, 1.0, -1.0, -1.0)), dot(corners, vec4(-1.0, 1.0, -1.0, 1.0)));
    // Faint edges are the grain of a texture, and are left sharp.
    float contrast = length(along);
    vec2 reach = along / (contrast + 0.001) * smoothstep(0.04, 0.2, contrast) * texel;
    vec4 nearer = texture(picture, here + 0.45 * reach) + texture(picture, here - 0.45 * reach);
    vec4 further = texture(picture, here + 1.6 * reach) + texture(picture, here - 1.6 * reach);
    // Where the further pair disagree with the nearer, the edge has a corner, which they would smear.
    pixel = 0.5 * mix(nearer, further, 0.45 * (1.0 - smoothstep(0.5, 0.9, abs(further.g - nearer.g))));
}
