uniform float gloss;
uniform float glow;
#ifdef LAND
uniform float emission;

#ifdef TUNNELS
in vec4 shelter;
#else
in float baked;
#define shelter vec4(baked, 0.0, 0.0, 1.0)
#endif
#else
const float emission = 0.0;
const vec4 shelter = vec4(1.0, 0.0, 0.0, 1.0);
#endif
in vec3 fromEye;
in vec3 normal;
in vec2 uv;

out vec4 pixel;

void main() {
#ifdef SEE_THROUGH
    // A fence fills much of the picture and is mostly air, so it gets the least of work.
    vec4 texel = texture(picture, uv); // Premultiplied.
    pixel = vec4(texel.rgb * (skyLight + 0.6 * sunLight * shelter.x), texel.a);
#else
    vec3 albedo = texture(picture, uv).rgb;
    float range = length(fromEye);
    vec3 ray = fromEye / range;
    float sunlit = sunShare(shadowPlace(fromEye, normal), shelter.x) * (1.0 - shelter.y);
    vec3 colour = albedo * (sheltered(daylight(normal, sunlit), normal, shelter) + emission);

    float glint = falloff(dot(reflect(ray, normal), sun), 12.0) * sunlit;
    float grazing = 1.0 - abs(dot(ray, normal));
    grazing *= grazing;
    colour += gloss * (glint * vec3(1.0, 0.9, 0.7) + grazing * grazing * 0.6 * (1.0 - shelter.y) * (hazeColour - colour));

    // A boost pad's arrows shine in a wave that runs the way that they point.
    float wave = fract(0.5 * uv.y - 1.5 * seconds);
    colour += albedo * (glow * albedo.r * wave * wave);
    pixel = vec4(hazed(colour, range), 1.0);
#endif
}
