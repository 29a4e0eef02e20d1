extends RefCounted
## A preset's numbers, named as in preset.json, with their defaults.
## Feelbench's docs/parameters.md explains each one.

const FeelSmoothing := preload("smoothing.gd")
const Maths := preload("maths.gd")

## Keys that are the names of built-in functions.
const RENAMED := {"range": "reach", "seed": "random_seed"}
## By key, less its numbers. "law" stands for that of any smoothing.
const CHOICES := {
	"law": "instant fraction rate half_life constant spring",
	"move.controls": "mouse_turn camera_relative tank",
	"move.model": "smoothing acceleration quake unreal",
	"move.integration": "stepped averaged",
	"jump.platform_momentum": "full upward none",
	"jump.integration": "exact move_first fall_first",
	"dash.mode": "off held burst",
	"body.kind": "kinematic rigid",
	"camera.rig": "spring_arm follower orbit first_person fixed",
	"agents.color": "orange sky green yellow blue red pink",
	"agents.mover": "force mass character",
	"agents.target": "point cursor player path group home",
	"agents.combine": "weight priority",
	"agents.behaviours.target": "point cursor player path group home same",
	"agents.behaviours.among": "own_group everyone",
	"agents.behaviours.slowing": "braking linear",
	"agents.behaviours.formation": "wedge line column ring",
	"agents.behaviours.kind": (
		"seek flee arrive pursue evade wander follow_path avoid_obstacles avoid_walls "
		+ "contain separation alignment cohesion follow_chain formation interpose hide "
		+ "avoid_agents"
	),
}


class MoveParams:
	var controls := "mouse_turn"
	var turn_speed := 180.0
	var turn_smoothing := FeelSmoothing.new()
	var along_facing := false
	var walk_speed := 5.0
	var run_speed := 8.0
	var back_scale := 1.0
	var crouch_scale := 1.0
	var model := "smoothing"
	var smoothing := FeelSmoothing.new()
	var separate_stop := false
	var stop_smoothing := FeelSmoothing.new()
	var air_smoothing := FeelSmoothing.new()
	var acceleration := 30.0
	var braking := 40.0
	var turning := 60.0
	var accelerate := 10.0
	var friction := 8.0
	var braking_friction := 2.0
	var stop_speed := 2.54
	var air_speed_cap := 0.762
	var air_control := 0.5
	var integration := "stepped"


class JumpParams:
	var speed := 7.0
	var gravity := 20.0
	var release_gravity := 1.0
	var fall_gravity := 1.0
	var apex_speed := 0.0
	var apex_gravity := 0.5
	var max_fall_speed := 54.0
	var coyote_time := 0.0
	var buffer_time := 0.0
	var air_jumps := 0
	var air_jump_scale := 1.0
	var air_jump_adds_height := false
	var platform_momentum := "full"
	var impulse := false
	var ground_ray := 0.0
	var integration := "exact"


class DashParams:
	var mode := "off"
	var multiplier := 2.0
	var speed := 16.0
	var duration := 0.2
	var cooldown := 0.5
	var hover := true


class BodyParams:
	var kind := "kinematic"
	var radius := 0.35
	var height := 1.8
	var crouch_height := 1.0
	var skin := 0.01
	var step_height := 0.3
	var max_slope := 45.0
	var snap_distance := 0.3
	var rolls_over_edges := false
	var mass := 70.0
	var friction := 0.6

	## A capsule is never shorter than it is wide.
	func capsule_height(crouched: bool) -> float:
		return maxf(minf(crouch_height, height) if crouched else height, 2.0 * radius)


class StickParams:
	var dead_zone := 0.0
	var curve := 1.0
	var ramp_time := 0.0
	var normalize := true


class RigParams:
	var rig := "spring_arm"
	var distance := 4.0
	var pivot_height := 1.5
	var shoulder := 0.0
	var lift := 0.0
	var pitch := 0.0
	var yaw := 0.0
	var blend_time := 0.5
	var tail_height := 0.5
	var tail_smoothing := FeelSmoothing.new("half_life", 0.5)
	var keep_distance := true
	var height := 3.0
	var min_height := 1.0
	var max_height := 10.0
	var height_sensitivity := 0.05
	var eye_smoothing := FeelSmoothing.new()
	var sensitivity := 0.3
	var invert_x := false
	var invert_y := false
	var min_pitch := -80.0
	var max_pitch := 80.0
	var recenter := false
	var recenter_delay := 1.5
	var recenter_smoothing := FeelSmoothing.new("half_life", 0.6)
	var zoom_step := 0.5
	var min_distance := 1.0
	var max_distance := 12.0
	var zoom_smoothing := FeelSmoothing.new()
	var lag := FeelSmoothing.new()
	var vertical_lag := FeelSmoothing.new()
	var max_lag := 3.0
	var hold_height := false
	var rotation_lag := FeelSmoothing.new()
	var crouch_smoothing := FeelSmoothing.new()
	var dead_zone := 0.0
	var look_ahead := 0.0
	var look_ahead_smoothing := FeelSmoothing.new("spring", 0.5)
	var fov := 60.0
	var fov_gain := 0.0
	var fov_smoothing := FeelSmoothing.new("half_life", 0.2)
	var landing_dip := 0.0
	var landing_shake := 0.0
	var landing_time := 0.4
	var collide := true
	var probe_radius := 0.2
	var margin := 0.0
	var guard_pivot := true
	var pull_in := FeelSmoothing.new()
	var push_out := FeelSmoothing.new()
	var fade_distance := 0.0


