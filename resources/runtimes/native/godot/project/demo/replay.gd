extends RefCounted
## Plays an exported tape, whose rows all fall on ticks, and prints the traces.

const FeelCamera := preload("../addons/feelbench/camera.gd")
const FeelCharacter := preload("../addons/feelbench/character.gd")
const FeelCrowd := preload("../addons/feelbench/crowd.gd")

const AXES: Array[String] = [
	"move_x", "move_y", "look_x", "look_y", "look_stick_x", "look_stick_y", "zoom"
]

var _trace := PackedStringArray([
	"time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance"
])
var _agents := PackedStringArray(["time,agent,x,y,z,vx,vy,vz,yaw"])


## Steps the player's world, which must not be stepping itself. `crowd` may be null.
func play(path: String, player: FeelCharacter, crowd: FeelCrowd) -> bool:
	var rows := _read_rows(path)
	if rows.is_empty():
		return false
	var rate := player.get_parameter("tick_rate")
	var tick := 0
	var next := 0
	while true:
		_record(tick / rate, player, crowd)
		while next < rows.size() and rows[next]["time"] <= tick / rate + 1e-6:
			_apply(rows[next], player, crowd)
			next += 1
		if next == rows.size():
			break
		player.world.step(1.0 / rate)
		tick += 1
	print("trace-begin\n%s\ntrace-end" % "\n".join(_trace))
	if _agents.size() > 1:
		print("agents-begin\n%s\nagents-end" % "\n".join(_agents))
	return true


func _read_rows(path: String) -> Array[Dictionary]:
	var lines := FileAccess.get_file_as_string(path).replace("\r", "").split("\n", false)
	var rows: Array[Dictionary] = []
	for line: int in range(1, lines.size()):
		var names := lines[0].split(",")
		var cells := lines[line].split_floats(",")
		if cells.size() != names.size() or names[0] != "time":
			push_error("%s: line %d is not as an export writes it" % [path, line + 1])
			return []
		rows.append({})
		for column: int in names.size():
			rows.back()[names[column]] = cells[column]
	return rows


func _apply(row: Dictionary, player: FeelCharacter, crowd: FeelCrowd) -> void:
	for axis: String in AXES:
		player.input.set(axis, row.get(axis, 0.0))
	for button: String in player.world.button_names:
		player.input.buttons[button] = row.get(button, 0.0) >= 0.5
	if crowd != null:
		crowd.target = Vector3(row.get("target_x", 0.0), 0.0, row.get("target_z", 0.0))
		crowd.cursor = Vector3(row.get("cursor_x", 0.0), 0.0, row.get("cursor_z", 0.0))


func _record(time: float, player: FeelCharacter, crowd: FeelCrowd) -> void:
	var camera := player.cameras[0] as FeelCamera
	var speed := Vector2(player.velocity.x, player.velocity.z).length()
	_trace.append("%.9f,%s,%s,%.6f,%.6f,%d,%s,%s,%.6f,%.6f,%.6f" % [
		time, _cells(player.global_position), _cells(player.velocity), speed,
		player.global_rotation_degrees.y, int(player.grounded), player.state, _cells(camera.eye),
		rad_to_deg(camera.yaw), rad_to_deg(camera.pitch), camera.distance
	])
	for index: int in crowd.agents.size() if crowd != null else 0:
		var agent := crowd.agents[index]
		_agents.append("%.9f,%d,%s,%s,%.6f" % [
			time, index, _cells(agent.global_position), _cells(agent.get_meta(&"velocity")),
			agent.global_rotation_degrees.y
		])


func _cells(v: Vector3) -> String:
	return "%.7f,%.7f,%.7f" % [v.x, v.y, v.z]
