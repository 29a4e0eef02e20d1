extends RefCounted
## The ways in which velocity approaches what the stick asks for.

const FeelParams := preload("params.gd")
const FeelSmoothedVector := preload("smoothed_vector.gd")
const Maths := preload("maths.gd")


## `wall` is the normal of a wall that the body is against, or zero.
static func approach(
	p: FeelParams.MoveParams,
	velocity: FeelSmoothedVector,
	wanted: Vector3,
	grounded: bool,
	dt: float,
	wall: Vector3 = Vector3.ZERO
) -> void:
	var control := 1.0 if grounded else p.air_control
	if p.model == "acceleration" and wanted.dot(wall) < 0.0:
		velocity.settle(_against_wall(p, velocity.value, wanted, dt * control, wall))
	elif p.model == "acceleration":
		velocity.settle(_by_acceleration(p, velocity.value, wanted, dt * control, 1.0))
	elif p.model == "quake":
		velocity.settle(_by_quake(p, velocity.value, wanted, grounded, dt))
	elif p.model == "unreal":
		velocity.settle(_by_unreal(p, velocity.value, wanted, grounded, dt))
	elif not grounded:
		velocity.approach(wanted, p.air_smoothing, dt)
	else:
		var stopping := p.separate_stop and wanted == Vector3.ZERO
		velocity.approach(wanted, p.stop_smoothing if stopping else p.smoothing, dt)


static func _slowed(velocity: Vector3, loss: float) -> Vector3:
	return Maths.toward(velocity, Vector3.ZERO, loss)


## The slide along a wall and the push into it are two motions, so neither is a wrong turn.
static func _against_wall(
	p: FeelParams.MoveParams, velocity: Vector3, wanted: Vector3, time: float, wall: Vector3
) -> Vector3:
	var total := Vector3.ZERO
	for axis: Vector3 in [wall, Maths.right_of(wall)]:
		var along := axis * velocity.dot(axis)
		var share := absf(Maths.unit_or(wanted).dot(axis))
		total += _by_acceleration(p, along, axis * wanted.dot(axis), time, share)
	return total


## The part of the velocity that points the wanted way is brought to speed; the rest is turned away.
## `share` is how much of the acceleration points that way.
static func _by_acceleration(
	p: FeelParams.MoveParams, velocity: Vector3, wanted: Vector3, time: float, share: float
) -> Vector3:
	var wanted_speed := wanted.length()
	if wanted_speed < 1e-12:
		return _slowed(velocity, p.braking * time)
	var direction := wanted / wanted_speed
	var along := maxf(velocity.dot(direction), 0.0)
	var gain := p.acceleration * share * time
	var speed := clampf(wanted_speed, along - p.braking * time, along + gain)
	var astray := _slowed(velocity - direction * along, p.turning * time)
	return Maths.limited(direction * speed + astray, maxf(wanted_speed, velocity.length()))


## Only the speed along the wished direction is capped, which is why air strafing gains speed.
static func _by_quake(
	p: FeelParams.MoveParams, velocity: Vector3, wanted: Vector3, grounded: bool, dt: float
) -> Vector3:
	if grounded:
		velocity = _slowed(velocity, maxf(velocity.length(), p.stop_speed) * p.friction * dt)
	var wished := wanted.length()
	var direction := Maths.unit_or(wanted)
	var room := (wished if grounded else minf(wished, p.air_speed_cap)) - velocity.dot(direction)
	var gain := p.accelerate * wished * dt * (1.0 if grounded else p.air_control)
	return velocity + direction * clampf(room, 0.0, gain)


## Friction swings the velocity toward the stick, and slows it only when braking.
static func _by_unreal(
	p: FeelParams.MoveParams, velocity: Vector3, wanted: Vector3, grounded: bool, dt: float
) -> Vector3:
	var wanted_speed := wanted.length()
	var speed := velocity.length()
	var direction := Maths.unit_or(wanted)
	var top_speed := maxf(speed, wanted_speed)
	if grounded:
		var braking := (p.friction * p.braking_friction * speed + p.braking) * dt
		top_speed = maxf(speed - braking, wanted_speed)
		if wanted_speed > 0.0:
			velocity += (direction * speed - velocity) * minf(p.friction * dt, 1.0)
	var gain := p.acceleration * dt * (1.0 if grounded else p.air_control)
	return Maths.limited(velocity + direction * gain, top_speed)
