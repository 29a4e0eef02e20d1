extends Node3D
## A game with bodies of its own, on the preset "plain", that uses the addon as the manual says.

const PLAYER := preload("res://addons/feelbench/player.tscn")
const SPEED := 5.0
const RADIUS := 0.35

var _checked := 0
var _failed := 0
var _scene: Node3D
var _floor: Node3D
var _hero: FeelCharacter


func _ready() -> void:
	for trial: Callable in [
		_every_shape_is_solid, _bodies_change, _two_players_ride, _pushes_and_is_seen,
		_is_commanded, _is_tuned, _reads_keys, _rolls_back, _is_smooth_and_animated,
		_refuses_wrong_input, _ignores_what_it_carries, _rides_a_conveyor,
		_keeps_on_under_a_new_parent
	]:
		_scene = Node3D.new()
		add_child(_scene)
		_floor = _body(StaticBody3D.new(), WorldBoundaryShape3D.new(), Vector3.ZERO)
		_hero = _player(Vector3.ZERO)
		await trial.call()
		_scene.queue_free()
		await _play(0.05)
	print("checked %d, and %d failed" % [_checked, _failed])
	get_tree().quit(_failed)


func _near(what: String, got: float, wanted: float, slack: float = 1e-3) -> void:
	_checked += 1
	if not absf(got - wanted) <= slack:
		_failed += 1
		print("FAILED %s: %f is not %f" % [what, got, wanted])


func _holds(what: String, truth: bool) -> void:
	_near(what, float(truth), 1.0)


func _play(seconds: float) -> void:
	for _tick: int in roundi(seconds * Engine.physics_ticks_per_second):
		await FeelWorld.of(self).stepped
	await get_tree().process_frame


func _player(feet: Vector3, keys: bool = false) -> FeelCharacter:
	var player: FeelCharacter = PLAYER.instantiate()
	player.position = feet
	player.get_node("Model").set("path", "")
	if not keys:
		player.get_node("Controls").process_mode = Node.PROCESS_MODE_DISABLED
	_scene.add_child(player)
	return player


func _body(body: CollisionObject3D, shape: Shape3D, place: Vector3) -> CollisionObject3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = place
	_scene.add_child(body)
	return body


func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


func _every_shape_is_solid() -> void:
	var cube := BoxMesh.new()
	var field := HeightMapShape3D.new()
	field.map_data = [0.5, 0.5, 0.5, 0.5]
	var ball := SphereMesh.new()
	var dense := ConvexPolygonShape3D.new()
	dense.points = ball.get_faces()
	var tops := {
		_box(Vector3.ONE): 0.5, SphereShape3D.new(): 0.5, CapsuleShape3D.new(): 1.0, field: 0.5,
		CylinderShape3D.new(): 1.0, cube.create_convex_shape(): 0.5,
		cube.create_trimesh_shape(): 0.5, dense: 0.5
	}
	var solids := {}
	for shape: Shape3D in tops:
		var body := _body(StaticBody3D.new(), shape, Vector3(0.0, 3.0, 9.0 * solids.size()))
		body.scale = Vector3.ONE * 2.0
		solids[body] = 3.0 + 2.0 * tops[shape]
	var csg := CSGBox3D.new()
	csg.use_collision = true
	csg.position = Vector3(9.0, 3.0, 0.0)
	solids[csg] = 3.5
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [_box(Vector3.ONE * 2.0), Transform3D()])
	grid.cell_center_x = false
	grid.cell_center_z = false
	grid.set_cell_item(Vector3i(0, 1, 0), 0)
	grid.position.x = -9.0
	solids[grid] = 4.0
	_scene.add_child(csg)
	_scene.add_child(grid)
	for solid: Node3D in solids:
		_hero.teleport(solid.position * Vector3(1.0, 0.0, 1.0) + Vector3.UP * (solids[solid] + 0.3))
		await _play(0.3)
		_near("standing on solid %d" % solid.get_index(), _hero.position.y, solids[solid], 0.03)
		_holds("its contact", _hero.get_contacts().back()["body"] == solid)


func _bodies_change() -> void:
	var shape := _box(Vector3(6.0, 2.0, 2.0))
	var wall := _body(StaticBody3D.new(), shape, Vector3(0.0, 1.0, -3.0))
	_hero.input.move_y = 1.0
	await _play(0.5)
	_near("at a wall", _hero.position.z, -2.0 + RADIUS, 0.02)
	shape.size.z = 1.0
	await _play(0.3)
	_near("at a thinner wall", _hero.position.z, -2.5 + RADIUS, 0.02)
	wall.position.z = -4.0
	await _play(0.3)
	_near("at a moved wall", _hero.position.z, -3.5 + RADIUS, 0.02)
	wall.get_child(0).set("disabled", true)
	_body(StaticBody3D.new(), shape, Vector3(0.0, 1.0, -5.0)).collision_layer = 2
	_body(StaticBody3D.new(), shape, Vector3(0.0, 1.0, -6.0)).queue_free()
	await _play(1.0)
	_near("past a disabled wall, another layer and a freed one", _hero.velocity.z, -SPEED)


