uniform vec4 base_color; // and the texture's alpha below which there is a hole
uniform sampler2D base_texture;
uniform vec4 tint;
uniform vec4 grid_color;

in vec3 place;
in vec3 outward;
in vec3 metres;
in vec2 texel;
in vec3 paint;

out vec4 pixel;

void main() {
    vec4 image = texture(base_texture, texel);
    // The face's own normal, since a smoothed one would switch the grid's axes across a flat floor.
    vec3 slant = abs(normalize(cross(dFdx(metres), dFdy(metres))));
    float grid = grid_lines(slant.y > 0.6 ? metres.xz : slant.x > slant.z ? metres.zy : metres.xy);
    if (is_seen_through(place) || image.a < base_color.a)
        discard;
    vec3 normal = !gl_FrontFacing && dot(outward, eye - place) < 0.0 ? -outward : outward;
    // Dimmed, so that a white blockout does not outshine the arrows drawn on it.
    vec3 albedo = tinted(0.75 * base_color.rgb * paint * image.rgb * image.rgb, tint.rgb, tint.a);
    // The shade drifts with height, or two floors of one colour would merge at a ledge.
    vec3 color = sqrt(lit(albedo, normal)) * (0.92 + 0.08 * cos(1.1 * metres.y));
    // Light lines on a dark surface, and dark ones on a light surface.
    color = mix(color, vec3(step(color.g, 0.55)), 0.7 * grid_color.a * grid) * ground_shade(place, normal);
    pixel = vec4(mix(color, horizon_color, fog_share(place)), 1.0);
}
