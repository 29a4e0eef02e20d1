class_name FeelAgent
extends "engine/walker.gd"
## One steered agent. A FeelCrowd makes these and tells them what to do.

const Decision := preload("core/decision.gd")
const Scene := preload("core/scene.gd")
const Sighting := preload("core/sighting.gd")
const Troop := preload("core/troop.gd")

var group: Params.Group
var yaw := 0.0

## The player's controller, sized and paced for this group.
var _controller: Params
var _stick := Hands.new()
var _path_progress := -1.0


func join(its_group: Params.Group, controller: Params) -> void:
	group = its_group
	_controller = controller
	fit(controller.body, false)


func start_at(feet: Vector3, facing: float) -> void:
	yaw = facing
	place(_controller.body, feet, facing)


func as_sighting(id: int) -> Sighting:
	var sighting := Sighting.new(global_position, velocity, yaw)
	sighting.radius = group.radius
	sighting.id = id
	return sighting


## Steers and moves for one tick, as `member` of `troop`.
func steer(scene: Scene, troop: Troop, member: int) -> Decision:
	var driven := group.mover == "character"
	# A controller has its own lag. Steering from the velocity that it reached would apply it twice.
	var from := wanted_velocity if driven else Maths.flat(velocity)
	var decision := Decision.new(scene, troop, member, from, _path_progress)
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
func _glide(decision: Decision, dt: float) -> void:
	var across := Vector3.ZERO if decision.skipped else decision.velocity * dt
	var rising := 0.0
	ride(platform_carry())
	if ground != null:
		walk(across)
	else:
		rising = maxf(velocity.y - _controller.jump.gravity * dt, -_controller.jump.max_fall_speed)
		fly(Maths.at_height(across, (velocity.y + rising) / 2.0 * dt))
	velocity = decision.velocity if decision.skipped else along_walls(decision.velocity)
	velocity.y = rising if ground == null else 0.0
	remember_ground()
