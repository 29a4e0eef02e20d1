class_name FeelCrowd
extends Node3D
## Makes the preset's agents and steers them. Their homes and paths start from the player's spawn.

## Add the agent's model here. It is emitted again for each agent when the preset is reloaded.
signal agent_ready(agent: CharacterBody3D)

const Backend := preload("engine/backend.gd")
const FeelAgent := preload("agent.gd")
const FeelCamera := preload("camera.gd")
const FeelCharacter := preload("character.gd")
const FeelHit := preload("engine/hit.gd")
const FeelLevelQueries := preload("engine/level_queries.gd")
const FeelParams := preload("core/params.gd")
const FeelScene := preload("core/scene.gd")
const FeelSighting := preload("core/sighting.gd")
const FeelTroop := preload("core/troop.gd")
const Maths := preload("core/maths.gd")

@export var character_node := NodePath("../Player")
## Optional. Formations can turn with it.
@export var camera_node := NodePath("../Player/Camera")
## The layers that agents walk on and bump into. They pass through the player and each other.
@export_flags_3d_physics var collision_mask := 1
## Where the first agents start. The rest are scattered round their homes.
@export var spawn_points := PackedVector3Array()

## Group after group.
var agents: Array[FeelAgent] = []

var _scene := FeelScene.new()
var _params: FeelParams

@onready var _character := get_node(character_node) as FeelCharacter
@onready var _camera := get_node_or_null(camera_node) as FeelCamera
@onready var _level := FeelLevelQueries.new(_character, collision_mask)


func _ready() -> void:
	_scene.level = _level
	_character.spawned.connect(_adapt)
	_character.moving.connect(_step)


## Names a post or a crate for agents to steer round and hide behind.
## Without the heights of its bottom and its top, it is on every floor.
func add_obstacle(center: Vector3, radius: float, bottom: float = -INF, top: float = INF) -> void:
	var obstacle := FeelLevelQueries.ObstacleDisc.new(Maths.flat(center), radius)
	obstacle.bottom = bottom
	obstacle.top = top
	_level.obstacles.append(obstacle)


## Adds and removes agents until they are those of the preset. The others stay as they are.
func _adapt() -> void:
	if _params == _character.preset.params:
		return
	_params = _character.preset.params
	var spare := agents.duplicate()
	var old_troops := _scene.troops.duplicate()
	var spawn := FeelSighting.new(_character.spawn_position, Vector3.ZERO, _character.spawn_yaw)
	agents.clear()
	_scene.troops.clear()
	for index: int in _params.agents.size():
		var troop := FeelTroop.new(_params, index, spawn)
		var had := 0
		if index < old_troops.size():
			var old: FeelTroop = old_troops[index]
			had = old.params.count
		_scene.troops.append(troop)
		_fill(troop, spare, had)
	for agent: FeelAgent in spare:
		agent.queue_free()


## Takes the group's `had` agents from the front of `spare`, and makes any more that it needs.
func _fill(troop: FeelTroop, spare: Array, had: int) -> void:
	var controller := _controller_for(troop.params)
	for member: int in troop.params.count:
		var agent: FeelAgent = spare.pop_front() if member < had else _new_agent()
		agent.join(troop.params, controller)
		if member >= had:
			_send_home(agent, troop, member, agents.size())
		agents.append(agent)
		agent_ready.emit(agent)
	for _surplus: int in range(troop.params.count, had):
		var agent: FeelAgent = spare.pop_front()
		agent.queue_free()


func _new_agent() -> FeelAgent:
	var agent := FeelAgent.new()
	agent.collision_layer = 0
	agent.collision_mask = collision_mask
	add_child(agent)
	agent.add_collision_exception_with(_character)
	return agent


func _controller_for(group: FeelParams.GroupParams) -> FeelParams:
	var controller := FeelParams.new()
	controller.jump = _params.jump
	if group.mover == "character":
		_copy(_params.move, controller.move)
		_copy(_params.body, controller.body)
	else:
		controller.body.height = 2.5 * group.radius
		controller.body.skin = 0.001
		controller.body.step_height = group.radius / 2.0
		controller.body.snap_distance = group.radius
	controller.body.kind = "kinematic"
	controller.body.radius = group.radius
	controller.move.controls = "camera_relative"
	controller.move.along_facing = false
	controller.move.walk_speed = group.max_speed
	return controller


