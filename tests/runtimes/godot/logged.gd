extends CharacterBody3D
## An ordinary controller that faces +X, played for two seconds while feel_log.gd logs it.

var _tick := 0


func _init() -> void:
	rotation.y = -PI / 2.0
	var logger: Node = preload("feel_log.gd").new()
	logger.set("folder", "res://")
	add_child(logger)


func _physics_process(_delta: float) -> void:
	_tick += 1
	if _tick == 10:
		Input.action_press("ui_up")
	elif _tick == 70:
		Input.action_release("ui_up")
		Input.action_press("ui_right")
	elif _tick == 120:
		get_tree().quit()
	var stick := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	velocity = basis * Vector3(stick.x, 0.0, stick.y) * 3.5
	move_and_slide()
