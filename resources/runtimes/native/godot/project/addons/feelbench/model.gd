class_name FeelModel
extends Node3D
## Shows the exported character on its parent, a FeelCharacter, animated as in Feelbench. It moves
## smoothly at any frame rate, and so do its children. To show a model of your own, empty `path`
## and add yours as a child, facing -Z.

const FeelCharacter := preload("character.gd")
const FeelFiles := preload("internal/files.gd")
const FeelWorld := preload("world.gd")

## The JSON file of the same name says how to play its clips.
@export_file("*.glb") var path := "res://character.glb"
## It is hidden while the character's own camera is too close to see past it.
@export var hides_when_close := true

var _roles := {}
var _tree: AnimationTree

@onready var _character := get_parent() as FeelCharacter


func _ready() -> void:
	top_level = true
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	var scene := FeelFiles.scene_from(path) if path != "" else null
	if scene == null:
		return
	add_child(scene)
	var text := FileAccess.get_file_as_string(path.get_basename() + ".json")
	var json: Variant = JSON.parse_string(text)
	if not (json is Dictionary and json.get("roles") is Array):
		push_error("%s.json is missing or damaged; export it again" % path.get_basename())
		return
	for player: AnimationPlayer in scene.find_children("*", "AnimationPlayer", true, false):
		_build_tree(player, json["roles"])


func _process(_delta: float) -> void:
	var tall := _animate(_character.get_clips()) if _tree != null and _character.id != 0 else 1.0
	global_transform = _character.get_model_transform().scaled_local(Vector3(1.0, tall, 1.0))
	if hides_when_close and not _character.cameras.is_empty():
		var camera := _character.cameras[0] as Camera3D
		visible = not camera.current or camera.get(&"opacity") > 0.3


## A chain of blends, each adding one role at a time of its own.
func _build_tree(player: AnimationPlayer, roles: Array) -> void:
	var graph := AnimationNodeBlendTree.new()
	var last := ""
	for how: Dictionary in roles:
		var role: String = how["name"]
		if not player.has_animation(role) or not role in FeelWorld.of(self).role_names:
			continue
		_roles[role] = how
		var clip := AnimationNodeAnimation.new()
		clip.animation = role
		graph.add_node(role, clip)
		graph.add_node(role + "_time", AnimationNodeTimeSeek.new())
		graph.connect_node(role + "_time", 0, role)
		if last == "":
			last = role + "_time"
			continue
		graph.add_node(role + "_mix", AnimationNodeBlend2.new())
		graph.connect_node(role + "_mix", 0, last)
		graph.connect_node(role + "_mix", 1, role + "_time")
		last = role + "_mix"
	if last == "":
		return
	graph.connect_node("output", 0, last)
	_tree = AnimationTree.new()
	_tree.tree_root = graph
	_tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	player.add_sibling(_tree)
	_tree.anim_player = _tree.get_path_to(player)


## Returns the share of its height that it keeps. A model with no crouching clip is pressed down.
func _animate(clips: Dictionary) -> float:
	var played := {}
	# Gaits with a cycle share one phase, so that the feet agree while they blend.
	var phase := 0.0
	for role: String in _roles:
		played[role] = clips[role]["seconds"] + clips[role]["metres"] / _roles[role]["speed"]
		if _roles[role]["cycle"] > 0.0:
			phase += played[role] / _roles[role]["cycle"]
	var total := 0.0
	var tall := 1.0
	for role: String in _roles:
		var how: Dictionary = _roles[role]
		var weight: float = clips[role]["weight"]
		var time: float = phase * how["cycle"] if how["cycle"] > 0.0 else played[role]
		time = fposmod(time, how["seconds"]) if how["loops"] else minf(time, how["seconds"])
		total += weight
		tall *= 1.0 - weight * (1.0 - how["height"])
		_tree.set("parameters/%s_time/seek_request" % role, time)
		_tree.set("parameters/%s_mix/blend_amount" % role, weight / total if total > 0.0 else 0.0)
	_tree.advance(0.0)
	return tall