func _two_players_ride() -> void:
	var lift := _body(AnimatableBody3D.new(), _box(Vector3(8.0, 0.2, 8.0)), Vector3.UP)
	_hero.position = Vector3(-1.0, 1.1, 0.0)
	var second := _player(Vector3(1.0, 1.1, 0.0))
	await _play(0.1)
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(lift, "position", Vector3(0.0, 2.0, -3.0), 0.5)
	await _play(0.7)
	_near("the first rode", _hero.position.distance_to(Vector3(-1.0, 2.1, -3.0)), 0.0, 0.02)
	_near("the second rode", second.position.distance_to(Vector3(1.0, 2.1, -3.0)), 0.0, 0.02)


func _pushes_and_is_seen() -> void:
	var crate := _body(RigidBody3D.new(), _box(Vector3.ONE), Vector3(0.0, 0.5, -2.0))
	var area := _body(Area3D.new(), _box(Vector3.ONE), Vector3(0.0, 1.0, -1.0)) as Area3D
	var seen: Array[Node] = []
	area.body_entered.connect(seen.append)
	_hero.input.move_y = 1.0
	await _play(1.5)
	_holds("it pushed the crate", crate.position.z < -3.0 and _hero.position.z > crate.position.z)
	_holds("an area saw it", _hero in seen)


func _is_commanded() -> void:
	var heard: Array[String] = []
	_hero.state_changed.connect(heard.append)
	_hero.landed.connect(heard.append.bind("landed"))
	await _play(0.1)
	_hero.launch(Vector3.UP * 10.0)
	await _play(0.5)
	_near("the top of a launch", _hero.position.y, 10.0 * 10.0 / 2.0 / 20.0, 0.02)
	await _play(1.0)
	_holds("signals %s" % [heard], heard == ["idle", "jump", "fall", "landed", "land", "idle"])
	_hero.impulse(Vector3.RIGHT * 6.0)
	await _play(0.2)
	_holds("knocked back", _hero.position.x > 0.3)
	_hero.teleport(Vector3(20.0, 0.0, 20.0), PI / 2.0)
	var eye := (_hero.get_node("Camera") as FeelCamera).eye
	_holds("the camera came too", eye.x > 23.0 and absf(eye.z - 20.0) < 1e-3)
	var enemy := _body(Area3D.new(), SphereShape3D.new(), Vector3(15.0, 0.0, 20.0))
	enemy.add_to_group(&"feel_targets")
	_hero.set_parameter("lock_on.enabled", true)
	_hero.input.buttons["lock"] = true
	await _play(0.1)
	var camera := _hero.get_node("Camera") as FeelCamera
	_holds("it locks on, and shakes", camera.locked_on == enemy and camera.shake(0.01))
	_near("the game's tick rate", Engine.physics_ticks_per_second, 60.0)


func _write_preset(path: String, speed: float) -> void:
	var json: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://preset.json"))
	json["move"]["walk_speed"] = speed
	json["modifiers"] = [{"name": "Mud", "when": "volume:mud", "set": {"move.walk_speed": 1}}]
	json["modifiers"][0].merge({"blend_in": 0, "blend_out": 0})
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(json))


func _expect_speed(what: String, speed: float) -> void:
	await _play(0.2)
	_near(what, _hero.velocity.length(), speed)


func _is_tuned() -> void:
	_hero.input.move_y = 1.0
	_write_preset("res://other.json", 3.0)
	_hero.preset_path = "res://other.json"
	await _expect_speed("another preset", 3.0)
	_write_preset("res://other.json", 4.0)
	OS.delay_msec(300)
	await _expect_speed("a live reload", 4.0)
	_hero.hold_modifier("Mud")
	await _expect_speed("a modifier", 1.0)
	_hero.hold_modifier("Mud", false)
	_hero.set_parameter("move.walk_speed", 2)
	await _expect_speed("a parameter", 2.0)
	var mud := FeelVolume.new()
	mud.volume_name = "mud"
	mud.size = Vector3.ONE * 30.0
	_scene.add_child(mud)
	await _expect_speed("a volume", 1.0)
	_hero.input_enabled = false
	await _expect_speed("input off", 0.0)


func _press_w(down: bool) -> void:
	var key := InputEventKey.new()
	key.physical_keycode = KEY_W
	key.pressed = down
	Input.parse_input_event(key)


func _reads_keys() -> void:
	_hero = _player(Vector3.ZERO, true)
	_press_w(true)
	await _expect_speed("a key", SPEED)
	_hero.get_node("Controls").process_mode = Node.PROCESS_MODE_DISABLED
	await _expect_speed("disabled controls", 0.0)
	_press_w(false)


