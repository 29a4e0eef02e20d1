extends Node3D
## Builds scene.json from ordinary Godot bodies, as in a game, and replays tape.csv there.

const PLAYER := preload("res://addons/feelbench/player.tscn")

var _scene: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://scene.json"))
var _player: Node3D = PLAYER.instantiate()
var _platforms := {}
var _ticks := 0


func _ready() -> void:
	for solid: Dictionary in _scene["solids"]:
		_add_solid(solid)
	_player.get_node("Model").free()
	_player.get_node("Controls").free()
	add_child(_player)
	_player.world.auto_step = false
	_respawn()
	_after_tick()
	_player.world.stepped.connect(_after_tick)
	get_tree().quit(0 if preload("replay.gd").new().play("res://tape.csv", _player, null) else 2)


func _respawn() -> void:
	_player.teleport(_vector(_scene["spawn"]["position"]), deg_to_rad(_scene["spawn"]["yaw"]))


func _after_tick() -> void:
	if _player.position.y < _scene["kill_height"]:
		_respawn()
	_ticks += 1
	var time: float = _ticks / _player.get_parameter("tick_rate")
	for body: Node3D in _platforms:
		var solid: Dictionary = _platforms[body]
		var out := (1.0 - cos(TAU * time / solid["motion"]["period"])) / 2.0
		body.position = _vector(solid["center"]) + _vector(solid["motion"]["offset"]) * out
		body.rotation_degrees.y = fmod(solid["rotation"][1] + solid["motion"]["spin"] * time, 360.0)


func _vector(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])


func _add_solid(solid: Dictionary) -> void:
	var body := AnimatableBody3D.new() if solid.has("motion") else StaticBody3D.new()
	body.set("sync_to_physics", false)
	body.position = _vector(solid["center"])
	body.rotation_degrees = _vector(solid["rotation"])
	for box: Dictionary in solid.get("boxes", []):
		_add_shape(body, BoxShape3D.new(), {"size": _vector(box["size"])}, _vector(box["center"]))
	if solid.has("cylinder"):
		_add_shape(body, CylinderShape3D.new(), solid["cylinder"], Vector3.ZERO)
	if solid.has("triangles"):
		var corners := PackedVector3Array()
		for index: int in solid["triangles"]["indices"]:
			corners.append(_vector(solid["triangles"]["vertices"].slice(3 * index, 3 * index + 3)))
		corners.reverse()
		_add_shape(body, ConcavePolygonShape3D.new(), {"data": corners}, Vector3.ZERO)
	if solid.has("motion"):
		_platforms[body] = solid
	add_child(body)


func _add_shape(body: Node3D, shape: Shape3D, settings: Dictionary, place: Vector3) -> void:
	for key: String in settings:
		shape.set(key, settings[key])
	var collider := CollisionShape3D.new()
	collider.shape = shape
	collider.position = place
	body.add_child(collider)
