const float dashed = 1.0;
const float head = 3.0;
const float spot = 4.0;

uniform float strength;

flat in vec4 paint;
flat in vec3 shape;
in vec3 scaled_at;

out vec4 pixel;

void main() {
    vec2 at = scaled_at.xy / scaled_at.z;
    float inside = shape.y - abs(at.y);
    if (shape.z == head)
        inside -= shape.y * at.x / max(shape.x, 1e-3);
    else if (shape.z == spot)
        inside = shape.y - length(at - vec2(shape.y, 0.0));
    else if (shape.z == dashed && fract(at.x / 12.0) > 0.6)
        inside = -1.0;
    pixel = vec4(paint.rgb, paint.a * strength * clamp(inside + 0.5, 0.0, 1.0));
}
