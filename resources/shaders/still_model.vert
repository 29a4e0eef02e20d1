uniform mat4 placement;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;
in vec3 creases; // see StillVertex in creases.h

out vec3 place;
out vec3 outward;
out vec3 metres; // from the model's own origin, so that the grid moves with it
out vec2 texel;
out vec3 paint;
out vec3 from_creases;

void main() {
    place = (placement * vec4(position, 1.0)).xyz;
    outward = normalize(mat3(placement) * normal);
    metres = position * length(placement[0].xyz);
    texel = uv;
    paint = color.rgb;
    from_creases = creases;
    gl_Position = view_projection * vec4(place, 1.0);
}
