// Put before every shader. Light is mixed in sRGB as it stands: it looks well, and saves a software renderer
// two powers a pixel.

layout(std140) uniform Frame {
    mat4 projection; // Takes points relative to the eye.
    mat4 toShadowMap; // So does this.
    vec3 eye;
    float hazeRange; // m at which half of a colour is lost.
    vec3 sun;
    float seconds;
    vec3 hazeColour;
    float shadowTexel; // m
    vec2 viewSize; // Device-independent pixels.
    vec2 viewCorner; // Device pixels from the target's bottom left to the viewport's.
    vec3 skyLight;
    vec3 sunLight;
    vec3 groundLight;
};

uniform sampler2D picture;
uniform sampler2DShadow shadowMap;

vec3 shadowPlace(vec3 fromEye, vec3 normal) {
    return (toShadowMap * vec4(fromEye + normal * (1.5 * shadowTexel), 1.0)).xyz;
}

// 1 in the sun and 0 in a shadow, at a shadowPlace(). `baked` serves where the shadow map does not reach.
float sunShare(vec3 place, float baked) {
#if defined(TRACK_SHADOWS) && !defined(BEYOND_SHADOWS)
    float lit = 0.0;
#ifdef SOFT_SHADOWS
    for (int tap = 0; tap < 9; ++tap) {
        vec2 offset = vec2(tap % 3 - 1, tap / 3 - 1) / vec2(textureSize(shadowMap, 0));
        lit += texture(shadowMap, place + vec3(offset, 0.0)) / 9.0;
    }
#else
    lit = texture(shadowMap, place);
#endif
    vec2 offCentre = abs(place.xy - 0.5);
    return mix(lit, baked, clamp(max(offCentre.x, offCentre.y) * 10.0 - 4.0, 0.0, 1.0));
#else
    return baked;
#endif
}

// The blue sky lights what faces up. White clouds light what faces down, or the land does, more dimly.
vec3 daylight(vec3 normal, float sunlit) {
    vec3 ambient = mix(groundLight, skyLight, 0.5 + 0.5 * normal.y);
    float facing = max(dot(normal, sun), 0.0);
    return ambient + sunLight * (facing * (2.0 - facing) * sunlit);
}

// `shelter` is as in tunnel_light.hpp. In a tunnel, daylight gives way to a pool of light round each lamp.
vec3 sheltered(vec3 light, vec3 normal, vec4 shelter) {
#ifdef TUNNELS
    float fromLamp = (fract(shelter.z + 0.5) - 0.5) / shelter.w;
    float pool = max(1.0 - fromLamp * fromLamp, 0.0);
    vec3 lamplight = (vec3(0.40, 0.37, 0.34) + vec3(0.44, 0.34, 0.18) * (pool * pool)) * (1.0 + 0.3 * normal.y);
    return mix(light, lamplight, shelter.y);
#else
    return light;
#endif
}

vec3 hazed(vec3 colour, float range) {
    return mix(colour, hazeColour, range / (range + hazeRange));
}

// Nearly pow(x, power), for x up to 1, at the cost of one division.
float falloff(float x, float power) {
    x = max(x, 0.0);
    float once = x / (0.5 * power * (1.0 - x) + x);
    return once * once;
}
