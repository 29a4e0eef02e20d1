uniform sampler2D atlas;

in vec2 uv;
flat in float opacity;

out vec4 pixel;

void main() {
    pixel = texture(atlas, uv) * vec4(1.0, 1.0, 1.0, opacity);
}
