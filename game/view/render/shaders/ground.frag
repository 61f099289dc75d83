// GRASS, ROCK and SEA say what the triangles may show. The maps are those of land_maps.hpp.

struct Palette {
    vec3 grass, dryGrass, verge, soil, greenCrop, ripeCrop, woodland, rock, masonry, water, lowSky;
};

uniform Palette palette;
uniform sampler2D countryMap;
uniform sampler2D meadowMap;
uniform sampler2D grassMap;
uniform sampler2D rockMap;
uniform vec3 grassScale; // These two bring their maps' means to 1.
uniform vec3 rockScale;

in vec3 place;
in vec4 broadUvs;
in vec3 normal;
in vec3 fromEye;
in vec4 light;
in vec3 bare;
in vec4 plants;
in float relief;

out vec4 pixel;

float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

vec3 plantColour(vec4 country, vec3 meadow) {
    vec3 blades = texture(grassMap, place.xz / 8.0).rgb * grassScale;
    float dryness = ramp(0.3, 1.25, 0.62 * meadow.r + 0.45 * (1.0 - country.b) + plants.z);
    vec3 colour = mix(palette.grass, palette.dryGrass, dryness);
    colour = mix(colour, mix(palette.greenCrop, palette.ripeCrop, country.r), 0.75 * plants.x);
    colour *= 0.89 + 0.22 * meadow.g;

    // The verge is mown in bands, and worn bare along the road.
    float band = ramp(0.2, 0.3, abs(fract(plants.w / 3.0) - 0.5));
    vec3 verge = mix(palette.verge, palette.dryGrass, 0.4 * dryness) * (0.92 + 0.08 * band + 0.08 * meadow.g);
    colour = mix(verge, colour, ramp(5.6, 6.6, plants.w + meadow.g));
    colour = mix(palette.soil, colour, ramp(0.0, 0.5, plants.w + 0.8 * (blades.g + meadow.g - 1.6)));

    float wood = max(ramp(1.0, 1.035, country.b + plants.y + 0.12 * (meadow.b - 0.5)) * ramp(0.05, 0.2, plants.y),
                     0.85 * country.g * plants.x);
    return mix(colour, palette.woodland * (0.62 + 0.76 * meadow.b), wood) * blades;
}

// Rock is seen from the two sides that it faces, since a map seen from above would be stretched down a cliff.
vec3 withRock(vec3 colour, vec4 country, vec3 meadow) {
    vec2 facing = normal.xz * normal.xz;
    facing *= facing;
    vec3 stone = rockScale * mix(texture(rockMap, place.zy / 24.0).rgb, texture(rockMap, place.xy / 24.0).rgb,
                                 facing.y / (facing.x + facing.y + 1e-6));
    vec3 rock = palette.rock * stone * (0.62 + 0.36 * meadow.r + 0.4 * country.a);
    float course = ramp(0.0, 0.06 + fwidth(place.y), abs(fract(place.y) - 0.5));
    vec3 wall = palette.masonry * (0.62 + 0.26 * stone.g + 0.12 * course);
    float ragged = clamp(0.6 * (stone.g - 1.0) + 0.5 * (meadow.b - 0.5) + 0.5 * relief * (country.a - 0.5), -0.25, 0.25);
    return mix(colour, mix(rock, wall, ramp(0.3, 0.45, bare.y)), ramp(0.45, 0.6, bare.x + ragged));
}

vec3 seaColour(vec4 country, vec3 meadow) {
    float grazing = 1.0 - abs(normalize(fromEye).y) + 0.1 * (meadow.g - 0.5);
    grazing *= grazing;
    vec3 deep = palette.water * (0.86 + 0.16 * meadow.b + 0.12 * meadow.r);
    vec3 shallows = vec3(0.08, 0.2, 0.12) * (1.0 - ramp(0.55, 1.0, bare.z));
    return mix(deep + shallows, palette.lowSky, 0.5 * grazing * grazing);
}

void main() {
    vec4 country = texture(countryMap, broadUvs.xy);
    vec3 meadow = texture(meadowMap, broadUvs.zw).rgb;
    vec3 colour = vec3(0.0);
#ifdef GRASS
    colour = plantColour(country, meadow);
#ifdef ROCK
    colour = withRock(colour, country, meadow);
#endif
    float sunlit = light.y * sunShare(fromEye, normal, light.z) * (1.0 + 1.1 * relief * (country.a - 0.5));
    colour *= kSkyLight * light.x + kSunLight * sunlit;
#endif
#ifdef SEA
    float depth = bare.z + 0.1 * (meadow.r - 0.5);
    colour = mix(colour, palette.masonry * 1.15, ramp(0.46, 0.52, depth));
    colour = mix(colour, seaColour(country, meadow), ramp(0.54, 0.56, depth));
#endif
    pixel = vec4(mix(colour, hazeColour, light.w), 1.0);
}
