extends RefCounted
## Angles and vectors, in metres and degrees. Yaw 0 faces -Z and positive yaw turns left.
## A vector on the ground is a Vector3 whose y is 0.


## The same direction, from -180 to 180.
static func wrap_degrees(angle: float) -> float:
	return angle - 360.0 * floorf((angle + 180.0) / 360.0)


## An about-turn goes left, however its last digits were rounded.
static func shortest_turn(from: float, to: float) -> float:
	return wrap_degrees(to - from - 0.001) + 0.001


static func flat(v: Vector3) -> Vector3:
	return Vector3(v.x, 0.0, v.z)


static func at_height(v: Vector3, height: float) -> Vector3:
	return Vector3(v.x, height, v.z)


static func heading(yaw: float) -> Vector3:
	return Vector3(-sin(deg_to_rad(yaw)), 0.0, -cos(deg_to_rad(yaw)))


static func right_of(forward: Vector3) -> Vector3:
	return Vector3(-forward.z, 0.0, forward.x)


static func yaw_of(direction: Vector3) -> float:
	return rad_to_deg(atan2(-direction.x, -direction.z))


static func pitch_of(direction: Vector3) -> float:
	return rad_to_deg(atan2(direction.y, flat(direction).length()))


## A vector on the ground, turned left by `yaw`.
static func turned(v: Vector3, yaw: float) -> Vector3:
	return v * cos(deg_to_rad(yaw)) - right_of(v) * sin(deg_to_rad(yaw))


## The direction of `v`, or `fallback` when it is too short to have one.
static func unit_or(v: Vector3, fallback: Vector3 = Vector3.ZERO) -> Vector3:
	var length := v.length()
	return v / length if length > 1e-12 else fallback


static func limited(v: Vector3, longest: float) -> Vector3:
	var length := v.length()
	return v * (longest / length) if length > longest else v


## Unlike Vector3.move_toward(), it never snaps across a small gap.
static func toward(from: Vector3, to: Vector3, longest: float) -> Vector3:
	return to if from.distance_to(to) <= longest else from + limited(to - from, longest)


## `v` without its part against `push`.
static func without_blocked(v: Vector3, push: Vector3) -> Vector3:
	var normal := unit_or(push)
	return v - normal * minf(v.dot(normal), 0.0)


## From a list in a JSON file: [x, y, z], or [x, z] on the ground.
static func from_list(numbers: Array) -> Vector3:
	if numbers.size() == 2:
		return Vector3(numbers[0], 0.0, numbers[1])
	return Vector3(numbers[0], numbers[1], numbers[2])
