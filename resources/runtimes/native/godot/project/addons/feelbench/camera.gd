class_name FeelCamera
extends Camera3D
## The preset's camera. It follows a FeelCharacter, whose look input turns it, and whose stick is
## read against it. Leave it out to keep a camera of your own.

const FeelCharacter := preload("character.gd")
const FeelFiles := preload("internal/files.gd")
const FeelWorld := preload("world.gd")

## Where each is in what the kernel reads of a camera.
enum { EYE = 0, YAW = 3, PITCH, FOV, DISTANCE, OPACITY, OCCLUDER, TARGET }

@export var character_node := NodePath("..")
## With the preset's lock_on, it can lock on the nodes in this group, whose origins are their feet.
@export var target_group := &"feel_targets"

## The kernel's, or 0 while it follows nobody.
var id := 0
var character: FeelCharacter
## As of the last tick. The angles are radians, and `opacity` is to draw the character with.
var eye := Vector3.ZERO
var yaw := 0.0
var pitch := 0.0
var distance := 0.0
var opacity := 1.0
## The node of `target_group` that it is locked on, or null.
var locked_on: Node3D
## With camera.fade_occluders, the body that hides the character, for you to fade; or null.
var occluder: Node3D

var _world: FeelWorld
var _offered := {}
var _now := PackedFloat64Array()
var _before := PackedFloat64Array()


func _ready() -> void:
	top_level = true
	physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	if not is_instance_valid(_world) or _world != FeelWorld.of(self):
		_stop()
	_world = FeelWorld.of(self)
	_world.join(self)
	follow(get_node_or_null(character_node) as FeelCharacter)


func _exit_tree() -> void:
	_release()
	if is_instance_valid(_world):
		_world.leave(self)
	request_ready()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_stop()


func _process(_delta: float) -> void:
	if id == 0:
		return
	var share := _world.share()
	var turn := lerp_angle(deg_to_rad(_before[YAW]), yaw, share)
	var tilt := lerpf(deg_to_rad(_before[PITCH]), pitch, share)
	var place := FeelFiles.vector_at(_before, EYE).lerp(eye, share)
	global_transform = Transform3D(Basis.from_euler(Vector3(tilt, turn, 0.0)), place)
	fov = lerpf(_before[FOV], _now[FOV], share)


## Goes over to another character, with that one's preset and its lag.
func follow(next: FeelCharacter) -> void:
	if next == null:
		push_error("%s has no FeelCharacter to follow" % name)
		return
	_release()
	character = next
	if next.start():
		_take_preset()
	next.cameras.append(self)


## Turns it as the mouse would have. Radians.
func point(new_yaw: float, new_pitch: float) -> bool:
	return _world.kernel.camera_point(id, rad_to_deg(new_yaw), rad_to_deg(new_pitch))


## For an event of your own, such as a blast. Radians.
func shake(angle: float) -> bool:
	return _world.kernel.camera_shake(id, rad_to_deg(angle))


func save() -> PackedByteArray:
	return _world.kernel.save(id) if id != 0 else PackedByteArray()


func restore(saved: PackedByteArray) -> bool:
	if id == 0 or not _world.kernel.restore(id, saved):
		return false
	_jump()
	return true


func _stop() -> void:
	if is_instance_valid(_world) and id != 0:
		_world.kernel.remove(id)
	id = 0


func _release() -> void:
	if is_instance_valid(character):
		character.cameras.erase(self)


func _take_preset() -> void:
	if id == 0:
		id = _world.kernel.camera_create(character.preset_id(), character.id)
		_jump()
	_world.kernel.camera_follow(id, character.id)
	_world.kernel.use_preset(id, character.preset_id())


func _step_first(_seconds: float) -> void:
	_offered.clear()
	for target: Node3D in get_tree().get_nodes_in_group(target_group) if id != 0 else []:
		# Agents have the positive numbers.
		var number := -1 - (target.get_instance_id() & 0x3fffffff)
		_offered[number] = target
		_world.kernel.camera_offer_target(id, number, target.global_position)


func _read(_seconds: float) -> void:
	if id == 0:
		return
	_before = _now
	_now = _world.kernel.camera_read(id)
	eye = FeelFiles.vector_at(_now, EYE)
	yaw = deg_to_rad(_now[YAW])
	pitch = deg_to_rad(_now[PITCH])
	distance = _now[DISTANCE]
	opacity = _now[OPACITY]
	occluder = _world.body_of(int(_now[OCCLUDER]))
	var target: Variant = _offered.get(int(_now[TARGET]))
	locked_on = target if is_instance_valid(target) else null


func _jump() -> void:
	_read(0.0)
	_before = _now
