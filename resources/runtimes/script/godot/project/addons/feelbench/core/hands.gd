extends RefCounted
## What the player's hands do during one tick.

## From -1 to 1; right and forward are positive.
var move := Vector2.ZERO
## Mouse counts a second; right and down are positive.
var look := Vector2.ZERO
## Wheel notches a second; inward is positive.
var zoom := 0.0
var jump := false
var run := false
var dash := false
var crouch := false
## The point on the ground that agents were sent to.
var target := Vector3.ZERO
## The point on the ground under the mouse.
var cursor := Vector3.ZERO
