extends RefCounted
## The character's state machine.

const LANDING_SECONDS := 0.15
const RESTING_SPEED := 0.1


## All that it looks at, taken after the body has moved.
class ModeFacts:
	var landed := false
	var grounded := false
	var on_steep_slope := false
	var crouched := false
	var dashing := false
	var running := false
	var speed := 0.0
	var forward_speed := 0.0
	var vertical_speed := 0.0


## The state after one that has lasted `seconds`.
static func next(mode: String, seconds: float, facts: ModeFacts) -> String:
	if facts.dashing:
		return "dash"
	if not facts.grounded:
		if facts.vertical_speed > 0.0:
			return "jump"
		return "slide" if facts.on_steep_slope else "fall"
	if facts.crouched:
		return "crouch"
	if facts.landed or (mode == "land" and seconds < LANDING_SECONDS - 1e-9):
		return "land"
	if facts.speed < RESTING_SPEED:
		return "idle"
	if facts.forward_speed < -facts.speed / 2.0:
		return "back"
	return "run" if facts.running else "walk"
