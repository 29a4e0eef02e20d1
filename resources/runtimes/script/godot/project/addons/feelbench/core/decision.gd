extends RefCounted
## What one agent wants from one tick: its behaviours, run and combined.

const FeelParams := preload("params.gd")
const FeelScene := preload("scene.gd")
const FeelSighting := preload("sighting.gd")
const FeelTroop := preload("troop.gd")
const FeelVehicle := preload("vehicle.gd")
const Maths := preload("maths.gd")

## The behaviours that only ever keep an agent away from something.
const REPELLING := [
	"flee", "evade", "avoid_obstacles", "avoid_walls", "contain", "separation", "avoid_agents"
]

var velocity: Vector3
## The agent keeps its velocity, but stays where it is.
var skipped := false
## Null if it has none.
var target: FeelSighting
## Metres along the path, or negative until the agent has found it.
var path_progress := -1.0

var _scene: FeelScene
var _troop: FeelTroop
var _member: int
var _vehicle: FeelVehicle
var _group_target: FeelSighting
var _own_group: Array[FeelSighting] = []
var _everyone: Array[FeelSighting] = []


## `from` is the velocity to steer from, and `progress` the last decision's.
func _init(scene: FeelScene, troop: FeelTroop, member: int, from: Vector3, progress: float) -> void:
	_scene = scene
	_troop = troop
	_member = member
	var gain := troop.gain(scene.dt)
	_vehicle = FeelVehicle.new(troop.members[member], from, troop.params, gain, scene.dt)
	_advance_on_path(progress)
	_group_target = _find_target(troop.params.target, troop.params.target_group)
	target = _group_target
	for b: FeelParams.BehaviourParams in troop.params.behaviours:
		if b.kind == "follow_chain" and member > 0:
			target = troop.members[member - 1]
	if target != null:
		skipped = target.position.distance_to(_vehicle.position) < troop.params.skip_within
	velocity = from
	if not skipped:
		_gather_neighbours()
		velocity = troop.steered_velocity(from, _combine(), scene.dt)


func _advance_on_path(progress: float) -> void:
	if _troop.route.corners.is_empty():
		return
	var look_ahead := 1.0
	for b: FeelParams.BehaviourParams in _troop.params.behaviours:
		if b.kind == "follow_path":
			look_ahead = b.look_ahead
	# Never less than two ticks, or the agent would step past its carrot.
	var lead := _troop.params.radius + _vehicle.max_speed * maxf(look_ahead, 2.0 * _scene.dt)
	path_progress = _troop.route.advance(progress, _vehicle.position, lead)


func _find_target(kind: String, group_name: String) -> FeelSighting:
	match kind:
		"point":
			return _standing_at(_scene.point)
		"cursor":
			return _standing_at(_scene.cursor)
		"player":
			return _scene.player
		"home":
			return _troop.home
		"same":
			return _group_target
		"group":
			return _nearest_of_group(group_name)
	if path_progress < 0.0:
		return null
	return _standing_at(_troop.route.point_at(path_progress))


func _standing_at(point: Vector3) -> FeelSighting:
	var home := _troop.home
	return FeelSighting.new(Maths.at_height(point, home.height), Vector3.ZERO, home.yaw)


func _nearest_of_group(group_name: String) -> FeelSighting:
	for troop: FeelTroop in _scene.troops:
		if troop.params.name == group_name:
			var nearest := troop.nearest(_vehicle.me)
			if nearest != null:
				return nearest
	return null


func _gather_neighbours() -> void:
	var reach := 0.0
	var strangers_reach := 0.0
	for b: FeelParams.BehaviourParams in _troop.params.behaviours:
		if b.kind in FeelTroop.FLOCKING and b.weight > 0.0:
			reach = maxf(reach, b.reach)
			if b.among == "everyone":
				strangers_reach = maxf(strangers_reach, b.reach)
	if reach > 0.0:
		_troop.gather(_vehicle.me, reach, _own_group)
	if strangers_reach > 0.0:
		_everyone = _own_group.duplicate()
		if _scene.player.is_on_floor_at(_vehicle.me.height):
			_everyone.append(_scene.player)
		for troop: FeelTroop in _scene.troops:
			if troop != _troop:
				troop.gather(_vehicle.me, strangers_reach, _everyone)


