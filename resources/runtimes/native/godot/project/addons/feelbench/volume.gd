class_name FeelVolume
extends Node3D
## A box that stops nothing, and changes what a character does inside it. A modifier's
## "volume:NAME" refers to it by `volume_name`. It is read when it enters the tree.

const FeelWorld := preload("world.gd")

enum Kind { ZONE, WATER, LADDER, PAD, GOAL }

@export var kind := Kind.ZONE
@export var volume_name := ""
@export var size := Vector3.ONE
## The velocity that a pad gives, in the world.
@export var launch := Vector3.ZERO

var _kernel: FeelKernel
var _id := 0


func _ready() -> void:
	_kernel = FeelWorld.of(self).kernel
	var turn := global_basis.get_rotation_quaternion()
	var scaled := size * global_basis.get_scale().abs()
	_id = _kernel.volume_create(kind, volume_name, global_position, turn, scaled, launch)


func _exit_tree() -> void:
	if _id != 0:
		_kernel.remove(_id)
	request_ready()
