uniform vec4 grid_color;

in vec4 place;
flat in vec3 paint;
in vec2 grid;
in vec4 edge_distances;

out vec4 pixel;

void main() {
    vec2 nearer = min(edge_distances.xy, edge_distances.zw);
    float edge = min(nearer.x, nearer.y);
    float rim = clamp((0.025 - edge) / (fwidth(edge) + 1e-5) + 0.5, 0.0, 1.0);

    vec3 color = mix(paint, grid_color.rgb, grid_color.a * grid_lines(grid));
    color *= (1.0 + 0.13 * rim) * ground_shade(place.xyz, vec3(0.0, place.w, 0.0));
#ifndef WHOLE
    if (is_seen_through(place.xyz))
        discard;
#endif
    pixel = vec4(mix(color, horizon_color, fog_share(place.xyz)), 1.0);
}
