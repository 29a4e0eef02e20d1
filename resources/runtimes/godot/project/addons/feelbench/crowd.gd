class_name FeelCrowd
extends Node3D
## Makes the preset's agents and steers them. Their homes and paths start from the player's spawn.

## Add the agent's model here. It is emitted again for each agent when the preset is reloaded.
signal agent_ready(agent: CharacterBody3D)

const Agent := preload("agent.gd")
const Backend := preload("engine/backend.gd")
const Character := preload("character.gd")
const FollowCamera := preload("camera.gd")
const LevelQueries := preload("engine/level_queries.gd")
const Maths := preload("core/maths.gd")
const Params := preload("core/params.gd")
const Scene := preload("core/scene.gd")
const Sighting := preload("core/sighting.gd")
const Troop := preload("core/troop.gd")

@export var character_node := NodePath("../Player")
## Optional. Formations can turn with it.
@export var camera_node := NodePath("../Player/Camera")
## The layers that agents walk on and bump into. They pass through the player and each other.
@export_flags_3d_physics var collision_mask := 1
## Where the first agents start. The rest are scattered round their homes.
@export var spawn_points := PackedVector3Array()

## Group after group.
var agents: Array[Agent] = []

var _scene := Scene.new()
var _params: Params

@onready var _character := get_node(character_node) as Character
@onready var _camera := get_node_or_null(camera_node) as FollowCamera
@onready var _level := LevelQueries.new(_character, collision_mask)


func _ready() -> void:
	_scene.level = _level
	_character.spawned.connect(_adapt)
	_character.moving.connect(_step)


## Names a post or a crate for agents to steer round and hide behind.
func add_obstacle(center: Vector3, radius: float) -> void:
	_level.obstacles.append(LevelQueries.Disc.new(Maths.flat(center), radius))


## Adds and removes agents until they are those of the preset. The others stay as they are.
func _adapt() -> void:
	if _params == _character.preset.params:
		return
	_params = _character.preset.params
	var spare := agents.duplicate()
	var old_troops := _scene.troops.duplicate()
	var spawn := Sighting.new(_character.spawn_position, Vector3.ZERO, _character.spawn_yaw)
	agents.clear()
	_scene.troops.clear()
	for index: int in _params.agents.size():
		var troop := Troop.new(_params, index, spawn)
		var had := 0
		if index < old_troops.size():
			var old: Troop = old_troops[index]
			had = old.params.count
		_scene.troops.append(troop)
		_fill(troop, spare, had)
	for agent: Agent in spare:
		agent.queue_free()


## Takes the group's `had` agents from the front of `spare`, and makes any more that it needs.
func _fill(troop: Troop, spare: Array, had: int) -> void:
	var controller := _controller_for(troop.params)
	for member: int in troop.params.count:
		var agent: Agent = spare.pop_front() if member < had else _new_agent()
		agent.join(troop.params, controller)
		if member >= had:
			_send_home(agent, troop, member, agents.size())
		agents.append(agent)
		agent_ready.emit(agent)
	for _surplus: int in range(troop.params.count, had):
		var agent: Agent = spare.pop_front()
		agent.queue_free()


func _new_agent() -> Agent:
	var agent := Agent.new()
	agent.collision_layer = 0
	agent.collision_mask = collision_mask
	add_child(agent)
	agent.add_collision_exception_with(_character)
	return agent


func _controller_for(group: Params.Group) -> Params:
	var controller := Params.new()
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
	for troop: Troop in _scene.troops:
		for member: int in troop.members.size():
			var sighting: Sighting = troop.members[member]
			var agent: Agent = agents[sighting.id]
			var decision := agent.steer(_scene, troop, member)
			if agent.global_position.y < _character.kill_height:
				_send_home(agent, troop, member, sighting.id)
			elif troop.params.leash > 0.0 and decision.target != null:
				_pull_leash(agent, troop, member, decision.target)


func _look_around(dt: float) -> void:
	var yaw := _character.motion.yaw.value
	_scene.player = Sighting.new(_character.global_position, _character.velocity, yaw)
	_scene.player.radius = _params.body.radius
	_scene.point = _character.hands.target
	_scene.cursor = _character.hands.cursor
	_scene.camera_yaw = _camera.view.yaw if _camera != null and _camera.view != null else yaw
	_scene.time = _character.time
	_scene.dt = dt
	var id := 0
	for troop: Troop in _scene.troops:
		troop.clear()
		for _member: int in troop.params.count:
			var agent: Agent = agents[id]
			troop.add(agent.as_sighting(id))
			id += 1


func _send_home(agent: Agent, troop: Troop, member: int, id: int) -> void:
	var spawn := _character.spawn_position
	var yaw := Maths.wrap_degrees(_character.spawn_yaw)
	if id < spawn_points.size():
		agent.start_at(spawn_points[id], yaw)
		return
	var wanted := troop.home.position + Maths.turned(troop.scatter_offset(member), yaw)
	var feet := _standing_place(spawn, wanted, troop.params.radius)
	agent.start_at(spawn if feet == Vector3.INF else feet, yaw)


## An agent left too far behind reappears where it stood to the player at the start.
func _pull_leash(agent: Agent, troop: Troop, member: int, target: Sighting) -> void:
	var group := troop.params
	var anchor := Maths.at_height(target.position, target.height)
	if anchor.distance_to(agent.global_position) <= group.leash:
		return
	var offset := Vector3(group.home_right, 0.0, group.home_back) + troop.scatter_offset(member)
	offset = Maths.turned(Maths.limited(offset, group.leash / 2.0), _scene.camera_yaw)
	var feet := _standing_place(anchor, target.position + offset, group.radius)
	if feet != Vector3.INF and feet.distance_to(anchor) <= group.leash:
		agent.start_at(feet, agent.yaw)


## Free ground at or near `wanted`, or Vector3.INF. Each try is nearer to `anchor`.
func _standing_place(anchor: Vector3, wanted: Vector3, radius: float) -> Vector3:
	for attempt: int in 32:
		var place := wanted + (Maths.flat(anchor) - wanted) * pow(attempt / 32.0, 2.0)
		place += Maths.heading(137.5 * attempt) * (radius * sqrt(attempt))
		# From head height first, to stay under a roof; then from far above, for a hill.
		for rise: float in [1.5, 100.0]:
			var top := Maths.at_height(place, anchor.y + rise)
			var bottom := Maths.at_height(place, _character.kill_height)
			var hit := Backend.ray(_character, top, bottom, collision_mask)
			if hit == null or hit.normal.y < LevelQueries.CLIMBABLE:
				continue
			var feet := Maths.at_height(place, hit.point.y)
			if _level.is_free(feet + Vector3.UP * (1.5 * radius), radius):
				return feet
	return Vector3.INF
