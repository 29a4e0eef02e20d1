in vec3 position;
in vec3 normal;
in vec3 color;
in vec2 metres;
in vec4 edges;

out vec4 place; // and how far the face looks up
flat out vec3 paint;
out vec2 grid;
out vec4 edge_distances;

void main() {
    place = vec4(position, normal.y);
    paint = sqrt(lit(color * color, normal));
    grid = metres;
    edge_distances = edges;
    gl_Position = view_projection * vec4(position, 1.0);
}
