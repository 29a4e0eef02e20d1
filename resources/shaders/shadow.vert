in vec3 position;

out vec3 place;

void main() {
    place = position;
    // Toward the eye, which keeps its place on screen and lifts it off the floor at any distance.
    gl_Position = view_projection * vec4(mix(position, eye, 0.003), 1.0);
}
