in vec3 direction;

out vec4 pixel;

void main() {
    vec3 toward = normalize(direction);
    float low = 1.0 - abs(toward.y);
    float haze = low * low * low;
    vec3 far_color = toward.y > 0.0 ? zenith_color : horizon_color * 0.6;
    float glow = max(dot(toward, sun), 0.0);
    glow *= glow * glow * glow;
    pixel = vec4(mix(far_color, horizon_color, haze) + vec3(0.22, 0.18, 0.10) * glow * glow * (1.0 - haze), 1.0);
}