func _combine() -> Vector3:
	var steering := Vector3.ZERO
	var budget := _vehicle.max_speed
	var idle := true
	for b: FeelParams.BehaviourParams in _troop.params.behaviours:
		var wish := _run(b) if b.weight > 0.0 else Vector3.INF
		if wish == Vector3.INF:
			continue
		var share := wish * b.weight
		if _troop.params.combine == "priority":
			share = Maths.limited(share, budget)
			budget = maxf(0.0, budget - share.length())
		steering += share
		idle = idle and b.kind in REPELLING and wish == Vector3.ZERO
	# With nowhere to go and nothing to avoid, an agent stops instead of coasting off the level.
	return -_vehicle.velocity if idle else steering


## Vector3.INF if the behaviour has nothing to act on.
func _run(b: FeelParams.BehaviourParams) -> Vector3:
	var neighbours := _everyone if b.among == "everyone" else _own_group
	match b.kind:
		"separation":
			return _vehicle.separation(b, neighbours)
		"alignment":
			return _vehicle.alignment(b, neighbours)
		"cohesion":
			return _vehicle.cohesion(b, neighbours)
		"avoid_agents":
			return _vehicle.avoid_agents(b, neighbours)
		"wander":
			return _vehicle.wander(b, _troop.random_key(_member), _scene.time)
		"avoid_obstacles":
			return _vehicle.avoid_obstacles(b, _scene.level)
		"avoid_walls":
			return _vehicle.avoid_walls(b, _scene.level)
		"contain":
			return _vehicle.contain(b, _troop.home.position, maxf(b.reach, _troop.scatter_radius()))
		"follow_path":
			return _run_path(b)
	if b.kind == "follow_chain" and _member > 0:
		return _vehicle.follow_chain(b, _troop.members[_member - 1])
	var other := _find_target(b.target, b.target_group)
	return _run_targeted(b, other) if other != null else Vector3.INF


func _run_path(b: FeelParams.BehaviourParams) -> Vector3:
	if path_progress < 0.0:
		return Vector3.INF
	var beyond := _troop.route.length() - (0.0 if _troop.route.loops else path_progress)
	return _vehicle.follow_path(b, _troop.route.point_at(path_progress), beyond)


## A point has no height of its own, so it is on every floor.
func _shares_floor(b: FeelParams.BehaviourParams, other: FeelSighting) -> bool:
	var kind := _troop.params.target if b.target == "same" else b.target
	return not kind in ["player", "group"] or other.is_on_floor_at(_vehicle.me.height)


func _run_targeted(b: FeelParams.BehaviourParams, other: FeelSighting) -> Vector3:
	match b.kind:
		"seek":
			return _vehicle.seek(other.position)
		"flee":
			return _vehicle.flee(b, other.position) if _shares_floor(b, other) else Vector3.ZERO
		"arrive":
			return _vehicle.arrive(b, other.position)
		"pursue":
			return _vehicle.pursue(b, other)
		"evade":
			return _vehicle.evade(b, other) if _shares_floor(b, other) else Vector3.ZERO
		"follow_chain":
			return _vehicle.follow_chain(b, other)
		"formation":
			var yaw := _scene.camera_yaw if b.by_camera else other.yaw
			return _vehicle.formation(b, other, yaw, _member, _troop.params.count)
		"interpose":
			return _vehicle.interpose(b, other, _group_target if _group_target != null else other)
		"hide":
			return _vehicle.hide(b, other, _scene.level)
	return Vector3.INF
