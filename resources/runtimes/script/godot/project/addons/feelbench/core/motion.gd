extends RefCounted
## From the player's hands to what a character wants from one tick. Collision decides what it gets.

const FeelDash := preload("dash.gd")
const FeelHands := preload("hands.gd")
const FeelJump := preload("jump.gd")
const FeelParams := preload("params.gd")
const FeelSituation := preload("situation.gd")
const FeelSmoothed := preload("smoothed.gd")
const FeelSmoothedVector := preload("smoothed_vector.gd")
const GroundModels := preload("ground_models.gd")
const Maths := preload("maths.gd")


class MotionIntent:
	var displacement := Vector3.ZERO
	## At the end of the tick.
	var velocity := Vector3.ZERO
	## The velocity that the stick asks for.
	var wanted := Vector3.ZERO
	var jumped := false
	var dashed := false


## The ground model's, before any dash.
var velocity := FeelSmoothedVector.new()
## Not wrapped, so that smoothing never takes the long way round.
var yaw := FeelSmoothed.new()
var wanted_yaw := 0.0
var jump := FeelJump.new()
var dash := FeelDash.new()
## The normal of what blocked the last tick, or zero.
var wall := Vector3.ZERO

## The stick after its ramp. These are not a Vector2, whose 32 bits would miss 0 on the way back.
var _axis_x := 0.0
var _axis_y := 0.0


func _init(start_yaw: float = 0.0) -> void:
	yaw.settle(start_yaw)
	wanted_yaw = start_yaw


func plan(p: FeelParams, hands: FeelHands, situation: FeelSituation, dt: float) -> MotionIntent:
	var intent := MotionIntent.new()
	var axes := _read_stick(p.stick, hands.move, dt)
	var turn := _turn_body(p.move, axes, situation.look_yaw, dt)
	var wished := _wished_direction(p.move, axes, situation.look_yaw)
	var speed := _top_speed(p.move, axes, hands.run, situation.crouched)
	intent.wanted = wished * speed
	intent.jumped = jump.try_jump(p.jump, hands.jump, situation, dt)

	var aim := Maths.unit_or(wished, Maths.heading(yaw.value))
	var bursting := dash.run(p.dash, hands.dash, aim, dt)
	var gain := p.dash.multiplier if dash.active and p.dash.mode == "held" else 1.0
	var burst := dash.direction * p.dash.speed
	intent.dashed = dash.began
	if bursting > 0.0:
		velocity.settle(Maths.limited(burst, speed))

	var steered := dt - bursting if dt - bursting > 1e-9 else 0.0
	var travel := burst * bursting
	if steered > 0.0:
		var moving := _run_ground_model(p.move, intent.wanted, situation.grounded, turn, steered)
		travel += moving * (gain * steered)
	wall = Vector3.ZERO

	var may_hover := bursting > 0.0 and p.dash.hover and not intent.jumped
	var hovers := may_hover and (intent.dashed or jump.vertical_speed <= 0.0)
	if hovers:
		jump.vertical_speed = 0.0
	intent.displacement = Maths.at_height(travel, jump.fall(p.jump, steered if hovers else dt))
	intent.velocity = velocity.value * gain if steered > 0.0 else burst
	intent.velocity.y = jump.vertical_speed
	return intent


## Tells the ground model what walls took away, so that it builds up no speed against them.
func absorb_push(push: Vector3) -> void:
	velocity.value = Maths.without_blocked(velocity.value, push)
	velocity.rate = Maths.without_blocked(velocity.rate, push)
	wall = Maths.unit_or(push)


func _read_stick(p: FeelParams.StickParams, stick: Vector2, dt: float) -> Vector2:
	_axis_x = _ramped(p, _axis_x, stick.x, dt)
	_axis_y = _ramped(p, _axis_y, stick.y, dt)
	var axes := Vector2(_axis_x, _axis_y)
	var travel := axes.length()
	if travel <= p.dead_zone:
		return Vector2.ZERO
	if travel >= 1.0:
		return axes / travel if p.normalize else axes
	return axes * (pow((travel - p.dead_zone) / (1.0 - p.dead_zone), p.curve) / travel)


func _ramped(p: FeelParams.StickParams, axis: float, stick: float, dt: float) -> float:
	var goal := clampf(stick, -1.0, 1.0)
	if p.ramp_time <= 0.0:
		return goal
	var from := 0.0 if axis * goal < 0.0 else axis
	return from + clampf(goal - from, -dt / p.ramp_time, dt / p.ramp_time)


## Returns by how much the body turned.
func _turn_body(p: FeelParams.MoveParams, axes: Vector2, look_yaw: float, dt: float) -> float:
	var before := yaw.value
	if p.controls == "tank":
		wanted_yaw -= axes.x * p.turn_speed * dt
	elif p.controls == "mouse_turn":
		wanted_yaw += Maths.wrap_degrees(look_yaw - wanted_yaw)
	elif axes != Vector2.ZERO:
		var stick_yaw := Maths.yaw_of(Vector3(axes.x, 0.0, -axes.y))
		wanted_yaw = before + Maths.shortest_turn(before, look_yaw + stick_yaw)
	yaw.approach(wanted_yaw, p.turn_smoothing, dt)
	return yaw.value - before


## The stick on the ground: 1 long when it is fully over.
func _wished_direction(p: FeelParams.MoveParams, axes: Vector2, look_yaw: float) -> Vector3:
	var forward := Maths.heading(yaw.value if p.controls == "tank" or p.along_facing else look_yaw)
	if p.controls == "tank":
		return forward * axes.y
	if p.controls == "camera_relative" and p.along_facing:
		return forward * axes.length()
	return forward * axes.y + Maths.right_of(forward) * axes.x


func _top_speed(p: FeelParams.MoveParams, axes: Vector2, running: bool, crouched: bool) -> float:
	var walking := p.walk_speed * (p.crouch_scale if crouched else 1.0)
	var forward := p.run_speed if running and not crouched else walking
	if p.controls == "camera_relative" or axes.y >= 0.0:
		return forward
	var backward_share := 1.0 if p.controls == "tank" else -axes.y / axes.length()
	return lerpf(forward, walking * p.back_scale, backward_share)


## Returns the velocity to move by.
func _run_ground_model(
	p: FeelParams.MoveParams, wanted: Vector3, grounded: bool, turn: float, dt: float
) -> Vector3:
	var swing := turn if p.along_facing else 0.0
	velocity.value = Maths.turned(velocity.value, swing)
	velocity.rate = Maths.turned(velocity.rate, swing)
	var halfway := FeelSmoothedVector.new()
	halfway.value = velocity.value
	halfway.rate = velocity.rate
	GroundModels.approach(p, velocity, wanted, grounded, dt, wall)
	if p.integration == "stepped":
		return velocity.value
	GroundModels.approach(p, halfway, wanted, grounded, dt / 2.0, wall)
	return Maths.turned(halfway.value, -swing / 2.0)
