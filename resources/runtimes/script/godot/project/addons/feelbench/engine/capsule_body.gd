extends CharacterBody3D
## A capsule whose origin is its feet. The engine finds what it hits; this adds what
## move_and_slide() lacks: steps, a constant speed on slopes, and an exact height on the ground.

const Backend := preload("backend.gd")
const FeelHit := preload("hit.gd")
const FeelParams := preload("../core/params.gd")
const Maths := preload("../core/maths.gd")

## The shape floats this far above the feet, so that the floor never catches a move along it.
const HOVER := 0.01
const TOLERANCE := 0.003
## A fall that ends no deeper than this has not landed yet.
const GRAZE := 5e-5
## How far from an edge a ray is cast to find the surface on either side.
const BESIDE := 0.015
const MOST_SLIDES := 8
## A roof that faces down more than this ends a jump.
const CEILING := -0.7

## What it stands on, or null in the air. Use this in place of is_on_floor().
var ground: FeelHit
## In the air, but sliding down a slope.
var on_steep_slope := false
## Whether the last move was stopped by a roof.
var hit_ceiling := false

var _radius := 0.0
var _height := 0.0
var _step_height := 0.0
var _snap_distance := 0.0
var _min_up := 0.0
var _rolls_over_edges := false
var _collider := CollisionShape3D.new()
## The level normals of the walls that the last move met.
var _walls: Array[Vector3] = []
## The highest edge that this move has climbed onto.
var _climbed_to := -INF


func _init() -> void:
	add_child(_collider)


## Gives it the shape and the rules of `body`. It is cheap when nothing has changed.
func fit(body: FeelParams.BodyParams, crouched: bool) -> void:
	var steps := body.kind == "kinematic"
	_step_height = body.step_height if steps else 0.0
	_snap_distance = body.snap_distance if steps else 0.0
	_min_up = maxf(cos(deg_to_rad(body.max_slope)) - 1e-4, 0.05)
	_rolls_over_edges = body.rolls_over_edges or not steps
	var height := body.capsule_height(crouched) + body.skin
	if _radius != body.radius + body.skin or _height != height:
		_radius = body.radius + body.skin
		_height = height
		Backend.fit_capsule(_collider, _radius - Backend.SAFE_MARGIN, HOVER, _height)


## Moves over the ground, up steps and along walls, and stays on the ground if it is near enough.
func walk(across: Vector3) -> void:
	_begin_move()
	_follow_ground(across)


## Moves through the air. On landing, it walks the rest of the way.
func fly(displacement: Vector3) -> void:
	_begin_move()
	ground = null
	var left := 1.0
	var normals: Array[Vector3] = []
	for _slide: int in MOST_SLIDES:
		# A steep slope is first an upright wall, or pushing at it would carry the body up it.
		var motion := _along(along_walls(displacement * left), normals)
		var hit := _advance(motion)
		if hit == null:
			break
		left *= 1.0 - _share(hit, motion)
		if displacement.y <= 0.0 and _stand_on(hit, -displacement.y * left - GRAZE):
			_follow_ground(Maths.flat(displacement) * left)
			return
		_add_plane(normals, hit.normal)
		_note_contact(hit, displacement)
	if displacement.y <= 0.0:
		find_ground(-GRAZE)
	elif not normals.is_empty():
		_lift_out_of_ground()


## Stands on the ground if it is within `depth` below the feet. Returns whether it is.
func find_ground(depth: float) -> bool:
	var hit := Backend.sweep(self, Vector3.DOWN * (depth + 2.0 * HOVER))
	if hit != null and _stand_on(hit, depth):
		return true
	# A short sweep can miss a large floor, and meets a steep slope before the floor at its foot.
	var below := _ground_between(global_position, _radius, depth + _radius / 2.0)
	return below != null and _stand_on(below, depth if hit == null else minf(depth, HOVER))


## `v` without what the last move's walls would stop.
func along_walls(v: Vector3) -> Vector3:
	return _along(v, _walls)


func is_walkable(normal: Vector3) -> bool:
	return normal.y >= _min_up


func _begin_move() -> void:
	_walls.clear()
	_climbed_to = -INF
	on_steep_slope = false
	hit_ceiling = false