func _copy(from: Object, to: Object) -> void:
	for property: Dictionary in from.get_property_list():
		if property["usage"] & PROPERTY_USAGE_SCRIPT_VARIABLE:
			to.set(property["name"], from.get(property["name"]))


func _step(dt: float) -> void:
	_adapt()
	if agents.is_empty():
		return
	_look_around(dt)
	for troop: FeelTroop in _scene.troops:
		for member: int in troop.members.size():
			var sighting: FeelSighting = troop.members[member]
			var agent: FeelAgent = agents[sighting.id]
			var decision := agent.steer(_scene, troop, member)
			if agent.global_position.y < _character.kill_height:
				_send_home(agent, troop, member, sighting.id)
			elif troop.params.leash > 0.0 and decision.target != null:
				_pull_leash(agent, troop, member, decision.target)


func _look_around(dt: float) -> void:
	var yaw := _character.motion.yaw.value
	_scene.player = FeelSighting.new(_character.global_position, _character.velocity, yaw)
	_scene.player.radius = _params.body.radius
	_scene.player.floor_height = _character.floor_height
	_scene.point = _character.hands.target
	_scene.cursor = _character.hands.cursor
	_scene.camera_yaw = _camera.view.yaw if _camera != null and _camera.view != null else yaw
	_scene.time = _character.time
	_scene.dt = dt
	var id := 0
	for troop: FeelTroop in _scene.troops:
		troop.clear()
		for _member: int in troop.params.count:
			var agent: FeelAgent = agents[id]
			troop.add(agent.as_sighting(id))
			id += 1


func _send_home(agent: FeelAgent, troop: FeelTroop, member: int, id: int) -> void:
	var spawn := _character.spawn_position
	var yaw := Maths.wrap_degrees(_character.spawn_yaw)
	if id < spawn_points.size():
		agent.start_at(spawn_points[id], yaw)
		return
	var wanted := troop.home.position + Maths.turned(troop.scatter_offset(member), yaw)
	var feet := _standing_place(spawn, wanted, troop.params.radius, false)
	agent.start_at(spawn if feet == Vector3.INF else feet, yaw)


## An agent left too far behind reappears where it stood to the player at the start.
func _pull_leash(agent: FeelAgent, troop: FeelTroop, member: int, target: FeelSighting) -> void:
	var group := troop.params
	var anchor := Maths.at_height(target.position, target.height)
	if anchor.distance_to(agent.global_position) <= group.leash:
		return
	var offset := Vector3(group.home_right, 0.0, group.home_back) + troop.scatter_offset(member)
	offset = Maths.turned(Maths.limited(offset, group.leash / 2.0), _scene.camera_yaw)
	var feet := _standing_place(anchor, target.position + offset, group.radius, true)
	if feet != Vector3.INF and feet.distance_to(anchor) <= group.leash:
		agent.start_at(feet, agent.yaw)


## Free ground at or near `wanted`, or Vector3.INF. Each try is nearer to `anchor`.
## With `in_sight`, no wall may stand between the two.
func _standing_place(anchor: Vector3, wanted: Vector3, radius: float, in_sight: bool) -> Vector3:
	for attempt: int in 32:
		var place := wanted + (Maths.flat(anchor) - wanted) * pow(attempt / 32.0, 2.0)
		place += Maths.heading(137.5 * attempt) * (radius * sqrt(attempt))
		# From waist height first, to stay under a roof and off posts; then from high, for a hill.
		var hit := _ground_below(Maths.at_height(place, anchor.y + 1.0))
		if hit == null:
			hit = _ground_below(Maths.at_height(place, anchor.y + 100.0))
		if hit == null or hit.normal.y < FeelLevelQueries.CLIMBABLE:
			continue
		var feet := Maths.at_height(place, hit.point.y)
		var lift := Vector3.UP * (1.5 * radius)
		if in_sight and Backend.ray(_character, anchor + lift, feet + lift, collision_mask) != null:
			continue
		if _level.is_free(feet + lift, radius):
			return feet
	return Vector3.INF


func _ground_below(top: Vector3) -> FeelHit:
	var bottom := Maths.at_height(top, _character.kill_height)
	return Backend.ray(_character, top, bottom, collision_mask)
