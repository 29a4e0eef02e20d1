extends "pushed_body.gd"
## The character controller: one tick of planning, riding platforms, and moving.

## Each is emitted after the body has moved.
signal jumped
signal dashed
signal landed(speed: float)
## Also when it is first placed, and when a respawn changes the mode.
signal mode_changed(mode: String)

const FeelHands := preload("../core/hands.gd")
const FeelModes := preload("../core/modes.gd")
const FeelMotion := preload("../core/motion.gd")
const FeelSituation := preload("../core/situation.gd")

## Put a body in this group to hide it from a preset's ground ray.
const NOT_GROUND := "feel_not_ground"
## A body that is placed this near to a floor is put on it.
const SPAWN_SNAP := 0.02
## As near as this, a rigid body that is not flying off counts as standing.
const STANDING_GAP := 0.01

var motion := FeelMotion.new()
## One of idle, walk, run, back, crouch, dash, jump, fall, land and slide.
var mode := "idle"
var crouched := false
## The velocity that the stick asks for.
var wanted_velocity := Vector3.ZERO
## Above 0 on the tick that it lands.
var landing_speed := 0.0
## Degrees that the ground turned it on the last tick.
var platform_turn := 0.0
## Of the ground that it last stood on, or of its feet if they are lower.
var floor_height := 0.0

var _mode_time := 0.0
var _announced_mode := ""
## The velocity that it took from a platform, which lasts until the next landing.
var _carried := Vector3.ZERO
## The ground's transform when the last tick ended.
var _ground_pose := Transform3D()
## What a rigid body rests on, steep or not.
var _support := Vector3.ZERO


## Puts the body down at rest, forgetting how it was moving.
func place(body: FeelParams.BodyParams, feet: Vector3, yaw: float) -> void:
	motion = FeelMotion.new(yaw)
	crouched = false
	velocity = Vector3.ZERO
	wanted_velocity = Vector3.ZERO
	_carried = Vector3.ZERO
	fit(body, false)
	global_position = feet
	face(yaw)
	ground = null
	mode = "idle" if find_ground(SPAWN_SNAP) else "fall"
	floor_height = global_position.y
	_was_free = false
	_support = ground.normal if ground != null else Vector3.ZERO
	remember_ground()
	reset_physics_interpolation()
	_announce_mode()


func face(yaw: float) -> void:
	global_transform = Transform3D(Basis(Vector3.UP, deg_to_rad(yaw)), global_position)


## Advances one tick. `look_yaw` is the way that the stick's forward points.
func drive(p: FeelParams, hands: FeelHands, look_yaw: float, dt: float) -> void:
	var was_grounded := ground != null
	_crouch_or_stand(p.body, hands.crouch)
	var carry := platform_carry()
	var momentum := _kept_velocity(p.jump, carry / dt)
	motion.yaw.value += platform_turn
	motion.wanted_yaw += platform_turn

	var situation := FeelSituation.new()
	situation.grounded = was_grounded
	situation.can_jump = _ray_finds_ground(p) if p.jump.ground_ray > 0.0 else was_grounded
	situation.crouched = crouched
	situation.look_yaw = look_yaw + platform_turn
	situation.platform_rise = momentum.y
	var intent := motion.plan(p, hands, situation, dt)
	if was_grounded and intent.jumped:
		_carried = Maths.flat(momentum)
		# The platform has already moved, and may have risen into the feet.
		carry = Vector3.UP * maxf(carry.y - intent.displacement.y, 0.0)
	ride(carry)
	if not depenetrate():
		velocity = Vector3.ZERO
		motion.jump.vertical_speed = 0.0
	elif p.body.kind == "rigid":
		_move_rigid(p.body, intent, dt)
	else:
		_move_kinematic(intent, dt)

	if ground != null:
		_carried = Vector3.ZERO
	elif was_grounded and not intent.jumped:
		_carried = Maths.flat(momentum)
		motion.jump.vertical_speed += momentum.y
		velocity.y += momentum.y
	var touched_down := ground != null and (not was_grounded or intent.jumped)
	landing_speed = maxf(-intent.velocity.y, 0.0) if touched_down else 0.0
	floor_height = global_position.y if ground != null else minf(floor_height, global_position.y)
	wanted_velocity = intent.wanted
	var next_mode := FeelModes.next(mode, _mode_time + dt, _facts(p.move, hands, touched_down))
	velocity += carry / dt if ground != null else _carried
	remember_ground()
	_announce(intent, touched_down, next_mode, dt)


## How far the ground has carried the feet since remember_ground(). Any Node3D can be a platform.
func platform_carry() -> Vector3:
	platform_turn = 0.0
	if ground == null or not is_instance_valid(ground.collider) or ground.collider is RigidBody3D:
		return Vector3.ZERO
	var pose := ground.collider.global_transform
	if pose == _ground_pose:
		return Vector3.ZERO
	var change := pose.basis * _ground_pose.basis.inverse()
	platform_turn = Maths.yaw_of(change * Vector3.FORWARD)
	return pose.origin + change * (global_position - _ground_pose.origin) - global_position


func ride(carry: Vector3) -> void:
	if carry != Vector3.ZERO:
		shove(carry, ground.collider)
		ground.point += carry


func remember_ground() -> void:
	if ground != null and ground.collider != null:
		_ground_pose = ground.collider.global_transform


func _crouch_or_stand(body: FeelParams.BodyParams, wants_crouch: bool) -> void:
	var growth := body.capsule_height(false) - body.capsule_height(true)
	if crouched and not wants_crouch:
		var roof := Backend.sweep(self, Vector3.UP * growth)
		wants_crouch = roof != null and roof.normal.y < -0.1
	crouched = wants_crouch and growth > 0.0
	fit(body, crouched)