func _note_contact(hit: FeelHit, displacement: Vector3) -> void:
	if hit.normal.y < CEILING:
		hit_ceiling = displacement.y > 0.0
	elif not is_walkable(hit.normal):
		_add_plane(_walls, Maths.unit_or(Maths.flat(hit.normal)))
		on_steep_slope = on_steep_slope or (displacement.y < 0.0 and hit.normal.y > 0.1)


func _follow_ground(across: Vector3) -> void:
	var left := 1.0
	for _slide: int in MOST_SLIDES:
		var motion := along_walls(across * left)
		motion.y = -motion.dot(ground.normal) / ground.normal.y
		var hit := _advance(motion)
		if hit == null:
			break
		var rest := 1.0 - _share(hit, motion)
		left *= rest
		if _is_ground_ahead(hit):
			ground = hit
			continue
		var climbed := _climb(hit, Maths.flat(motion) * rest)
		left *= 1.0 - climbed
		if climbed == 0.0:
			_add_plane(_walls, Maths.unit_or(Maths.flat(hit.normal)))
	_keep_to_ground(across.length())


## A wide capsule meets even a tall ledge at a gentle angle, so a walkable normal is not enough.
func _is_ground_ahead(hit: FeelHit) -> bool:
	if not is_walkable(hit.normal):
		return false
	if _rolls_over_edges or hit.point.y <= ground.point.y + _step_height + TOLERANCE:
		return true
	return _ground_before(hit, _step_height) != null


## Up, forward and down again. Returns the share of `motion` that it covered.
func _climb(riser: FeelHit, motion: Vector3) -> float:
	if _step_height == 0.0 or riser.normal.y < CEILING or motion.length() < 1e-5:
		return 0.0
	var start := global_position
	var before := ground
	var foot := _ground_before(riser, _step_height)
	var top := maxf(before.point.y, foot.point.y if foot != null else -INF) + _step_height
	if not _has_tread(riser, top + TOLERANCE):
		return 0.0
	_advance(Vector3.UP * maxf(_step_height, top - start.y))
	# A longer stride could pass right over the step.
	var stride := Maths.limited(motion, _radius / 2.0)
	_advance(stride)
	var covered := (global_position - start).dot(motion) / motion.length_squared()
	_climbed_to = top + TOLERANCE
	var landed := covered > 0.01 and find_ground(global_position.y - start.y + HOVER)
	if landed and ground.point.y <= top + TOLERANCE:
		return minf(covered, 1.0)
	global_position = start
	ground = before
	_climbed_to = -INF
	return 0.0


## The further rays find the tread behind a bevelled or rounded edge.
func _has_tread(riser: FeelHit, top: float) -> bool:
	if riser.point.y > top:
		return false
	var inward := -Maths.unit_or(Maths.flat(riser.normal))
	for depth: float in [BESIDE, 0.04, 0.12]:
		if _ground_between(riser.point + inward * depth, top - riser.point.y, BESIDE) != null:
			return true
	return false


## Keeps to ground that falls away by no more than the snap distance, beyond what slope explains.
func _keep_to_ground(travelled: float) -> void:
	var start := global_position
	var before := ground
	var slope := _slope_of(before.normal)
	var steepest := sqrt(1.0 / (_min_up * _min_up) - 1.0)
	var sloping := travelled * (slope + steepest) if _snap_distance > 0.0 else 0.0
	if find_ground(_snap_distance + sloping + TOLERANCE):
		var apart := Maths.flat(before.point - ground.point).length()
		var drop := before.point.y - ground.point.y - apart * (slope + _slope_of(ground.normal))
		if start.y - global_position.y <= TOLERANCE or drop <= _snap_distance + TOLERANCE:
			return
	global_position = start
	ground = null


## A jump into rising ground can leave the feet under it, by as much as the shape floats.
func _lift_out_of_ground() -> void:
	find_ground(0.0)
	ground = null


