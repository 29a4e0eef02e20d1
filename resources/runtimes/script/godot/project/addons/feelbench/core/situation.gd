extends RefCounted
## What a character knows of its surroundings as a tick begins.

var grounded := false
## Grounded, or what the ground ray says if the preset has one.
var can_jump := false
var crouched := false
var look_yaw := 0.0
## The upward speed that a jump inherits.
var platform_rise := 0.0
