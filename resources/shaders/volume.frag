uniform float phase; // radians, from the level's clock

in vec3 place;
in vec4 paint;
in vec3 waves; // metres over the surface, and how strongly it ripples

out vec4 pixel;

void main() {
    vec2 at = waves.xy * 2.0;
    float swell = sin(at.x + sin(at.y * 0.9 + phase)) + sin(at.y * 1.3 + sin(at.x * 0.7 - phase));
    // Too fine to draw far off, where it would flicker.
    float glint = waves.z * (1.0 - smoothstep(0.0, 0.35, abs(swell))) * clamp(1.0 - length(fwidth(at)), 0.0, 1.0);
    vec3 color = mix(paint.rgb, vec3(1.0), 0.2 * glint);
    pixel = vec4(mix(color, horizon_color, fog_share(place)), paint.a + 0.06 * glint);
}
