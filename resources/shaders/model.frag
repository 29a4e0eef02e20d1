uniform vec4 base_color; // and the texture's alpha below which there is a hole
uniform sampler2D base_texture;
uniform vec4 tint;
uniform vec2 look; // whether the tint takes greys too, and the opacity

in vec3 place;
in vec3 outward;
in vec2 texel;
in vec3 paint;

out vec4 pixel;

void main() {
    vec4 image = texture(base_texture, texel);
    if (image.a < base_color.a || distance(place, eye) < hide_within)
        discard;
    vec3 albedo = base_color.rgb * paint * image.rgb * image.rgb;
    float strength = max(albedo.r, max(albedo.g, albedo.b)) - min(albedo.r, min(albedo.g, albedo.b));
    albedo = tinted(albedo, tint.rgb, tint.a * max(look.x, step(0.2, strength)));

    vec3 to_eye = normalize(eye - place);
    vec3 normal = normalize(outward);
    if (!gl_FrontFacing && dot(normal, to_eye) < 0.0)
        normal = -normal;
    // A little of the sky at the outline parts a dark body from a dark floor.
    float rim = 1.0 - max(dot(normal, to_eye), 0.0);
    pixel = vec4(fogged(lit(albedo, normal) + 0.07 * rim * rim * rim, place), look.y);
}
