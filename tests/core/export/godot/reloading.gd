extends Node
## Walks forward while preset.json is damaged and then replaced, and prints the speed after each.

const Backend := preload("res://addons/feelbench/engine/backend.gd")
const FeelCharacter := preload("res://addons/feelbench/character.gd")
const FeelCrowd := preload("res://addons/feelbench/crowd.gd")

var _tick := 0


func _physics_process(_delta: float) -> void:
	_tick += 1
	Input.action_press("feel_forward")
	match _tick:
		10:
			_report("at first")
			_replace_preset(Backend.read_text("res://next.json").left(200))
		20:
			_report("after half a file")
			_replace_preset(Backend.read_text("res://next.json"))
		30:
			_report("after the whole file")
			get_tree().quit()


func _replace_preset(text: String) -> void:
	if Backend.write_text("res://preset.json", text):
		OS.delay_msec(300)


func _report(moment: String) -> void:
	var player := get_tree().current_scene.get_node("Player") as FeelCharacter
	var crowd := get_tree().current_scene.get_node("Crowd") as FeelCrowd
	print("%s: %.2f m/s, %d agents" % [moment, player.velocity.length(), crowd.agents.size()])
