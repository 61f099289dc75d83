in vec2 uv;
in vec4 colour;

out vec4 pixel;

void main() {
    pixel = colour * texture(picture, uv);
}
