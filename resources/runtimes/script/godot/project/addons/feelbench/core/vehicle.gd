extends RefCounted
## The steering behaviours. Each returns the change of velocity that it would like, in m/s.

const FeelParams := preload("params.gd")
const FeelSighting := preload("sighting.gd")
const FeelSurroundings := preload("surroundings.gd")
const Maths := preload("maths.gd")
const Random := preload("random.gd")

var me: FeelSighting
var position: Vector3
var velocity: Vector3
## The way it moves, or faces if it stands still.
var forward: Vector3
var max_speed: float

var _max_acceleration: float
var _gain: float
var _dt: float


func _init(
	agent: FeelSighting, from: Vector3, group: FeelParams.GroupParams, gain: float, dt: float
) -> void:
	me = agent
	position = agent.position
	velocity = from
	forward = from.normalized() if from.length() > 1e-6 else Maths.heading(agent.yaw)
	max_speed = group.max_speed
	# The mass mover has no limit; a full stop in one tick is more than it will need.
	_max_acceleration = max_speed / dt if group.mover == "mass" else group.max_acceleration
	_gain = gain
	_dt = dt


func seek(goal: Vector3) -> Vector3:
	return Maths.unit_or(goal - position) * max_speed - velocity


func flee(b: FeelParams.BehaviourParams, threat: Vector3) -> Vector3:
	return _run_from(threat) if position.distance_to(threat) < b.reach else Vector3.ZERO


func arrive(
	b: FeelParams.BehaviourParams, goal: Vector3, goal_velocity: Vector3 = Vector3.ZERO
) -> Vector3:
	var distance := position.distance_to(goal)
	var speed := max_speed
	if b.slowing == "braking":
		speed = _braking_speed(b.weight, distance)
	elif distance < b.slow_radius:
		speed *= lerpf(b.slow_floor, 1.0, distance / b.slow_radius)
	var desired := goal_velocity + Maths.unit_or(goal - position) * speed
	return Maths.limited(desired, max_speed) - velocity


func pursue(b: FeelParams.BehaviourParams, quarry: FeelSighting) -> Vector3:
	return seek(_predict(quarry, b.look_ahead))


func evade(b: FeelParams.BehaviourParams, threat: FeelSighting) -> Vector3:
	if position.distance_to(threat.position) >= b.reach:
		return Vector3.ZERO
	return _run_from(_predict(threat, b.look_ahead))


## The point on the circle is a function of time, so every tick rate sees the same one.
func wander(b: FeelParams.BehaviourParams, key: int, time: float) -> Vector3:
	var phase := time * b.wander_rate + Random.unit(key, 0)
	var bearing := 360.0 * Random.noise(key + 1, phase / 8.0) + 90.0 * Random.noise(key + 2, phase)
	var offset := forward * b.wander_distance + Maths.heading(bearing) * b.wander_radius
	return Maths.unit_or(offset) * max_speed - velocity


## `beyond` is how much of the path is left after the carrot.
func follow_path(b: FeelParams.BehaviourParams, carrot: Vector3, beyond: float) -> Vector3:
	var offset := carrot - position
	return Maths.unit_or(offset) * _braking_speed(b.weight, offset.length() + beyond) - velocity


func follow_chain(b: FeelParams.BehaviourParams, ahead: FeelSighting) -> Vector3:
	return arrive(b, ahead.position - Maths.unit_or(ahead.position - position, forward) * b.gap)


func formation(
	b: FeelParams.BehaviourParams, leader: FeelSighting, yaw: float, slot: int, slots: int
) -> Vector3:
	var offset := _slot_offset(b, slot, slots) + Vector3(b.offset_right, 0.0, b.offset_back)
	return arrive(b, leader.position + Maths.turned(offset, yaw), leader.velocity)


func interpose(b: FeelParams.BehaviourParams, first: FeelSighting, second: FeelSighting) -> Vector3:
	var middle := FeelSighting.new(
		(first.position + second.position) / 2.0, (first.velocity + second.velocity) / 2.0
	)
	return arrive(b, _predict(middle, b.look_ahead))


