in vec3 place;

out vec4 pixel;

void main() {
    pixel = vec4(0.02, 0.04, 0.12, 0.24 * (1.0 - fog_share(place)));
}
