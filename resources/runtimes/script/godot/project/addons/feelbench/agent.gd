class_name FeelAgent
extends "engine/walker.gd"
## One steered agent. A FeelCrowd makes these and tells them what to do.

const FeelDecision := preload("core/decision.gd")
const FeelScene := preload("core/scene.gd")
const FeelSighting := preload("core/sighting.gd")
const FeelTroop := preload("core/troop.gd")

var group: FeelParams.GroupParams
var yaw := 0.0

## The player's controller, sized and paced for this group.
var _controller: FeelParams
var _stick := FeelHands.new()
var _path_progress := -1.0


func join(its_group: FeelParams.GroupParams, controller: FeelParams) -> void:
	group = its_group
	_controller = controller
	fit(controller.body, false)


func start_at(feet: Vector3, facing: float) -> void:
	yaw = facing
	place(_controller.body, feet, facing)


func as_sighting(id: int) -> FeelSighting:
	var sighting := FeelSighting.new(global_position, velocity, yaw)
	sighting.radius = group.radius
	sighting.id = id
	return sighting


## Steers and moves for one tick, as `member` of `troop`.
func steer(scene: FeelScene, troop: FeelTroop, member: int) -> FeelDecision:
	var driven := group.mover == "character"
	# A controller has its own lag. Steering from the velocity that it reached would apply it twice.
	var from := wanted_velocity if driven else Maths.flat(velocity)
	var decision := FeelDecision.new(scene, troop, member, from, _path_progress)
	_path_progress = decision.path_progress
	if driven:
		_stick.move = Vector2.ZERO
		if not decision.skipped and group.max_speed > 0.0:
			_stick.move = Vector2(decision.velocity.x, -decision.velocity.z) / group.max_speed
		drive(_controller, _stick, 0.0, scene.dt)
	else:
		_glide(decision, scene.dt)
	if not decision.skipped:
		var going := decision.velocity if driven else Maths.flat(velocity)
		yaw = troop.steered_yaw(yaw, going, scene.dt)
	face(yaw)
	return decision


## Moves at the steered velocity, which then loses what solids blocked.
func _glide(decision: FeelDecision, dt: float) -> void:
	var across := Vector3.ZERO if decision.skipped else decision.velocity * dt
	var rising := 0.0
	ride(platform_carry())
	if not depenetrate():
		velocity = Vector3.ZERO
		remember_ground()
		return
	if ground != null:
		walk(across)
	else:
		rising = maxf(velocity.y - _controller.jump.gravity * dt, -_controller.jump.max_fall_speed)
		fly(Maths.at_height(across, (velocity.y + rising) / 2.0 * dt))
	velocity = decision.velocity if decision.skipped else along_walls(decision.velocity)
	velocity.y = rising if ground == null else 0.0
	remember_ground()
