// All the light is worked out here, so that a pixel of a plant costs next to nothing. IN_PLACE vertices need no
// stance, what is BUILT takes shadows and shines, and a CASTER is drawn into a shadow map.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
#ifdef IN_PLACE
layout(location = 2) in vec4 tint; // And the share of the sun.
#else
layout(location = 2) in vec2 vertexUv;
layout(location = 3) in vec3 vertexColour;
layout(location = 4) in vec3 finish; // Gloss, painted, lamp.
layout(location = 5) in vec3 foot;
layout(location = 6) in vec2 turn;
layout(location = 7) in vec3 scale;
layout(location = 8) in vec4 tint;

vec3 turned(vec3 way) {
    return vec3(turn.x * way.x + turn.y * way.z, way.y, turn.x * way.z - turn.y * way.x);
}
#endif

#ifdef CASTER
uniform mat4 transform; // Takes points relative to `origin`.
uniform vec3 origin;
#else
#define origin eye
#define transform projection
#endif

out vec3 colour;
#ifdef TEXTURED
out vec2 uv;
out vec3 air; // What haze and gloss add, which the texture does not colour.
#endif
#ifdef BUILT
out vec3 sunlight;
out vec3 inShadowMap;
#endif

void main() {
#ifdef IN_PLACE
    vec3 place = position - origin;
    vec3 facing = vertexNormal;
    vec3 albedo = tint.rgb;
#else
    vec3 place = foot - origin + turned(scale * position);
    vec3 facing = normalize(turned(vertexNormal / scale));
    // Start lights are dark until a race lights them.
    vec3 albedo = tint.rgb * mix(vertexColour, vec3(0.16, 0.05, 0.05), finish.y * finish.z);
#endif
    gl_Position = transform * vec4(place, 1.0);

    float range = length(place);
    float haze = range / (range + hazeRange);
    vec3 added = hazeColour * haze;
    albedo *= 1.0 - haze;
#ifdef BUILT
    vec3 ray = place / range;
    float grazing = 1.0 - abs(dot(ray, facing));
    float mirrored = finish.x * (0.14 + 0.4 * grazing * grazing * grazing);
    added += mirrored * (1.0 - haze) * hazeColour;
    albedo *= 1.0 - mirrored;
    // A faint glow keeps signs legible from their shady side.
    colour = albedo * mix(daylight(facing, 0.0), vec3(1.1), 0.4 * finish.z);
    sunlight = albedo * (daylight(facing, tint.a) - daylight(facing, 0.0)) * (1.0 - 0.4 * finish.z);
    inShadowMap = shadowPlace(place, facing);
#else
    // Leaves let some of the sun round, and hide the sky from those below.
    float lit = clamp(0.8 * dot(facing, sun) + 0.25, 0.0, 1.0);
    colour = albedo * (skyLight * (0.92 + 0.16 * facing.y) + sunLight * (1.35 * lit * tint.a));
#endif
#ifdef TEXTURED
    uv = vertexUv;
    air = added;
#else
    colour += added;
#endif
}
