class_name FeelInput
extends RefCounted
## What a player, an AI or a network asks of a character.

## The stick, from -1 to 1. Right and forward are positive.
var move_x := 0.0
var move_y := 0.0
## Radians. The stick's forward, for a character with no FeelCamera.
var look_yaw := 0.0
## Mouse counts a second. Right and down are positive.
var look_x := 0.0
var look_y := 0.0
## From -1 to 1.
var look_stick_x := 0.0
var look_stick_y := 0.0
## Wheel notches a second. Inward is positive.
var zoom := 0.0
## Whether each is held, by its name: jump, run, dash, crouch, aim, lock, action_1 and so on.
var buttons := {}
