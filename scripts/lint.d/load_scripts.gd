extends SceneTree
## Makes Godot 3 parse and type-check every script of the project that it is run in.


func _init() -> void:
	_load_folder("res://")
	print("loaded")
	quit()


func _load_folder(path: String) -> void:
	var folder := Directory.new()
	folder.open(path)
	folder.list_dir_begin(true, true)
	var entry := folder.get_next()
	while entry != "":
		if folder.current_is_dir():
			_load_folder(path.plus_file(entry))
		elif entry.ends_with(".gd"):
			load(path.plus_file(entry))
		entry = folder.get_next()
