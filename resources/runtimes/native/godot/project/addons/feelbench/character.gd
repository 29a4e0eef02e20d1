class_name FeelCharacter
extends CharacterBody3D
## A character that Feelbench's kernel moves. Its origin is its feet, and it makes its own shape so
## that areas, rays and rigid bodies find it. Do not call move_and_slide(), and read `grounded` in
## place of is_on_floor(). Setting its position teleports it.

signal jumped
signal landed
signal dashed
## Every event by its name, those three too: hit_ceiling, crushed, grabbed, reached_goal and so on.
signal happened(event: String)
## After its first tick, and whenever `state` changes.
signal state_changed(state: String)
## Another preset is in use, or its file was exported again.
signal preset_changed

const FeelFiles := preload("internal/files.gd")
const FeelInput := preload("input.gd")
const FeelPresetFile := preload("internal/preset_file.gd")
const FeelWorld := preload("world.gd")

## Where each is in what the kernel reads of a character.
enum {
	POSITION = 0, VELOCITY = 3, YAW = 6, RADIUS, HEIGHT, STATE, STATE_SECONDS, GROUNDED, EVENTS,
	CONTACTS, VIEW_TURN, LEAN = 15, SQUASH = 18, MODEL_YAW, INVULNERABLE, LANDING_SPEED
}
## In m/s². A light body is pushed more gently, so that it does not fly off.
const HARDEST_PUSH := 25.0

## Set it while the game runs to swap presets. The character carries on from where it is.
@export_file("*.json") var preset_path := "res://preset.json":
	set(path):
		if _preset == null or _preset.open(path):
			preset_path = path
			_take_preset()
## Takes up each new export of the preset. A release build never does.
@export var live_reload := true
## Runs the game's physics at the preset's rate, which gives Feelbench's results exactly.
@export var sets_tick_rate := false
## With this off, it gets no input, and still falls and slides.
@export var input_enabled := true
## Newtons on a RigidBody3D that it walks into.
@export var push_force := 300.0

## It holds until you change it. It is used while there are no enabled `controls`.
var input := FeelInput.new()
## A FeelControls, or any node with read(seconds) -> FeelInput.
var controls: Node
var world: FeelWorld
## The kernel's, or 0 while it is not running.
var id := 0
## The FeelCameras that follow it. The stick is read against the first.
var cameras: Array[Node] = []

## Such as "idle", "walk" or "jump".
var state := ""
var grounded := false
## In a dodge's window.
var invulnerable := false
## Of its last landing.
var landing_speed := 0.0

var _preset: FeelPresetFile
var _shape := CollisionShape3D.new()
var _has_joined := false
var _announced := ""
var _placed := Transform3D()
var _now := PackedFloat64Array()
var _before := PackedFloat64Array()
var _clips_now := PackedFloat64Array()
var _clips_before := PackedFloat64Array()


func _init() -> void:
	_shape.shape = CapsuleShape3D.new()
	add_child(_shape, false, Node.INTERNAL_MODE_FRONT)
	add_to_group(&"feel_ignored")
	add_to_group(&"feel_characters")


func _notification(what: int) -> void:
	# These run as well as a subclass's _ready() and _process(), which need not call super().
	if what == NOTIFICATION_READY:
		start()
	elif what == NOTIFICATION_EXIT_TREE:
		_leave()
		request_ready()
	elif what == NOTIFICATION_PREDELETE:
		_stop()


## Begins at its transform. It does so by itself when it is ready; its children call this sooner.
## One that comes back to the same world, as in reparent(), carries on as it was.
func start() -> bool:
	if not _has_joined:
		if not is_instance_valid(world) or world != FeelWorld.of(self):
			_stop()
			world = FeelWorld.of(self)
			_preset = FeelPresetFile.new(world.kernel)
		world.join(self)
		_has_joined = true
		if id != 0 or _preset.open(preset_path):
			_take_preset()
	return id != 0


## Adds to its velocity, whatever it is doing: a hit, or a blast.
func impulse(change: Vector3) -> bool:
	return _command(&"character_impulse", [change])


## Replaces its velocity: a jump pad, or a cannon.
func launch(new_velocity: Vector3) -> bool:
	return _command(&"character_launch", [new_velocity])


## Turns it at once. Radians.
func face(yaw: float) -> bool:
	return _command(&"character_face", [rad_to_deg(yaw)])


