extends RefCounted
## The character, as the camera sees it.

var feet := Vector3.ZERO
var velocity := Vector3.ZERO
var yaw := 0.0
var radius := 0.35
## Now, crouched or not.
var height := 1.8
## That height over the standing one.
var stature := 1.0
var grounded := true
## Above 0 on the tick that it lands.
var landing_speed := 0.0
## Degrees that tank controls or a turntable turned it this tick. The view goes along.
var turn := 0.0


## The point of the capsule's axis that is nearest to a height.
func on_axis(world_height: float) -> Vector3:
	return feet + Vector3.UP * clampf(world_height - feet.y, radius, maxf(height - radius, radius))
