// Widens each line into a strip, since core OpenGL draws lines one pixel wide and no more.

layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

in vec2 uv[];
in vec4 colour[];

out vec4 lineColour;
noperspective out vec2 across; // Pixels from the middle, and to the edge.

void main() {
    vec4 ends[2] = vec4[2](gl_in[0].gl_Position, gl_in[1].gl_Position);
    vec2 pastNearPlane = vec2(ends[0].z + ends[0].w, ends[1].z + ends[1].w);
    if (max(pastNearPlane.x, pastNearPlane.y) <= 0.0) {
        return;
    }
    vec4 cut = mix(ends[0], ends[1], pastNearPlane.x / (pastNearPlane.x - pastNearPlane.y));
    ends[0] = pastNearPlane.x < 0.0 ? cut : ends[0];
    ends[1] = pastNearPlane.y < 0.0 ? cut : ends[1];

    vec2 along = normalize((ends[1].xy / ends[1].w - ends[0].xy / ends[0].w) * viewSize + 1e-6);
    float reach = 0.5 * uv[0].x + 0.5;
    for (int corner = 0; corner < 4; ++corner) {
        int end = corner / 2;
        float side = corner % 2 == 0 ? reach : -reach;
        gl_Position = ends[end];
        gl_Position.xy += vec2(-along.y, along.x) * side * 2.0 / viewSize * ends[end].w;
        lineColour = colour[end];
        across = vec2(side, reach);
        EmitVertex();
    }
}
