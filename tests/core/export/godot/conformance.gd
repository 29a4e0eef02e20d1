extends Node
## Replays vectors.json through the addon's pure code, and prints each answer that differs.

const Backend := preload("res://addons/feelbench/engine/backend.gd")
const FeelDecision := preload("res://addons/feelbench/core/decision.gd")
const FeelFraming := preload("res://addons/feelbench/core/framing.gd")
const FeelHands := preload("res://addons/feelbench/core/hands.gd")
const FeelModes := preload("res://addons/feelbench/core/modes.gd")
const FeelMotion := preload("res://addons/feelbench/core/motion.gd")
const FeelParams := preload("res://addons/feelbench/core/params.gd")
const FeelScene := preload("res://addons/feelbench/core/scene.gd")
const FeelSighting := preload("res://addons/feelbench/core/sighting.gd")
const FeelSituation := preload("res://addons/feelbench/core/situation.gd")
const FeelSubject := preload("res://addons/feelbench/core/subject.gd")
const FeelTroop := preload("res://addons/feelbench/core/troop.gd")
const Maths := preload("res://addons/feelbench/core/maths.gd")
const Wall := preload("wall.gd")

## Vectors have 32 bits here. Angles are in degrees, so they get more room.
const TOLERANCE := 0.001
const ANGLE_TOLERANCE := 0.05

var _place := ""
var _checked := 0
var _failed := {}


func _ready() -> void:
	var vectors := Backend.parse_json_object(Backend.read_text("res://vectors.json"))
	var defaults := FeelParams.new()
	defaults.agents.append(FeelParams.GroupParams.new())
	var given := _params_of(vectors["defaults"])
	_place = "defaults"
	_check_defaults(defaults, given, vectors["defaults"])
	for suite: String in ["motion", "camera", "steering"]:
		for number: int in len(vectors[suite]):
			_place = "%s case %d" % [suite, number]
			var case: Dictionary = vectors[suite][number]
			call("_play_" + suite, case, _params_of(case["preset"]))
	print("checked ", _checked, " answers, and ", _failed.size(), " cases failed")
	get_tree().quit()


func _params_of(json: Dictionary) -> FeelParams:
	var params := FeelParams.new()
	_check({"fault": ""}, {"fault": params.read(json)})
	return params


func _check_defaults(own: Object, given: Object, json: Dictionary) -> void:
	for key: String in json:
		var field: String = FeelParams.RENAMED.get(key, key)
		if own.get(field) is Object:
			_check_defaults(own.get(field), given.get(field), json[key])
		elif own.get(field) is Array and key != "path":
			_check_defaults(own.get(field)[0], given.get(field)[0], json[key][0])
		elif key != "path":
			_check({key: given.get(field)}, {key: own.get(field)})


func _play_motion(case: Dictionary, p: FeelParams) -> void:
	var motion := FeelMotion.new(case["yaw"])
	var mode := "idle"
	var mode_time := 0.0
	for tick: Dictionary in case["ticks"]:
		var hands := FeelHands.new()
		var situation := FeelSituation.new()
		_fill(hands, tick["input"])
		_fill(situation, tick["situation"])
		var intent := motion.plan(p, hands, situation, 1.0 / p.tick_rate)
		if tick["collision"]["grounded"]:
			motion.jump.vertical_speed = 0.0
		motion.absorb_push(Maths.from_list(tick["collision"]["push"]))

		var facts := FeelModes.ModeFacts.new()
		_fill(facts, tick["collision"])
		facts.on_steep_slope = tick["collision"]["steep"]
		facts.crouched = situation.crouched
		facts.running = hands.run
		facts.speed = Maths.flat(intent.velocity).length()
		facts.dashing = motion.dash.active and facts.speed > 0.0
		facts.forward_speed = intent.velocity.dot(Maths.heading(motion.yaw.value))
		if p.move.controls == "camera_relative":
			facts.forward_speed = facts.speed
		facts.vertical_speed = motion.jump.vertical_speed
		var next := FeelModes.next(mode, mode_time + 1.0 / p.tick_rate, facts)
		mode_time = mode_time + 1.0 / p.tick_rate if next == mode else 0.0
		mode = next
		_check(tick["expect"], {"yaw": motion.yaw.value, "mode": mode}, intent)