## Stands on what `hit` touched, if that gives support and is within `depth` below the feet.
## Contacts are only good to a few millimetres, so the height is taken from rays.
func _stand_on(hit: FeelHit, depth: float) -> bool:
	var inward := Maths.unit_or(Maths.flat(hit.point - global_position)) * BESIDE
	var top := _ground_between(hit.point + inward, 4.0 * BESIDE, 4.0 * BESIDE)
	if top == null and not is_walkable(hit.normal):
		return false
	var footing := _face_below(top) if top != null else null
	var feet_height := 0.0
	if footing != null:
		feet_height = footing.point.y + _radius * (footing.normal.y - 1.0)
	elif is_walkable(hit.normal) or _is_step(hit):
		footing = FeelHit.new(hit.point, Vector3.UP, hit.collider)
		if top != null and top.normal.y > 0.999:
			footing.point.y = top.point.y
		var aside := minf(Maths.flat(hit.point - global_position).length(), _radius)
		feet_height = footing.point.y + sqrt(_radius * _radius - aside * aside) - _radius
		var center := Maths.at_height(global_position, feet_height + _radius)
		if is_walkable((center - footing.point).normalized()):
			footing.normal = (center - footing.point).normalized()
	if footing == null or global_position.y - feet_height > depth:
		return false
	global_position = Maths.at_height(global_position, feet_height)
	ground = footing
	on_steep_slope = false
	return true


## Where the capsule would touch the plane of `surface`, or null if that is past its edge.
func _face_below(surface: FeelHit) -> FeelHit:
	var touch := global_position - surface.normal * _radius
	touch.y -= (touch - surface.point).dot(surface.normal) / surface.normal.y
	var face := _ground_between(touch, 4.0 * BESIDE, TOLERANCE)
	if face == null:
		return null
	face.point = Maths.at_height(touch, face.point.y)
	return face


## The edge of a step is stood on as if it were its tread.
func _is_step(edge: FeelHit) -> bool:
	if edge.normal.y < 0.001 or _step_height == 0.0:
		return false
	# Across a gap, the ground at its foot may be far below the ground that it is climbed from.
	if edge.point.y <= _climbed_to:
		return true
	# It may snap down over a taller step than it can climb.
	var rises := ground != null and edge.point.y > ground.point.y + _step_height + TOLERANCE
	var tallest := _step_height if rises else maxf(_step_height, _snap_distance)
	return _ground_before(edge, tallest) != null


## The ground at the foot of an edge. The second ray is for slanted risers and open stairs.
func _ground_before(edge: FeelHit, depth: float) -> FeelHit:
	var outward := Maths.flat(edge.normal)
	var near := _ground_between(edge.point + Maths.unit_or(outward) * BESIDE, BESIDE, depth + HOVER)
	if near != null:
		return near
	return _ground_between(edge.point + outward * _radius, BESIDE, depth + HOVER)


func _ground_between(place: Vector3, above: float, below: float) -> FeelHit:
	var from := place + Vector3.UP * above
	var hit := Backend.ray(self, from, place + Vector3.DOWN * below, collision_mask)
	return hit if hit != null and is_walkable(hit.normal) else null


## Moves until something is hit, and returns that, or null.
func _advance(motion: Vector3) -> FeelHit:
	var hit := Backend.sweep(self, motion)
	global_position += motion if hit == null else hit.travel
	return hit


func _share(hit: FeelHit, motion: Vector3) -> float:
	return clampf(hit.travel.dot(motion) / maxf(motion.length_squared(), 1e-12), 0.0, 1.0)


func _slope_of(normal: Vector3) -> float:
	return Maths.flat(normal).length() / normal.y


## A plane much like the last is the same curved wall, a little further on.
func _add_plane(normals: Array[Vector3], normal: Vector3) -> void:
	if not normals.is_empty() and normal.dot(normals.back()) > 0.98:
		normals.pop_back()
	normals.append(normal)


## Slides along one plane, or along the crease of two, or else not at all.
func _along(motion: Vector3, normals: Array[Vector3]) -> Vector3:
	for normal: Vector3 in normals:
		var slid := Maths.without_blocked(motion, normal)
		if _clears(slid, normals):
			return slid
	for first: Vector3 in normals:
		for second: Vector3 in normals:
			var crease := Maths.unit_or(first.cross(second))
			if crease != Vector3.ZERO and _clears(crease * crease.dot(motion), normals):
				return crease * crease.dot(motion)
	return motion if normals.is_empty() else Vector3.ZERO


func _clears(motion: Vector3, normals: Array[Vector3]) -> bool:
	for normal: Vector3 in normals:
		if motion.dot(normal) < -1e-4 * motion.length():
			return false
	return true
