// The shadow under an agent.
in vec2 corner;
in vec4 feet;
in vec2 build;

out vec2 offset;

void main() {
    offset = corner;
    vec3 place = feet.xyz + vec3(corner.x, 0.0, corner.y) * build.x * 1.4;
    gl_Position = view_projection * vec4(lifted(place, 0.005), 1.0);
}
