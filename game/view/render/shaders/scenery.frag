// See scenery.vert. HOLES are where the texture is transparent, and what is SEEN_THROUGH keeps one pixel in four.

in vec3 colour;
#ifdef TEXTURED
in vec2 uv;
in vec3 air;
#endif
#ifdef BUILT
in vec3 sunlight;
in vec3 inShadowMap;
#endif

out vec4 pixel;

void main() {
    vec3 lit = colour;
#if defined(BUILT) && !defined(CASTER)
    lit += sunlight * sunShare(inShadowMap, 1.0);
#endif
#ifdef TEXTURED
    vec4 texel = texture(picture, uv); // Premultiplied.
#ifdef HOLES
    if (texel.a < 0.4) {
        discard;
    }
    lit = lit * texel.rgb / texel.a + air;
#else
    lit = lit * (texel.rgb + 1.0 - texel.a) + air;
#endif
#endif
#ifdef SEEN_THROUGH
    if (((int(gl_FragCoord.x) | int(gl_FragCoord.y)) & 1) != 0) {
        discard;
    }
#endif
    pixel = vec4(lit, 1.0);
}