func hide(b: FeelParams.BehaviourParams, threat: FeelSighting, level: FeelSurroundings) -> Vector3:
	var best := Vector3.ZERO
	var nearest := b.reach
	for cover: FeelSurroundings.ObstacleDisc in level.obstacles:
		var behind := Maths.unit_or(cover.center - threat.position, forward)
		var place := cover.center + behind * (cover.radius + me.radius + b.gap)
		if place.distance_to(position) < nearest and _is_beside(cover):
			best = place
			nearest = place.distance_to(position)
	if nearest < b.reach:
		return arrive(b, best)
	var exposed := position.distance_to(threat.position) < b.reach
	return _run_from(threat.position) if exposed else -velocity


func avoid_obstacles(b: FeelParams.BehaviourParams, level: FeelSurroundings) -> Vector3:
	var reach := _reach(b)
	var right := Maths.right_of(forward)
	var swerve := Vector3.ZERO
	var nearest := reach
	for obstacle: FeelSurroundings.ObstacleDisc in level.obstacles:
		var ahead := forward.dot(obstacle.center - position)
		var aside := right.dot(obstacle.center - position)
		var clearance := obstacle.radius + me.radius + b.gap
		if ahead <= 0.0 or absf(aside) >= clearance or not _is_beside(obstacle):
			continue
		var room := maxf(0.0, ahead - sqrt(clearance * clearance - aside * aside))
		if room < nearest:
			nearest = room
			var overlap := minf(1.0, (clearance - absf(aside)) / me.radius)
			swerve = (-right if aside > 0.0 else right) * (overlap * (1.0 - room / reach))
	# Twice the top speed is the most that seek can want, so at equal weights an urgent swerve wins.
	return swerve * (2.0 * max_speed)


func avoid_walls(b: FeelParams.BehaviourParams, level: FeelSurroundings) -> Vector3:
	var ahead := forward * _reach(b)
	var aside := Maths.right_of(ahead) * 0.4
	var felt := _felt(level, [ahead, ahead * 0.6 - aside, ahead * 0.6 + aside])
	var pinned := _out_from_walls(level)
	var push := felt + pinned
	# A wall met head-on would only brake the agent, so it is sent along the wall as well.
	var along := Maths.right_of(Maths.unit_or(push))
	var head_on := maxf(0.0, -felt.dot(forward)) + pinned.length()
	return (push + (along if along.dot(forward) > 0.0 else -along) * head_on) * max_speed


func contain(b: FeelParams.BehaviourParams, center: Vector3, radius: float) -> Vector3:
	var outside := center.distance_to(position + velocity * b.look_ahead) - radius
	return seek(center) * clampf(outside / _reach(b), 0.0, 1.0)


func separation(b: FeelParams.BehaviourParams, neighbours: Array[FeelSighting]) -> Vector3:
	var push := Vector3.ZERO
	for other: FeelSighting in neighbours:
		var away := position - other.position
		var distance := away.length()
		if distance < b.reach:
			away = away / distance if distance > 1e-9 else _away_from(other)
			push += away * (1.0 - distance / b.reach)
	return push * max_speed


func alignment(b: FeelParams.BehaviourParams, neighbours: Array[FeelSighting]) -> Vector3:
	var flow := Vector3.ZERO
	for other: FeelSighting in neighbours:
		if position.distance_to(other.position) < b.reach:
			flow += other.velocity
	return flow if flow == Vector3.ZERO else Maths.unit_or(flow) * max_speed - velocity


func cohesion(b: FeelParams.BehaviourParams, neighbours: Array[FeelSighting]) -> Vector3:
	var sum := Vector3.ZERO
	var count := 0
	for other: FeelSighting in neighbours:
		if position.distance_to(other.position) < b.reach:
			sum += other.position - position
			count += 1
	return sum * (max_speed / b.reach / count) if count > 0 else sum


