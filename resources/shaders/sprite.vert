in vec2 corner; // 0 or 1 each way, from the top left
in vec4 area;   // x, y, width and height, as shares of the view
in vec4 source; // the same in the atlas
in vec2 look;   // depth and opacity

out vec2 uv;
flat out float opacity;

void main() {
    uv = source.xy + source.zw * corner;
    opacity = look.y;
    vec2 at = area.xy + area.zw * corner;
    gl_Position = vec4(2.0 * at.x - 1.0, 1.0 - 2.0 * at.y, look.x, 1.0);
}
