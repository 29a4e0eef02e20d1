uniform vec4 base_color; // and the texture's alpha below which there is a hole
uniform sampler2D base_texture;
uniform vec4 tint;
uniform vec4 grid_color;
uniform float spawn_height;

in vec3 place;
in vec3 outward;
in vec3 metres;
in vec2 texel;
in vec3 paint;
in vec3 from_creases;

out vec4 pixel;

// Lighter and warmer above the spawn, darker and cooler below it. That levels off, so the hue also swings each 12 m.
vec3 height_shade(float height) {
    float rise = height / (abs(height) + 2.0);
    float swing = 1.0 - 4.0 * abs(fract(height / 12.0 + 0.25) - 0.5);
    return 1.0 + rise * vec3(0.34, 0.24, 0.10) + swing * vec3(0.04, 0.01, -0.04);
}

// An outer edge has a dark line. On a floor a light one lies inside it, so that a ledge shows against any colour. An
// inner corner is shaded.
vec3 creased(vec3 color, bool is_floor) {
    vec3 side = gl_FrontFacing ? from_creases : -from_creases;
    vec3 slope = fwidth(side) + 1e-9;
    vec3 pixels = (abs(side) + 1e-7) / slope;
    vec3 nearest = pixels.x < pixels.y ? vec3(pixels.x, side.x, slope.x) : vec3(pixels.y, side.y, slope.y);
    nearest = nearest.x < pixels.z ? nearest : vec3(pixels.z, side.z, slope.z);
    // Faces that are only a few pixels wide would be all line.
    float strength = clamp(1.15 - 2.0 * nearest.z, 0.25, 1.0);
    float ledge = step(0.0, nearest.y);
    float shade = max(1.0 - nearest.x * max(1.0 / 7.0, 5.0 * nearest.z), 0.0);
    float dark = mix(0.45 * shade * shade, 0.6 * clamp(1.4 - nearest.x, 0.0, 1.0), ledge);
    float light = 0.5 * ledge * float(is_floor) * clamp(3.4 - nearest.x, 0.0, 1.0) * clamp(1.0 - 8.0 * nearest.z, 0.0, 1.0);
    return mix(color, vec3(1.0), light) * (1.0 - strength * dark);
}

void main() {
    vec4 image = texture(base_texture, texel);
    // The face's own normal, since a smoothed one would switch the grid's axes across a flat floor.
    vec3 slant = abs(cross(dFdx(metres), dFdy(metres)));
    bool is_floor = slant.y > 0.75 * max(slant.x, slant.z);
    float grid = grid_lines(is_floor ? metres.xz : slant.x > slant.z ? metres.zy : metres.xy);
    vec3 normal = !gl_FrontFacing && dot(outward, eye - place) < 0.0 ? -outward : outward;
    // Dimmed, so that a white blockout does not outshine the arrows drawn on it.
    vec3 albedo = tinted(0.6 * base_color.rgb * paint * image.rgb * image.rgb, tint.rgb, tint.a);
    vec3 color = sqrt(lit(albedo, normal)) * height_shade(place.y - spawn_height) * (is_floor ? 1.0 : 0.9);
    // Light lines on a dark surface, and dark ones on a light surface.
    color = mix(color, vec3(step(albedo.g, 0.25)), 0.55 * grid_color.a * grid);
    color = creased(color, is_floor) * ground_shade(place, normal);
    if (is_seen_through(place) || image.a < base_color.a)
        discard;
    pixel = vec4(mix(color, horizon_color, fog_share(place)), 1.0);
}