func _rolls_back() -> void:
	var crowd := FeelCrowd.new()
	var json := {"format": "feelbench-preset", "version": 1, "agents": [{"count": 2}]}
	FileAccess.open("res://crowd.json", FileAccess.WRITE).store_string(JSON.stringify(json))
	crowd.preset_path = "res://crowd.json"
	crowd.target = Vector3(9.0, 0.0, 9.0)
	_scene.add_child(crowd)
	crowd.add_agent(0, Vector3(-5.0, 0.0, 0.0))
	_hero.input.move_x = 0.7
	_hero.input.buttons["jump"] = true
	await _play(0.2)
	var saved := _hero.world.save()
	var ends := []
	for _again: int in 2:
		_hero.world.restore(saved)
		for _tick: int in 60:
			_hero.world.step(1.0 / 60.0)
		ends.append([_hero.position, crowd.agents[2].position])
	_holds("the same again", ends[0] == ends[1] and ends[0][0].x > 3.0 and ends[0][1].x > -4.0)


func _is_smooth_and_animated() -> void:
	Engine.physics_ticks_per_second = 25
	var model := FeelModel.new()
	_hero.add_child(model)
	var skeleton: Skeleton3D = model.find_children("*", "Skeleton3D", true, false)[0]
	_hero.input.move_y = 1.0
	await _play(0.4)
	var worst := 0.0
	var swing := 0.0
	for _frame: int in 20:
		var before := model.global_position.z
		var bones := range(skeleton.get_bone_count()).map(skeleton.get_bone_pose_rotation)
		await get_tree().process_frame
		worst = maxf(worst, absf(before - model.global_position.z - SPEED / 60.0))
		for bone: int in bones.size():
			swing = maxf(swing, bones[bone].angle_to(skeleton.get_bone_pose_rotation(bone)))
	_near("the worst step between frames", worst, 0.0, 0.005)
	_holds("bones swing, by %f a frame" % swing, swing > 0.05 and swing < 1.0)
	Engine.physics_ticks_per_second = 60


func _refuses_wrong_input() -> void:
	_hero.input.move_x = NAN
	_hero.input.buttons["jmup"] = true
	await _play(0.02)
	_hero.input = FeelInput.new()
	_hero.preset_path = "res://absent.json"
	_holds("the preset stays", _hero.preset_path == "res://preset.json")
	_holds("an impulse", not _hero.impulse(Vector3.INF))
	_holds("a key", not _hero.set_parameter("jump.sped", 1.0))
	_holds("a state", not _hero.restore(PackedByteArray([1, 2, 3])))
	await _play(0.1)
	_near("it has not moved", _hero.position.length(), 0.0, 0.02)


func _ignores_what_it_carries() -> void:
	var sword := _body(AnimatableBody3D.new(), BoxShape3D.new(), Vector3(0.3, 1.0, 0.0))
	sword.reparent(_hero)
	await _play(0.3)
	_near("the way that its sword pushed it", _hero.position.length(), 0.0)
	_holds("a vector is no speed", not _hero.set_parameter("jump.speed", Vector3.ONE))
	_hero.position.x = -12.0
	var saved := _hero.save()
	_hero.teleport(Vector3.ZERO)
	_hero.restore(saved)
	_near("a place that was set just before a save", _hero.position.x, -12.0)


func _rides_a_conveyor() -> void:
	await _play(0.1)
	for speed: float in [2.0, -3.0, 0.0]:
		_floor.set("constant_linear_velocity", Vector3.RIGHT * speed)
		await _play(0.1)
		var before := _hero.position.x
		await _play(0.5)
		_near("the way on a conveyor", _hero.position.x - before, speed * 0.5, 0.06)
		_near("the speed on it", _hero.velocity.x, speed)


func _keeps_on_under_a_new_parent() -> void:
	var twin := _player(Vector3.ZERO)
	for player: FeelCharacter in [_hero, twin]:
		player.set_parameter("move.walk_speed", 2)
		(player.get_node("Camera") as FeelCamera).point(1.0, -0.5)
		player.input.move_y = 1.0
		player.launch(Vector3.UP * 10.0)
	await _play(0.2)
	var holder := Node3D.new()
	holder.position = Vector3(3.0, 4.0, 5.0)
	_scene.add_child(holder)
	_hero.reparent(holder)
	await _play(1.0)
	_holds("it went somewhere", twin.position.length() > 1.0)
	_near("from its twin", _hero.global_position.distance_to(twin.position), 0.0)
	var eye := (twin.get_node("Camera") as FeelCamera).eye
	var camera: FeelCamera = _hero.get_node("Camera")
	_near("from its twin's camera", camera.eye.distance_to(eye), 0.0)
	var view := SubViewport.new()
	view.own_world_3d = true
	_scene.add_child(view)
	_hero.reparent(view)
	await _play(0.2)
	_holds("it falls in another world", _hero.world != twin.world and _hero.velocity.y < -1.0)
