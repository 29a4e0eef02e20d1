extends RefCounted
## All that agents can see. It does not change while they steer, so they can do so in any order.

const Sighting := preload("sighting.gd")
const Surroundings := preload("surroundings.gd")
const Troop := preload("troop.gd")

var troops: Array[Troop] = []
var level: Surroundings
var player: Sighting
var point := Vector3.ZERO
var cursor := Vector3.ZERO
var camera_yaw := 0.0
var time := 0.0
var dt := 0.0
