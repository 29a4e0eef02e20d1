extends RefCounted
## All that agents can see. It does not change while they steer, so they can do so in any order.

const FeelSighting := preload("sighting.gd")
const FeelSurroundings := preload("surroundings.gd")
const FeelTroop := preload("troop.gd")

var troops: Array[FeelTroop] = []
var level: FeelSurroundings
var player: FeelSighting
var point := Vector3.ZERO
var cursor := Vector3.ZERO
var camera_yaw := 0.0
var time := 0.0
var dt := 0.0