func _kept_velocity(p: FeelParams.JumpParams, platform: Vector3) -> Vector3:
	if p.platform_momentum == "upward":
		return Maths.at_height(platform, maxf(platform.y, 0.0))
	return platform if p.platform_momentum == "full" else Vector3.ZERO


func _ray_finds_ground(p: FeelParams) -> bool:
	var center := global_position + Vector3.UP * (p.body.capsule_height(crouched) / 2.0)
	var hit := Backend.ray(self, center, center + Vector3.DOWN * p.jump.ground_ray, collision_mask)
	return hit != null and not (hit.collider != null and hit.collider.is_in_group(NOT_GROUND))


func _move_kinematic(intent: FeelMotion.MotionIntent, dt: float) -> void:
	var start := global_position
	var walking := ground != null and not intent.jumped
	var across := Maths.flat(intent.displacement) + _carried * dt
	if walking:
		walk(across)
	else:
		fly(Maths.at_height(across, intent.displacement.y))

	var push := along_walls(across) - across
	motion.absorb_push(push)
	_carried = Maths.without_blocked(_carried, push)
	if walking or ground != null:
		motion.jump.vertical_speed = 0.0
	elif hit_ceiling:
		motion.jump.vertical_speed = minf(motion.jump.vertical_speed, 0.0)
	velocity = Maths.without_blocked(Maths.flat(intent.velocity), push)
	if ground != null:
		velocity.y = -velocity.dot(ground.normal) / ground.normal.y
	elif on_steep_slope:
		velocity = (global_position - start) / dt - _carried
	else:
		velocity.y = motion.jump.vertical_speed


## Contacts change a rigid body's velocity instead of its path. It takes no steps and never snaps.
func _move_rigid(body: FeelParams.BodyParams, intent: FeelMotion.MotionIntent, dt: float) -> void:
	var asked := intent.displacement / dt + _carried
	var pressing := maxf(-asked.dot(_support), 0.0)
	var coasting := asked + _support * pressing
	if intent.wanted == Vector3.ZERO:
		coasting = Maths.toward(coasting, Vector3.ZERO, body.friction * pressing)
	coasting = _coast(coasting, body.mass, dt)

	var change := Maths.flat(coasting - asked)
	var planned := Maths.flat(intent.velocity)
	# A dash multiplies the ground model's velocity, so that takes only its share of the change.
	var speed := planned.length()
	var share := motion.velocity.value.length() / speed if speed > 1e-6 else 1.0
	motion.velocity.value += change * share
	motion.wall = change.normalized() if change.length() > 1e-4 else Vector3.ZERO
	_carried = Maths.without_blocked(_carried, change)
	if absf(coasting.y - asked.y) > 1e-6:
		motion.jump.vertical_speed = coasting.y
	velocity = Maths.at_height(planned + change, motion.jump.vertical_speed)


## Returns what the level and the props leave of the velocity.
func _coast(moving: Vector3, mass: float, dt: float) -> Vector3:
	_begin_move()
	ground = null
	_support = Vector3.ZERO
	var left := dt
	var normals: Array[Vector3] = []
	for _slide: int in MOST_SLIDES:
		var hit := _advance(moving * left)
		if hit == null:
			break
		left *= 1.0 - _share(hit, moving * left)
		_note_contact(hit, moving)
		if hit.collider is RigidBody3D and not is_walkable(hit.normal):
			moving = _shove(hit, moving, mass)
			_advance(Maths.without_blocked(moving, hit.normal) * left)
			break
		if hit.normal.y > 0.1:
			_support = hit.normal
		_add_plane(normals, hit.normal)
		moving = _along(moving, normals)
	return _come_to_rest(moving)


func _come_to_rest(moving: Vector3) -> Vector3:
	var start := global_position
	if not find_ground(STANDING_GAP):
		return moving
	var gap := start.y - global_position.y
	var leaving := moving.dot(ground.normal)
	if gap < 0.001:
		_support = ground.normal
		moving = Maths.without_blocked(moving, _support)
	else:
		global_position = start
	if leaving > 0.5:
		ground = null
	return moving


## A collision with no bounce, which leaves both at one speed along the normal.
func _shove(hit: FeelHit, moving: Vector3, mass: float) -> Vector3:
	var prop := hit.collider as RigidBody3D
	var closing := maxf((prop.linear_velocity - moving).dot(hit.normal), 0.0)
	var impulse := hit.normal * (closing * mass * prop.mass / (mass + prop.mass))
	Backend.push(prop, -impulse, hit.point)
	return moving + impulse / mass


func _facts(p: FeelParams.MoveParams, hands: FeelHands, touched_down: bool) -> FeelModes.ModeFacts:
	var facts := FeelModes.ModeFacts.new()
	facts.landed = touched_down
	facts.grounded = ground != null
	facts.on_steep_slope = on_steep_slope
	facts.crouched = crouched
	facts.running = hands.run
	facts.speed = Maths.flat(velocity).length()
	facts.dashing = motion.dash.active and facts.speed > 0.0
	facts.forward_speed = velocity.dot(Maths.heading(motion.yaw.value))
	if p.controls == "camera_relative":
		facts.forward_speed = facts.speed
	facts.vertical_speed = velocity.y
	return facts


func _announce(
	intent: FeelMotion.MotionIntent, touched_down: bool, next_mode: String, dt: float
) -> void:
	_mode_time = 0.0 if next_mode != mode else _mode_time + dt
	mode = next_mode
	if intent.jumped:
		jumped.emit()
	if intent.dashed:
		dashed.emit()
	if touched_down:
		landed.emit(landing_speed)
	_announce_mode()


func _announce_mode() -> void:
	if mode != _announced_mode:
		_announced_mode = mode
		mode_changed.emit(mode)
