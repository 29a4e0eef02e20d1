extends RefCounted
## Makes the kernel's shapes from Godot's.

const MOST_HULL_POINTS := 256
const GOLDEN_ANGLE := PI * (3.0 - sqrt(5.0))
const THINNEST := 0.001
## A WorldBoundaryShape3D becomes a slab of this size.
const BOUNDARY := Vector3(20000.0, 100.0, 20000.0)

var _kernel: FeelKernel
var _made := {}


## The turn and the place of a transform, without its scale or mirroring.
static func rigid(whole: Transform3D) -> Transform3D:
	if absf(whole.basis.determinant()) < 1e-18:
		return Transform3D(Basis(), whole.origin)
	var turn := whole.basis.orthonormalized()
	return Transform3D(turn if turn.determinant() > 0.0 else turn * -1.0, whole.origin)


## Where the kernel's shape is, in Godot's.
static func frame_of(shape: Shape3D) -> Transform3D:
	if not shape is WorldBoundaryShape3D:
		return Transform3D()
	var plane := (shape as WorldBoundaryShape3D).plane.normalized()
	var turn := Basis(Quaternion(Vector3.UP, plane.normal))
	return Transform3D(turn, plane.normal * (plane.d - BOUNDARY.y / 2.0))


func _init(kernel: FeelKernel) -> void:
	_kernel = kernel


## 0 if the kernel has no such shape. Equal ones are shared until forget().
func id_of(shape: Shape3D, stretch: Basis) -> int:
	var key := [shape, stretch.x.snappedf(1e-5), stretch.y.snappedf(1e-5), stretch.z.snappedf(1e-5)]
	if not _made.has(key):
		_made[key] = _make(shape, stretch)
	return _made[key]


func forget() -> void:
	for id: int in _made.values():
		if id != 0:
			_kernel.remove(id)
	_made.clear()


func _make(shape: Shape3D, stretch: Basis) -> int:
	var scale := stretch.get_scale().abs().maxf(1e-6)
	if shape is BoxShape3D:
		return _kernel.shape_box(((shape as BoxShape3D).size * scale).maxf(THINNEST))
	if shape is WorldBoundaryShape3D:
		return _kernel.shape_box(BOUNDARY * scale)
	if shape is SphereShape3D:
		return _kernel.shape_sphere((shape as SphereShape3D).radius * scale.x)
	if shape is CapsuleShape3D:
		return _kernel.shape_capsule(shape.get("radius") * scale.x, shape.get("height") * scale.y)
	if shape is CylinderShape3D:
		return _kernel.shape_cylinder(shape.get("radius") * scale.x, shape.get("height") * scale.y)
	if shape is ConvexPolygonShape3D:
		var points := Transform3D(stretch) * (shape as ConvexPolygonShape3D).points
		return _kernel.shape_hull(_outermost(points).to_byte_array())
	if shape is ConcavePolygonShape3D:
		return _make_mesh((shape as ConcavePolygonShape3D).get_faces(), stretch)
	if shape is HeightMapShape3D:
		var heights := (shape as HeightMapShape3D).map_data
		for at: int in heights.size() if scale.y != 1.0 else 0:
			heights[at] *= scale.y
		var columns := (shape as HeightMapShape3D).map_width
		return _kernel.shape_height_field(heights.to_byte_array(), columns, scale.x, scale.z)
	return 0


func _make_mesh(corners: PackedVector3Array, stretch: Basis) -> int:
	if corners.is_empty():
		return 0
	var indices := PackedInt32Array(range(corners.size()))
	# Godot's front faces run clockwise, and the kernel's the other way.
	if stretch.determinant() > 0.0:
		indices.reverse()
	var points := Transform3D(stretch) * corners
	return _kernel.shape_mesh(points.to_byte_array(), indices.to_byte_array())


## Of too many points, the furthest in each of evenly spread directions.
func _outermost(points: PackedVector3Array) -> PackedVector3Array:
	if points.size() <= MOST_HULL_POINTS:
		return points
	var kept := PackedVector3Array()
	for number: int in MOST_HULL_POINTS:
		var height := 1.0 - (2.0 * number + 1.0) / MOST_HULL_POINTS
		var around := Vector2.from_angle(number * GOLDEN_ANGLE) * sqrt(1.0 - height * height)
		var direction := Vector3(around.x, height, around.y)
		var best := points[0]
		for point: Vector3 in points:
			if point.dot(direction) > best.dot(direction):
				best = point
		kept.append(best)
	return kept
