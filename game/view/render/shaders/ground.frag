// GRASS, COUNTRY, ROCK and SEA say what the triangles may show, and NEAR that they need the finest maps. A VERGE is all
// mown, and what is LAID shows the grass map as it is. The broad maps are those of land_maps.hpp. A look-up is most of
// what a software renderer pays for.

struct Palette {
    vec3 grass, dryGrass, verge, soil, greenCrop, ripeCrop, woodland, rock, masonry, water, lowSky;
};

uniform Palette palette;
uniform sampler2D countryMap;
uniform sampler2D meadowMap;
uniform sampler2D grassMap;
uniform sampler2D rockMap;
uniform float grassRepeat; // m
uniform float mowing;
uniform float strata;
uniform float woodsEdge; // How gradually they begin.
uniform vec3 farPlain;
uniform vec3 grassScale; // These two bring their maps' means to 1.
uniform vec3 rockScale;

in vec3 place;
in vec4 broadUvs;
in vec3 normal;
in vec3 fromEye;
in vec3 inShadowMap;
in vec4 light;
in vec3 bare;
in vec4 plants;
in float unmown;
in float relief;
in float faceted;
in float rim;
in float detail;

out vec4 pixel;

float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

vec3 plantColour(vec4 country, vec3 meadow) {
#ifdef NEAR
    vec3 blades = texture(grassMap, place.xz / grassRepeat).rgb * grassScale;
#else
    vec3 blades = vec3(1.0);
#endif
    // The verge is mown in bands, and worn bare along the road.
    float band = ramp(0.22, 0.28, abs(fract(plants.w / 4.4) - 0.5));
    vec3 verge = mix(palette.verge, palette.dryGrass, clamp(0.12 + 0.8 * plants.z, 0.0, 0.5));
    verge *= 1.0 + mowing * (0.1 + detail * (0.13 * band - 0.15));
    verge = mix(palette.soil, verge, ramp(0.0, 0.5, plants.w + 1.2 * blades.g - 1.15));
#ifdef VERGE
    return verge * blades;
#else
    vec3 colour = mix(palette.grass, palette.dryGrass, ramp(0.08, 1.03, 0.62 * meadow.r + plants.z));
#ifdef COUNTRY
    colour = mix(colour, mix(palette.greenCrop, palette.ripeCrop, country.r), 0.66 * plants.x);
    float wood = max(ramp(1.0, 1.0 + woodsEdge, country.b + plants.y + 0.12 * (meadow.b - 0.5)) * ramp(0.05, 0.2, plants.y),
                     0.6 * country.g * plants.x * (1.0 - 0.6 * detail));
    colour = mix(colour, palette.woodland * (0.75 + 0.5 * meadow.b), wood);
#endif
    return mix(verge, colour * (0.9 + 0.2 * meadow.g), ramp(1.6, 2.6, unmown + meadow.g)) * blades;
#endif
}

// A map seen from above would be stretched down a cliff. So the crags are seen at a slant, and the stone from the
// two sides that it faces.
vec3 withRock(vec3 colour, vec4 country, vec3 meadow) {
    vec2 slanted = vec2(place.x + 0.5 * place.y, place.z + place.y) / 512.0 + 0.05 * country.b * relief;
    vec3 crags = rockScale * texture(rockMap, slanted).rgb;
    float layer = ramp(0.2, 0.3, abs(fract(place.y / 31.0 + 0.9 * abs(fract(place.y / 83.0) - 0.5) + 0.5 * country.b) - 0.5));
    vec3 layers = 1.0 + strata * (layer - 0.4) * vec3(0.16, 0.24, 0.24);
    vec3 stone = vec3(1.0);
#ifdef NEAR
    vec2 facing = normal.xz * normal.xz;
    facing *= facing;
    vec3 sides = mix(texture(rockMap, place.zy / 16.0).rgb, texture(rockMap, place.xy / 16.0).rgb,
                     facing.y / (facing.x + facing.y + 1e-6));
    stone = mix(stone, rockScale * sides, detail);
#endif
    float course = ramp(0.0, 0.06, abs(fract(place.y) - 0.5));
    vec3 wall = palette.masonry * (0.75 + 0.25 * stone.g - 0.14 * detail * (1.0 - course));
    float ragged = (0.7 * (stone.g + crags.g - 2.0) + 0.3 * (meadow.r - 0.5)) * (1.0 - faceted) +
                   0.3 * relief * (country.b - 0.5);
    return mix(colour, mix(palette.rock * mix(crags, vec3(1.0), 1.25 * faceted) * stone * layers, wall, ramp(0.3, 0.45, bare.y)),
               ramp(0.45 + 0.06 * faceted, 0.58 - 0.08 * faceted, bare.x + clamp(ragged, -0.25, 0.25)));
}

vec3 seaColour(vec4 country, vec3 meadow) {
    float grazing = 1.0 - abs(normalize(fromEye).y) + 0.1 * (meadow.g - 0.5);
    grazing *= grazing;
    vec3 deep = palette.water * (0.92 + 0.06 * meadow.g + 0.1 * country.a);
    vec3 shallows = vec3(0.08, 0.2, 0.12) * (1.0 - ramp(0.55, 1.0, bare.z));
    return mix(deep + shallows, palette.lowSky, 0.5 * grazing * grazing);
}

void main() {
#ifdef COUNTRY
    vec4 country = texture(countryMap, broadUvs.xy);
#else
    vec4 country = vec4(0.5);
#endif
#if defined(VERGE) || defined(LAID)
    vec3 meadow = vec3(0.5);
#else
    vec3 meadow = texture(meadowMap, broadUvs.zw).rgb;
#endif
    vec3 colour = vec3(0.0);
#if defined(GRASS) || defined(LAID)
#ifdef LAID
    colour = texture(grassMap, place.xz / grassRepeat).rgb * (1.0 + 0.3 * plants.z);
#else
    colour = plantColour(country, meadow);
#endif
#ifdef ROCK
    colour = withRock(colour, country, meadow);
#endif
    float skylit = light.x;
    float sunlit = light.y;
#ifdef COUNTRY
    sunlit *= 1.0 + 0.7 * relief * (country.a - 0.5);
#endif
#ifdef ROCK
    // Far crags have large triangles, whose edges keep them crisp where any map is blurred.
    vec3 face = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    float facing = max(dot(face, sun), 0.0);
    skylit *= 1.0 + faceted * 0.45 * (face.y - 0.8 + 0.5 * (face.x + face.z)); // So that their shady sides have a shape.
    sunlit = mix(sunlit, facing * (1.0 + 0.65 * facing), faceted);
#endif
    sunlit *= sunShare(inShadowMap, light.z);
    colour *= skyLight * skylit + sunLight * sunlit;
#endif
#ifdef SEA
    float depth = bare.z + 0.1 * (meadow.r - 0.5);
    colour = mix(colour, palette.masonry * 1.15, ramp(0.46, 0.52, depth));
    colour = mix(colour, seaColour(country, meadow), ramp(0.54, 0.56, depth));
#endif
    pixel = vec4(mix(mix(colour, hazeColour, light.w), farPlain, rim), 1.0);
}