func avoid_agents(b: FeelParams.BehaviourParams, neighbours: Array[FeelSighting]) -> Vector3:
	var push := Vector3.ZERO
	for other: FeelSighting in neighbours:
		# If both keep their velocities, they are closest after `time`, with the other at `miss`.
		var offset := other.position - position
		var closing := velocity - other.velocity
		var time := maxf(0.0, offset.dot(closing) / maxf(closing.length_squared(), 1e-9))
		var miss := offset - closing * time
		var clearance := me.radius + other.radius + b.gap
		if offset.length() >= b.reach or time > b.look_ahead or miss.length() >= clearance:
			continue
		var away := -miss.normalized()
		if miss.length() <= 1e-5:
			# On a dead collision course both step to their right.
			away = Maths.unit_or(Maths.right_of(closing), _away_from(other))
		var urgency := 1.0 - time / b.look_ahead if time > 0.0 else 1.0
		push += away * ((1.0 - miss.length() / clearance) * urgency)
	return push * (2.0 * max_speed)


## False for what it stands on, and for what is on another floor.
func _is_beside(obstacle: FeelSurroundings.ObstacleDisc) -> bool:
	var ceiling := me.height + FeelSighting.STOREY_HEIGHT
	return obstacle.top > me.height + me.radius and obstacle.bottom < ceiling


func _felt(level: FeelSurroundings, feelers: Array) -> Vector3:
	var push := Vector3.ZERO
	for feeler: Vector3 in feelers:
		push += level.feel(Maths.at_height(position, me.height + 1.5 * me.radius), feeler)
	return push


## Feelers shrink with speed, and lie along a wall that it is pressed to. So it feels all round.
func _out_from_walls(level: FeelSurroundings) -> Vector3:
	if velocity.length() >= max_speed / 2.0:
		return Vector3.ZERO
	var ahead := forward * (2.0 * me.radius)
	var out := _felt(level, [ahead, Maths.right_of(ahead), -ahead, -Maths.right_of(ahead)])
	return Maths.limited(out * 2.0, 1.0) * (1.0 - velocity.length() / (max_speed / 2.0))


func _run_from(point: Vector3) -> Vector3:
	return Maths.unit_or(position - point, forward) * max_speed - velocity


## Where `other` will be when this agent could meet it.
func _predict(other: FeelSighting, look_ahead: float) -> Vector3:
	var offset := other.position - position
	var closing := max_speed - other.velocity.dot(Maths.unit_or(offset))
	var time := offset.length() / closing if offset.length() < closing * look_ahead else look_ahead
	return other.position + other.velocity * time


## Solves distance = speed T + speed^2 / (2 a), where T damps the last of the approach critically.
func _braking_speed(weight: float, distance: float) -> float:
	var kept := sqrt(1.0 - clampf(_gain * weight, 1e-9, 1.0))
	var reaction := _max_acceleration * _dt * (1.0 + kept) / (1.0 - kept)
	var speed := sqrt(reaction * reaction + 2.0 * _max_acceleration * distance) - reaction
	return minf(max_speed, speed)


func _slot_offset(b: FeelParams.BehaviourParams, slot: int, slots: int) -> Vector3:
	var rank := floorf(slot / 2.0) + 1.0
	var side := 1.0 if slot % 2 == 0 else -1.0
	match b.formation:
		"wedge":
			return Vector3(side, 0.0, 1.0) * (rank * b.gap * sqrt(0.5))
		"line":
			return Vector3(side * rank * b.gap, 0.0, 0.0)
		"column":
			return Vector3(0.0, 0.0, (slot + 1) * b.gap)
	return Maths.heading(360.0 * slot / slots) * (b.gap / (2.0 * sin(PI / maxf(slots, 6.0))))


## How far past its own edge the agent gets while it looks ahead.
func _reach(b: FeelParams.BehaviourParams) -> float:
	return me.radius + velocity.length() * b.look_ahead


## Two agents on one spot have no direction between them, so their numbers pick one.
func _away_from(other: FeelSighting) -> Vector3:
	if position.distance_to(other.position) > 1e-9:
		return (position - other.position).normalized()
	if me.id < other.id:
		return Maths.heading(360.0 * Random.unit(me.id + 1, other.id + 1))
	return -Maths.heading(360.0 * Random.unit(other.id + 1, me.id + 1))
