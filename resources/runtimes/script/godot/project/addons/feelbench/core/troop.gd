extends RefCounted
## One group of agents as it stood when the tick began, and the rules that it moves by.

const FeelParams := preload("params.gd")
const FeelRoute := preload("route.gd")
const FeelSighting := preload("sighting.gd")
const Maths := preload("maths.gd")
const Random := preload("random.gd")

const FLOCKING := ["separation", "alignment", "cohesion", "avoid_agents"]
const AIMLESS := ["wander", "avoid_obstacles", "avoid_walls", "contain"]
const GOLDEN_ANGLE := 137.50776405003785
## In m/s. What is left of a stop should not spin an agent.
const STANDING_STILL := 0.05

var params: FeelParams.GroupParams
var index: int
var members: Array[FeelSighting] = []
var home: FeelSighting
var route := FeelRoute.new()

var _seed: int
var _cell_size := 0.1
## Lists of members, by the square of ground that they are in.
var _cells := {}


## Homes and paths are laid out from `spawn`.
func _init(preset: FeelParams, group: int, spawn: FeelSighting) -> void:
	params = preset.agents[group]
	index = group
	_seed = preset.random_seed
	var offset := Maths.turned(Vector3(params.home_right, 0.0, params.home_back), spawn.yaw)
	home = FeelSighting.new(Maths.at_height(spawn.position + offset, spawn.height))
	home.yaw = spawn.yaw
	var pathed := params.target == "path"
	for b: FeelParams.BehaviourParams in params.behaviours:
		var targeted := not (b.kind in FLOCKING or b.kind in AIMLESS)
		pathed = pathed or b.kind == "follow_path" or (targeted and b.target == "path")
		if b.kind in FLOCKING:
			_cell_size = maxf(_cell_size, b.reach)
	route.loops = params.path_loops
	if pathed and not params.path.is_empty():
		for corner: Vector3 in params.path:
			route.corners.append(spawn.position + Maths.turned(corner, spawn.yaw))
		if route.loops:
			route.corners.append(route.corners[0])


func clear() -> void:
	members.clear()
	_cells.clear()


func add(member: FeelSighting) -> void:
	members.append(member)
	var cell := (member.position / _cell_size).floor()
	if not _cells.has(cell):
		_cells[cell] = []
	var neighbours: Array = _cells[cell]
	neighbours.append(member)


## Appends the members on its floor and within `reach` of `agent`, apart from itself.
func gather(agent: FeelSighting, reach: float, found: Array[FeelSighting]) -> void:
	var center := agent.position
	for other: FeelSighting in _candidates(center, reach):
		if center.distance_to(other.position) < reach and other != agent:
			if other.is_on_floor_at(agent.height):
				found.append(other)


## Null if there is no other.
func nearest(agent: FeelSighting) -> FeelSighting:
	var best: FeelSighting = null
	var least := INF
	for other: FeelSighting in members:
		var distance := other.position.distance_squared_to(agent.position)
		if distance < least and other.id != agent.id:
			best = other
			least = distance
	return best


## What makes one agent's randomness its own.
func random_key(member: int) -> int:
	return Random.key(Random.key(_seed, index), member)


## Where an agent starts, from home: on a sunflower's spiral (Vogel, 1979), with a nudge.
func scatter_offset(member: int) -> Vector3:
	var bearing := 360.0 * Random.unit(_seed, index) + GOLDEN_ANGLE * member
	var nudge := Maths.heading(360.0 * Random.unit(random_key(member), 1)) * 0.15
	return (Maths.heading(bearing) * sqrt((member + 0.5) / PI) + nudge) * params.spacing


func scatter_radius() -> float:
	return (sqrt(params.count / PI) + 0.15) * params.spacing


## The share of the steering that one tick applies.
func gain(dt: float) -> float:
	if params.mover == "mass":
		return 1.0 / params.mass
	var weights := 0.0
	for b: FeelParams.BehaviourParams in params.behaviours:
		weights += b.weight
	var share := 1.0 - pow(2.0, -dt / params.response) if params.response > 0.0 else 1.0
	# Any more, and behaviours that agree would together push past the velocity that they want.
	return minf(share, 1.0 / maxf(weights, 1.0))


func steered_velocity(velocity: Vector3, steering: Vector3, dt: float) -> Vector3:
	var wanted := velocity + steering * gain(dt)
	if params.mover == "mass":
		return Maths.limited(wanted, params.max_speed * clampf(gain(dt), 1.0, 2.0))
	wanted = Maths.limited(wanted, params.max_speed)
	return Maths.toward(velocity, wanted, params.max_acceleration * dt)


## Turns toward the way it moves, within the turn limit.
func steered_yaw(yaw: float, velocity: Vector3, dt: float) -> float:
	if velocity.length() < STANDING_STILL:
		return yaw
	var turn := Maths.wrap_degrees(Maths.yaw_of(velocity) - yaw)
	var most := params.turn_rate * dt if params.turn_rate > 0.0 else 180.0
	return Maths.wrap_degrees(yaw + clampf(turn, -most, most))


func _candidates(center: Vector3, reach: float) -> Array:
	if reach > _cell_size:
		return members
	var middle := (center / _cell_size).floor()
	var found := []
	for x: int in range(-1, 2):
		for z: int in range(-1, 2):
			found += _cells.get(middle + Vector3(x, 0.0, z), [])
	return found
