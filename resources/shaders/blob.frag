in vec2 offset;

out vec4 pixel;

void main() {
    pixel = vec4(0.0, 0.0, 0.03, 0.35 * (1.0 - smoothstep(0.15, 1.0, dot(offset, offset))));
}