## Starts it and its cameras afresh at another place.
func teleport(feet: Vector3, yaw: float = global_rotation.y) -> bool:
	return teleport_exactly(feet.x, feet.y, feet.z, rad_to_deg(yaw))


## The same in 64 bits, which a Vector3 does not have.
func teleport_exactly(x: float, y: float, z: float, yaw_degrees: float) -> bool:
	if not _is_running() or not world.kernel.character_teleport(id, x, y, z, yaw_degrees):
		return false
	_jump()
	for camera: Node in cameras:
		camera.call(&"_jump")
	return true


## Holds the preset's modifiers of that name on, or stops.
func hold_modifier(modifier: String, held: bool = true) -> bool:
	return _command(&"character_hold_modifier", [modifier, held])


## For this character alone: a number, a flag, or a choice's name.
func set_parameter(key: String, value: Variant) -> bool:
	return _is_running() and _preset.set_value(key, value)


## A number, or a flag as 0 or 1.
func get_parameter(key: String) -> float:
	return _preset.number(key) if _is_running() else 0.0


func save() -> PackedByteArray:
	if not _is_running():
		return PackedByteArray()
	_follow_transform()
	return world.kernel.save(id)


func restore(saved: PackedByteArray) -> bool:
	if not _is_running() or not world.kernel.restore(id, saved):
		return false
	_jump()
	return true


## What stopped it in the last tick, and then what it stands on: each {body, point, normal}.
func get_contacts() -> Array[Dictionary]:
	var contacts: Array[Dictionary] = []
	for index: int in int(_now[CONTACTS]) if id != 0 else 0:
		var hit: PackedFloat64Array = world.kernel.character_contact(id, index)
		contacts.append({
			"body": world.body_of(int(hit[0])),
			"point": FeelFiles.vector_at(hit, 1),
			"normal": FeelFiles.vector_at(hit, 4),
		})
	return contacts


## Where to draw its model in this frame, between two ticks, with its lean and its squash.
func get_model_transform() -> Transform3D:
	if id == 0:
		return global_transform
	var share := world.share()
	var lean := FeelFiles.vector_at(_before, LEAN).lerp(FeelFiles.vector_at(_now, LEAN), share)
	var yaw := lerp_angle(deg_to_rad(_before[MODEL_YAW]), deg_to_rad(_now[MODEL_YAW]), share)
	var tall := 1.0 - lerpf(_before[SQUASH], _now[SQUASH], share)
	var turn := Basis(Vector3.UP, yaw) * Basis.from_scale(Vector3(tall ** -0.5, tall, tall ** -0.5))
	if lean.length() > 1e-4:
		turn = Basis(Vector3.UP.cross(lean).normalized(), deg_to_rad(lean.length())) * turn
	var feet := FeelFiles.vector_at(_before, POSITION)
	return Transform3D(turn, feet.lerp(FeelFiles.vector_at(_now, POSITION), share))


## For each role in this frame, {weight, seconds, metres}. Its clip is at `seconds`, plus the time
## that its own steps take to cover `metres`.
func get_clips() -> Dictionary:
	var clips := {}
	for role: int in world.role_names.size() if id != 0 else 0:
		var at := 3 * role
		var restarted := _clips_now[at + 1] < _clips_before[at + 1]
		restarted = restarted or _clips_now[at + 2] < _clips_before[at + 2]
		var share := 1.0 if restarted else world.share()
		clips[world.role_names[role]] = {
			"weight": lerpf(_clips_before[at], _clips_now[at], world.share()),
			"seconds": lerpf(_clips_before[at + 1], _clips_now[at + 1], share),
			"metres": lerpf(_clips_before[at + 2], _clips_now[at + 2], share),
		}
	return clips


func preset_id() -> int:
	return _preset.id if _preset != null else 0


func _take_preset() -> void:
	if not _has_joined:
		return
	if id == 0:
		world.sync_bodies()
		id = world.kernel.character_create(_preset.id, global_position, global_rotation_degrees.y)
		if id == 0:
			return
		_jump()
	world.kernel.use_preset(id, _preset.id)
	for camera: Node in cameras:
		camera.call(&"_take_preset")
	if sets_tick_rate:
		Engine.physics_ticks_per_second = roundi(get_parameter("tick_rate"))
	preset_changed.emit()


func _leave() -> void:
	if is_instance_valid(world):
		world.leave(self)
	_has_joined = false


func _stop() -> void:
	_leave()
	if is_instance_valid(world) and id != 0:
		world.kernel.remove(id)
	if _preset != null:
		_preset.close()
	_preset = null
	world = null
	id = 0


