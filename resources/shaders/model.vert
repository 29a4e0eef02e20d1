uniform mat4 placement;
uniform mat4 joints[56];

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;
in uvec4 bones;
in vec4 weights;

out vec3 place;
out vec3 outward;
out vec2 texel;
out vec3 paint;

void main() {
    mat4 skin = weights.x * joints[bones.x] + weights.y * joints[bones.y] + weights.z * joints[bones.z] +
                weights.w * joints[bones.w];
    place = (placement * (skin * vec4(position, 1.0))).xyz;
    outward = normalize(mat3(placement) * (mat3(skin) * normal));
    texel = uv;
    paint = color.rgb;
    gl_Position = view_projection * vec4(place, 1.0);
}
