class_name FeelCharacter
extends "engine/walker.gd"
## The player. It makes its own collision shape; add your model as a child, with its feet at 0.
## Set `hands` yourself, or let a FeelControls do it.

## It was put at its spawn, at the start or after a fall.
signal spawned
## The first tick is about to run, and everything that listens to `spawned` is in place.
signal started
## These two frame each tick's move. The camera and the crowd work from them, in step with it.
signal moving(dt: float)
signal moved(dt: float)

const FeelPreset := preload("preset.gd")
const FeelSubject := preload("core/subject.gd")

@export var preset_node := NodePath("Preset")
## Below this height it returns to where it started.
@export var kill_height := -100.0

var hands := FeelHands.new()
## The way that the stick's forward points. A FeelCamera sets it on every tick.
var look_yaw := 0.0
var spawn_position := Vector3.ZERO
var spawn_yaw := 0.0
## Since the start.
var ticks := 0
var time := 0.0

var _started := false
var _turn := 0.0
## What a FeelControls last put in `hands`, and for which tick.
var _given := {}
var _given_tick := 0

@onready var preset := get_node(preset_node) as FeelPreset


func _physics_process(_delta: float) -> void:
	var dt := preset.tick_length()
	if dt <= 0.0:
		return
	start()
	if _given_tick != ticks:
		_let_go()
	moving.emit(dt)
	var yaw_before := motion.yaw.value
	drive(preset.params, hands, look_yaw, dt)
	face(motion.yaw.value)
	var tank := preset.params.move.controls == "tank"
	_turn = motion.yaw.value - yaw_before if tank else platform_turn
	ticks += 1
	time += dt
	if global_position.y < kill_height:
		respawn()
	else:
		moved.emit(dt)


## Returns to `spawn_position`, with the camera in its place. Call it from _physics_process().
func respawn() -> void:
	look_yaw = spawn_yaw
	landing_speed = 0.0
	_turn = 0.0
	place(preset.params.body, spawn_position, spawn_yaw)
	spawned.emit()


## For a FeelControls. What it has put in `hands` lasts for one tick, so it ends when they stop.
func hold_for_a_tick() -> void:
	_given_tick = ticks
	for control: String in ["move", "look", "zoom", "jump", "run", "dash", "crouch"]:
		_given[control] = hands.get(control)


func as_subject() -> FeelSubject:
	var body := preset.params.body
	var subject := FeelSubject.new()
	subject.feet = global_position
	subject.velocity = velocity
	subject.yaw = motion.yaw.value
	subject.radius = body.radius
	subject.height = body.capsule_height(crouched)
	subject.stature = subject.height / body.capsule_height(false)
	subject.grounded = ground != null
	subject.landing_speed = landing_speed
	subject.turn = _turn
	return subject


## Takes where it stands for its spawn, once. Its first tick does this, as the level can then be
## queried; call it earlier in that tick to start before platforms move.
func start() -> void:
	if _started:
		return
	_started = true
	spawn_position = global_position
	spawn_yaw = Maths.yaw_of(-global_transform.basis.z)
	respawn()
	started.emit()


## Leaves alone what the game has set since.
func _let_go() -> void:
	for control: String in _given:
		if hands.get(control) == _given[control]:
			hands.set(control, FeelHands.new().get(control))
	_given.clear()
