uniform mat4 screen_to_direction;

in vec2 corner;

out vec3 direction;

void main() {
    direction = (screen_to_direction * vec4(corner, 1.0, 0.0)).xyz;
    gl_Position = vec4(corner, 0.9999999, 1.0);
}