func _is_running() -> bool:
	if not (is_inside_tree() and start()):
		push_error("%s is not in the tree, or has no preset" % name)
		return false
	return true


func _command(method: StringName, arguments: Array) -> bool:
	if not _is_running():
		return false
	_follow_transform()
	if not world.kernel.callv(method, [id] + arguments):
		return false
	_show(world.kernel.character_read(id))
	return true


## Takes up a position or a turn that the game has set.
func _follow_transform() -> void:
	if global_position.distance_to(_placed.origin) > 1e-4 + 1e-6 * _placed.origin.length():
		if not teleport(global_position):
			_show(_now)
	elif global_basis.z.normalized().distance_to(_placed.basis.z) > 1e-4:
		world.kernel.character_face(id, global_rotation_degrees.y)


func _step(seconds: float) -> void:
	if id == 0 or not can_process():
		return
	if live_reload and OS.is_debug_build() and _preset.reload():
		_take_preset()
	_follow_transform()
	var given := input
	if is_instance_valid(controls) and controls.can_process():
		given = controls.call(&"read", seconds)
	var look_yaw := rad_to_deg(given.look_yaw)
	if not input_enabled:
		given = FeelInput.new()
	var kernel := world.kernel
	for camera: Node in cameras:
		kernel.camera_stick(camera.get(&"id"), given.look_stick_x, given.look_stick_y)
		kernel.camera_look(camera.get(&"id"), given.look_x, given.look_y, given.zoom)
	var first: int = 0 if cameras.is_empty() else cameras[0].get(&"id")
	# After a wrong input, which the kernel reports, it still falls and rides.
	if not kernel.character_step(id, _bits(given), given.move_x, given.move_y, first, look_yaw):
		kernel.character_step(id, 0, 0.0, 0.0, first, 0.0)
	for camera: Node in cameras:
		kernel.camera_step(camera.get(&"id"))


func _bits(given: FeelInput) -> int:
	var bits := 0
	for button: String in given.buttons:
		var bit := world.button_names.find(button)
		if bit < 0:
			push_error("There is no button '%s'; there are %s" % [button, world.button_names])
		elif given.buttons[button]:
			bits |= 1 << bit
	return bits


func _read(_seconds: float) -> void:
	if id == 0 or not can_process():
		return
	_before = _now
	_clips_before = _clips_now
	_clips_now = world.kernel.character_clips(id)
	_show(world.kernel.character_read(id))


## Reads it afresh, to be drawn there at once.
func _jump() -> void:
	if id != 0:
		_show(world.kernel.character_read(id))
		_before = _now
		_clips_now = world.kernel.character_clips(id)
		_clips_before = _clips_now
		reset_physics_interpolation()


func _show(numbers: PackedFloat64Array) -> void:
	_now = numbers
	var turn := Basis(Vector3.UP, deg_to_rad(_now[YAW]))
	_placed = Transform3D(turn, FeelFiles.vector_at(_now, POSITION))
	global_transform = _placed
	velocity = FeelFiles.vector_at(_now, VELOCITY)
	state = world.state_names[int(_now[STATE])]
	grounded = _now[GROUNDED] != 0.0
	invulnerable = _now[INVULNERABLE] != 0.0
	landing_speed = _now[LANDING_SPEED]
	var capsule := _shape.shape as CapsuleShape3D
	if absf(capsule.radius - _now[RADIUS]) + absf(capsule.height - _now[HEIGHT]) > 1e-4:
		capsule.radius = _now[RADIUS]
		capsule.height = _now[HEIGHT]
		_shape.position.y = _now[HEIGHT] / 2.0


func _announce(_seconds: float) -> void:
	if id == 0 or not can_process():
		return
	for contact: Dictionary in get_contacts() if push_force > 0.0 else []:
		var body := contact["body"] as RigidBody3D
		if body != null and absf(contact["normal"].y) < 0.5:
			var force: Vector3 = contact["normal"] * -minf(push_force, body.mass * HARDEST_PUSH)
			body.apply_central_force(force)
	var events := int(_now[EVENTS])
	var names := world.event_names
	for bit: int in names.size() if events != 0 else 0:
		if events & (1 << bit) != 0:
			if names[bit] in ["jumped", "landed", "dashed"]:
				emit_signal(names[bit])
			happened.emit(names[bit])
	if state != _announced:
		_announced = state
		state_changed.emit(state)