func _play_camera(case: Dictionary, p: FeelParams) -> void:
	var wall := Wall.new()
	var subject := FeelSubject.new()
	_fill(wall, case["start"]["wall"])
	_fill(subject, case["start"]["subject"])
	var framing := FeelFraming.new(p.camera, subject, wall)
	_check(case["start"]["expect"], {}, framing.view)
	for tick: Dictionary in case["ticks"]:
		var hands := FeelHands.new()
		p.camera.rig = tick.get("rig", p.camera.rig)
		_fill(hands, tick)
		_fill(wall, tick["wall"])
		_fill(subject, tick["subject"])
		framing.rig.look.steer(p.camera, hands.look, hands.zoom, 1.0 / p.tick_rate)
		var forward := framing.forward_yaw(p.camera)
		framing.step(p.camera, subject, 1.0 / p.tick_rate)
		_check(tick["expect"], {"forward_yaw": forward}, framing.view)


func _play_steering(case: Dictionary, p: FeelParams) -> void:
	var scene := FeelScene.new()
	scene.level = Wall.new()
	scene.player = _sighting_of(case["player"], case["player"]["radius"], -1)
	scene.dt = 1.0 / p.tick_rate
	_fill(scene, case)
	_fill(scene.level, case["wall"])
	for post: Dictionary in case["obstacles"]:
		var center := Maths.from_list(post["center"])
		var disc := Wall.ObstacleDisc.new(center, post["radius"])
		_fill(disc, post)
		scene.level.obstacles.append(disc)
	var id := 0
	for index: int in p.agents.size():
		var troop := FeelTroop.new(p, index, FeelSighting.new(Vector3.ZERO))
		scene.troops.append(troop)
		for agent: Dictionary in case["groups"][index]:
			troop.add(_sighting_of(agent, troop.params.radius, id))
			id += 1
	for troop: FeelTroop in scene.troops:
		for member: int in troop.members.size():
			var agent: Dictionary = case["groups"][troop.index][member]
			var from := Maths.from_list(agent["velocity"])
			var decision := FeelDecision.new(scene, troop, member, from, agent["path_progress"])
			var yaw := troop.steered_yaw(agent["yaw"], decision.velocity, scene.dt)
			_check(agent["expect"], {"yaw": yaw, "scatter": troop.scatter_offset(member)}, decision)


func _sighting_of(json: Dictionary, radius: float, id: int) -> FeelSighting:
	var sighting := FeelSighting.new(Vector3.ZERO)
	_fill(sighting, json)
	sighting.radius = radius
	sighting.id = id
	return sighting


## Sets the plain fields that `json` names.
func _fill(object: Object, json: Dictionary) -> void:
	for key: String in json:
		match typeof(object.get(key)):
			TYPE_VECTOR2:
				object.set(key, Vector2(json[key][0], json[key][1]))
			TYPE_VECTOR3:
				object.set(key, Maths.from_list(json[key]))
			TYPE_BOOL, TYPE_FLOAT:
				object.set(key, json[key])


## Each answer is looked for in `answers`, and then among the fields of `source`.
func _check(expected: Dictionary, answers: Dictionary, source: Object = null) -> void:
	for key: String in expected:
		_checked += 1
		if not answers.has(key):
			answers[key] = source.get(key)
		var same := str(answers[key]) == str(expected[key])
		if expected[key] is Array:
			same = Maths.from_list(expected[key]).distance_to(answers[key]) < TOLERANCE
		elif key.ends_with("yaw") or key == "pitch":
			same = absf(Maths.wrap_degrees(expected[key] - answers[key])) < ANGLE_TOLERANCE
		elif expected[key] is float:
			same = absf(expected[key] - answers[key]) < TOLERANCE
		if not same and not _failed.has(_place):
			_failed[_place] = true
			print(_place, ": ", key, " is ", answers[key], ", and core has ", expected[key])
