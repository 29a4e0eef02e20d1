// A capsule or an agent: a mesh of radius 1, stretched, turned and placed for each instance.
in vec3 position;
in vec3 normal;
in vec2 part;  // how much of the stretch it takes, and its shade
in vec4 feet;  // and the yaw, in radians
in vec2 build; // radius and stretch
in vec4 color;

out vec4 paint;

void main() {
    float c = cos(feet.w);
    float s = sin(feet.w);
    mat3 turn = mat3(c, 0.0, -s, 0.0, 1.0, 0.0, s, 0.0, c);
    // Never much less than a pixel, or a distant crowd would flicker and vanish.
    float radius = max(build.x, 0.003 * distance(feet.xyz, eye));
    vec3 place = feet.xyz + turn * position * radius + vec3(0.0, part.x * build.y, 0.0);
    paint = vec4(fogged(lit(color.rgb * color.rgb * part.y, turn * normal), place), color.a);
    gl_Position = view_projection * vec4(place, 1.0);
}