class BehaviourParams:
	var kind := "arrive"
	var weight := 1.0
	var target := "same"
	var target_group := ""
	var reach := 3.0
	var among := "own_group"
	var look_ahead := 1.0
	var gap := 1.0
	var slowing := "braking"
	var slow_radius := 2.0
	var slow_floor := 0.0
	var wander_distance := 2.0
	var wander_radius := 1.0
	var wander_rate := 1.0
	var formation := "wedge"
	var offset_right := 0.0
	var offset_back := 0.0
	var by_camera := false


class GroupParams:
	var name := "Agents"
	var count := 1
	var radius := 0.3
	var color := "orange"
	var home_right := 0.0
	var home_back := 0.0
	var spacing := 2.0
	var mover := "force"
	var max_speed := 5.0
	var max_acceleration := 10.0
	var response := 0.0
	var mass := 2.0
	var turn_rate := 720.0
	var target := "point"
	var target_group := ""
	var path: Array[Vector3] = []
	var path_loops := true
	var skip_within := 0.0
	var leash := 0.0
	var combine := "weight"
	var behaviours: Array[BehaviourParams] = [BehaviourParams.new()]


var name := ""
var hints := ""
var tick_rate := 60.0
var random_seed := 1
var move := MoveParams.new()
var jump := JumpParams.new()
var dash := DashParams.new()
var body := BodyParams.new()
var stick := StickParams.new()
var camera := RigParams.new()
var agents: Array[GroupParams] = []


## Takes the values of a parsed preset.json. Returns the first fault, or "" if there is none.
func read(json: Dictionary) -> String:
	if str(json.get("format")) != "feelbench-preset":
		return "it is not a Feelbench preset"
	if str(json.get("version")).to_float() > 1.0:
		return "its version is newer than this addon"
	return _read_object(self, json, "")


## Keys that no field claims are skipped: they are the game's own, or for the model.
func _read_object(object: Object, json: Dictionary, prefix: String) -> String:
	for key: String in json:
		var field: String = RENAMED.get(key, key)
		var type := typeof(object.get(field))
		var given := typeof(json[key])
		var fault := ""
		if type == TYPE_NIL or key == "script":
			continue
		if type == TYPE_OBJECT and given == TYPE_DICTIONARY:
			fault = _read_object(object.get(field), json[key], prefix + key + ".")
		elif type == TYPE_ARRAY and given == TYPE_ARRAY:
			fault = _read_list(object.get(field), json[key], prefix + key)
		elif type == TYPE_INT and given == TYPE_FLOAT:
			object.set(field, int(json[key]))
		elif type == given:
			object.set(field, json[key])
			fault = _check_choice(prefix + key, json[key]) if given == TYPE_STRING else ""
		else:
			fault = "%s%s has a value of the wrong type" % [prefix, key]
		if fault != "":
			return fault
	return ""


func _check_choice(key: String, value: String) -> String:
	var general := ""
	for part: String in key.split("."):
		general += "" if part[0] in "0123456789" else "." + part
	general = "law" if key.ends_with(".law") else general.trim_prefix(".")
	var names: String = CHOICES.get(general, "")
	if names == "" or value in Array(names.split(" ")):
		return ""
	return "%s: '%s' is not one of %s" % [key, value, names.replace(" ", ", ")]


func _read_list(list: Array, items: Array, key: String) -> String:
	list.clear()
	for index: int in items.size():
		var place := "%s.%d" % [key, index]
		if key.ends_with("path") and items[index] is Array and len(items[index]) == 2:
			list.append(Maths.from_list(items[index]))
			continue
		if key.ends_with("path") or not items[index] is Dictionary:
			return "%s has a value of the wrong type" % place
		if key == "agents":
			list.append(GroupParams.new())
		else:
			list.append(BehaviourParams.new())
		var fault := _read_object(list[index], items[index], place + ".")
		if fault != "":
			return fault
	return ""
