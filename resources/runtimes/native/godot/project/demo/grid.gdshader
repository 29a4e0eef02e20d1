// A line every metre, fixed to the solid, so that speeds and heights can be read.
shader_type spatial;

uniform vec4 tint : source_color;

varying vec3 place;
varying vec3 facing;

void vertex() {
	place = VERTEX;
	facing = abs(NORMAL);
}

void fragment() {
	vec3 width = max(fwidth(place), vec3(0.012));
	vec3 lines = 1.0 - min(abs(fract(place + 0.5) - 0.5) / width, vec3(1.0));
	lines *= step(facing, vec3(0.7)) * min(0.03 / width, vec3(1.0));
	ALBEDO = tint.rgb * (1.0 - 0.4 * max(lines.x, max(lines.y, lines.z)));
	ROUGHNESS = 1.0;
}
