// A line, an arrow's head or a dot, as wide on screen at any distance. See Stroke in sketch.h.
const float shaft = 2.0;
const float head = 3.0;
const float spot = 4.0;

in vec2 corner; // 0 or 1 along it, and -1 or 1 across
in vec3 start;
in vec3 end;
in vec4 color;
in vec3 style; // width, kind, and whether it is drawn over everything

flat out vec4 paint;
flat out vec3 shape;       // length and half width in pixels, and kind
out vec3 scaled_at;        // pixels along and across, times w, so that dividing undoes the perspective

vec4 projected(vec3 position) {
    return view_projection * vec4(lifted(position, 0.01), 1.0);
}

void main() {
    vec4 a = projected(start);
    vec4 b = projected(end);
    vec2 inside = vec2(a.z + a.w, b.z + b.w) - (flat_forward == vec3(0.0) ? 1e-3 : 0.0);
    if (max(inside.x, inside.y) < 0.0 || (style.y >= head && inside.y < 0.0)) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
        return;
    }
    if (inside.x < 0.0)
        a = mix(a, b, inside.x / (inside.x - inside.y));
    if (inside.y < 0.0)
        b = mix(b, a, inside.y / (inside.y - inside.x));

    vec2 half_view = view_size / 2.0;
    vec2 from = a.xy / a.w * half_view;
    vec2 to = b.xy / b.w * half_view;
    float extent = distance(from, to);
    vec2 along = extent > 1e-3 ? (to - from) / extent : vec2(1.0, 0.0);
    float half_width = style.x / 2.0;
    float head_length = min(6.0 + 3.0 * style.x, 0.6 * extent);
    if (style.y == shaft) {
        to -= along * head_length;
    } else if (style.y == head) {
        from = to - along * head_length;
        half_width = 0.42 * head_length;
        a = b;
    } else if (style.y == spot) {
        from = to - along * half_width;
        to += along * half_width;
    }
    extent = distance(from, to);

    vec2 at = vec2(mix(-0.5, extent + 0.5, corner.x), corner.y * (half_width + 1.0));
    vec4 clip = corner.x < 0.5 ? a : b;
    vec2 screen = from + along * at.x + vec2(-along.y, along.x) * at.y;
    gl_Position = vec4(screen / half_view * clip.w, style.z > 0.5 ? -0.999 * clip.w : clip.z, clip.w);
    paint = color;
    shape = vec3(extent, half_width, style.y);
    scaled_at = vec3(at, 1.0) * clip.w;
}
