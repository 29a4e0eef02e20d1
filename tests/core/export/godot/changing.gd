extends Node
## Swaps the preset, disables the controls with a key down, and respawns. Prints what came of each.

const Backend := preload("res://addons/feelbench/engine/backend.gd")
const FeelCharacter := preload("res://addons/feelbench/character.gd")
const FeelParams := preload("res://addons/feelbench/core/params.gd")

var _tick := 0
var _modes := "modes:"


func _physics_process(_delta: float) -> void:
	var player := get_tree().current_scene.get_node("Player") as FeelCharacter
	_tick += 1
	match _tick:
		5:
			Input.action_press("feel_forward")
			player.preset.path = "res://next.json"
		10:
			print("another path: %.2f m/s" % player.velocity.length())
			player.get_node("Controls").set_physics_process(false)
		15:
			print("disabled controls: %.2f m/s" % player.velocity.length())
			player.hands.jump = true
		20:
			player.hands.jump = false
			player.respawn()
			print(_modes)
			_try_choices()
			get_tree().quit()


func _ready() -> void:
	var player := get_node("/root/Demo/Player") as FeelCharacter
	player.mode_changed.connect(_note_mode)


func _note_mode(mode: String) -> void:
	_modes += " " + mode


## The addon's own table must be the one that the exporter goes by.
func _try_choices() -> void:
	var coverage := Backend.parse_json_object(Backend.read_text("res://coverage.json"))
	var choices: Dictionary = coverage["choices"]
	var wrong := ""
	for key: String in choices:
		var own: String = FeelParams.CHOICES.get(key.replace(".N.", "."), "")
		if str(Array(own.split(" "))) != str(choices[key]):
			wrong += " " + key
	print("choices:%s is wrong" % (wrong if wrong != "" else " none"))
	print(FeelParams.new().read({"format": "feelbench-preset", "camera": {"rig": "orbti"}}))
