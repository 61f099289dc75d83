uniform vec3 mapOrigin;
uniform float detailRange; // m

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexPlace; // Sun, hollow, metres from the road, rim.
layout(location = 3) in vec3 vertexBare; // Rock, masonry, sea.
layout(location = 4) in vec4 vertexPlants; // Fields, woods, dryness, metres mown.

out vec3 place;
out vec4 broadUvs; // In the country map, and in the meadow map.
out vec3 normal;
out vec3 fromEye;
out vec3 inShadowMap;
out vec4 light; // The sky's share, the sun's if nothing hides it, the share that nothing hides, and haze.
out vec3 bare;
out vec4 plants; // And metres from the road.
out float unmown; // m beyond the verge.
out float relief; // How much the country map's gullies show.
out float faceted; // How much each triangle is lit as the flat face that it is.
out float rim; // How much it has faded into the backdrop's plain.
out float detail; // How much the finest maps show.

void main() {
    fromEye = position - eye;
    normal = vertexNormal;
    inShadowMap = shadowPlace(fromEye, normal);
    place = position + mapOrigin;
    // Turned and scaled unalike, so that their repeats never line up within sight.
    broadUvs = vec4(mat2(4.0, 1.0, -1.0, 4.0) * place.xz, mat2(50.0, -37.0, 37.0, 50.0) * place.xz) / 12288.0;
    bare = vertexBare;

    float range = length(fromEye);
    detail = 1.0 - smoothstep(0.4 * detailRange, detailRange, range);
    plants = vec4(vertexPlants.xyz, vertexPlace.z);
    // From far off the verge is drawn wider, so that the road stands out.
    unmown = vertexPlace.z - max(vertexPlants.w, 6.0 * clamp(range / 700.0, 1.0, 4.0));
    // Where the land's end is above the eye it is a skyline, and needs no hiding.
    rim = vertexPlace.w * (1.0 - smoothstep(0.0, 0.035, fromEye.y / range));
    // Level ground is lit as the road is, but slopes differ from it more, to show the land's shape.
    float facing = max(dot(normal, sun), 0.0);
    light = vec4((0.9 + 0.1 * normal.y) * (1.0 - 0.22 * vertexPlace.y), facing * (1.55 - 0.25 * facing), vertexPlace.x,
                 range / (range + hazeRange));
    relief = min(2.5 * length(normal.xz), 1.0) * smoothstep(50.0, 250.0, vertexPlace.z);
    faceted = 0.75 * smoothstep(250.0, 700.0, vertexPlace.z) * smoothstep(0.2, 0.4, vertexBare.x);
    gl_Position = projection * vec4(fromEye, 1.0);
}
