// Put before every shader. Positions are in metres from an origin near the eye, and colours are linear until fogged().
uniform mat4 view_projection;
uniform vec3 eye;
uniform vec3 flat_forward; // the way that an orthographic view looks; zero in perspective
uniform vec2 view_size; // logical pixels
uniform vec3 sun;       // toward it
uniform vec3 horizon_color;
uniform vec3 zenith_color;
uniform float fog_distance;
uniform vec4 blob;      // the ground under the character, and the shadow's radius
uniform vec2 blob_fade; // the height of the feet, and the shadow's strength
uniform vec4 see_through; // the chest, at 0.6 of the height; and the radius cleared round it, 0.9 of the height, or 0
uniform float hide_within; // bodies this near the eye are not drawn

// Nearer by a share of its depth. That keeps its place on screen, and lifts it off a surface at any distance.
vec3 lifted(vec3 position, float share) {
    vec3 away = position - eye;
    return position - share * (flat_forward == vec3(0.0) ? away : flat_forward * dot(away, flat_forward));
}

vec3 lit(vec3 albedo, vec3 normal) {
    vec3 ambient = mix(vec3(0.30, 0.28, 0.27), vec3(0.46, 0.50, 0.58), normal.y * 0.5 + 0.5);
    float facing = dot(normal, sun);
    // A little light from the far side, so that no two faces of a box look alike.
    float fill = 0.12 * max(dot(normal, vec3(-0.35, 0.0, -0.94)), 0.0);
    return albedo * (ambient + fill + vec3(0.70, 0.65, 0.55) * max(facing, 0.0));
}

float ground_shade(vec3 position, vec3 normal) {
    vec2 offset = position.xz - blob.xz;
    float disc = 1.0 - smoothstep(0.25, 1.0, dot(offset, offset) / (blob.w * blob.w));
    float reached = step(blob.y - blob.w, position.y) * step(position.y, blob_fade.x + blob.w) * step(0.1, normal.y);
    return 1.0 - blob_fade.y * disc * reached;
}

float fog_share(vec3 position) {
    vec3 away = position - eye;
    float depth = dot(away, away);
    return depth / (fog_distance * fog_distance + depth);
}

// A square root stands in for the sRGB curve: it is close, and much cheaper without a GPU.
vec3 fogged(vec3 color, vec3 position) {
    return mix(sqrt(color), horizon_color, fog_share(position));
}

#ifdef FRAGMENT
// Whether to leave this pixel of a solid out. A face fades, by a fine pattern of holes, only if it has the character
// behind it, so floors and the walls alongside stay whole. So does what is below both the eye and the feet.
bool is_seen_through(vec3 position) {
    vec3 face = cross(dFdx(position), dFdy(position));
    if (see_through.w <= 0.0 || dot(face, see_through.xyz - position) * dot(face, eye - position) >= 0.0)
        return false;
    float feet = see_through.y - see_through.w * (0.6 / 0.9);
    if (position.y < min(eye.y, feet))
        return false;
    float far = distance(see_through.xyz, eye);
    vec3 way = (see_through.xyz - eye) / far;
    float along = max(dot(position - eye, way), 0.01);
    float aside = distance(position, eye + way * along) * far / along;
    float share = 0.8 * (1.0 - smoothstep(0.7, 1.0, aside / see_through.w)) * step(along, far);
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.754877, 0.569840))) < share;
}

// How much of this pixel a line at each `spacing` covers. Lines thinner than a pixel fade instead of flickering.
// It is given both the pixel's size and one over that, since dividing is slow without a GPU.
float line_cover(vec2 at, vec2 pixel, vec2 per_pixel, float spacing, float half_width) {
    vec2 gap = spacing * abs(fract(at * (1.0 / spacing) + 0.5) - 0.5);
    vec2 wide = half_width * per_pixel;
    vec2 cover = clamp(max(wide, 0.6) - gap * per_pixel + 0.5, 0.0, 1.0);
    cover *= clamp(1.3 - pixel * (3.5 / spacing), 0.0, 1.0) * clamp(wide * (1.0 / 0.6), 0.45, 1.0);
    return max(cover.x, cover.y);
}

// Lines at each metre, and stronger ones at each fifth.
float grid_lines(vec2 metres) {
    vec2 pixel = fwidth(metres) + 1e-6;
    vec2 per_pixel = 1.0 / pixel;
    return max(0.55 * line_cover(metres, pixel, per_pixel, 1.0, 0.008),
               line_cover(metres, pixel, per_pixel, 5.0, 0.0175));
}
#endif

// A model's own colour, moved toward an sRGB tint by `share`, keeping its light and dark.
vec3 tinted(vec3 albedo, vec3 tint, float share) {
    return mix(albedo, tint * tint * (0.3 + 0.8 * max(albedo.r, max(albedo.g, albedo.b))), share);
}
