uniform vec3 paint;
uniform float lamps;
uniform float opacity;
#ifdef LAND
uniform vec4 shelter;
#else
const vec4 shelter = vec4(1.0, 0.0, 0.0, 1.0);
#endif

in vec3 fromEye;
in vec3 normal;
in vec2 uv;
in vec3 tint;
flat in vec3 finish; // Gloss, painted, lamp.

out vec4 pixel;

// A sharp horizon in the reflection is what makes paint and glass look polished.
vec3 surroundings(vec3 ray) {
    vec3 sky = mix(vec3(1.0), vec3(0.30, 0.52, 0.92), clamp(1.7 * ray.y, 0.0, 1.0));
    return mix(vec3(0.10, 0.11, 0.14), sky, smoothstep(-0.08, 0.04, ray.y));
}

void main() {
    vec4 texel = texture(picture, uv); // Premultiplied.
    vec3 albedo = mix(tint * (texel.rgb + 1.0 - texel.a), texel.rgb + paint * (1.0 - texel.a), finish.y);
    vec3 unitNormal = normalize(normal);
    float range = length(fromEye);
    vec3 ray = fromEye / range;
    float sunlit = sunShare(shadowPlace(fromEye, unitNormal), shelter.x) * (1.0 - shelter.y);
    // The road hides some of the clouds from what stands on it.
    vec3 light = sheltered(daylight(unitNormal, sunlit), unitNormal, shelter);
    vec3 colour = albedo * light * min(0.95 + 0.15 * unitNormal.y, 1.0);

    vec3 mirrored = reflect(ray, unitNormal);
    float grazing = 1.0 - abs(dot(ray, unitNormal));
    colour = mix(colour, mix(surroundings(mirrored), light * mirrored.y, shelter.y),
                 finish.x * (0.09 + 0.42 * grazing * grazing * grazing));
    colour += finish.x * sunlit * falloff(dot(mirrored, sun), 90.0) * vec3(0.9, 0.85, 0.7);

    colour = mix(colour, albedo * 1.7 + 0.16, finish.z * lamps);
    pixel = vec4(hazed(min(colour, 1.0), range), 1.0) * opacity;
}
