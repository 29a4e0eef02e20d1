in vec3 position;

out vec3 place;

void main() {
    place = position;
    gl_Position = view_projection * vec4(lifted(position, 0.003), 1.0);
}
