in vec4 lineColour;
noperspective in vec2 across;

out vec4 pixel;

void main() {
    pixel = lineColour * clamp(across.y - abs(across.x), 0.0, 1.0);
}
