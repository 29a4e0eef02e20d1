in vec3 position;
in vec4 color;
in vec3 ripple;

out vec3 place;
out vec4 paint;
out vec3 waves;

void main() {
    place = position;
    paint = color;
    waves = ripple;
    // A volume is often flush with the walls and the floor round it.
    gl_Position = view_projection * vec4(lifted(position, 0.002), 1.0);
}
