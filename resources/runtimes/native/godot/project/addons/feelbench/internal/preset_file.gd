extends RefCounted
## A preset in the kernel, read from a file.

const CHECK_MILLISECONDS := 250

## 0 until one has loaded.
var id := 0
var text := ""

var _kernel: FeelKernel
var _path := ""
var _seen := ""
var _next_check := 0
## What the game has set. It outlasts a reload of the same file.
var _settings := {}


func _init(kernel: FeelKernel) -> void:
	_kernel = kernel


## A file with a fault is reported and changes nothing, so a game survives a half-finished edit.
func open(path: String) -> bool:
	var latest := _read(path)
	if path == _path:
		_seen = latest
	var loaded: int = _kernel.preset_load(latest)
	if loaded == 0:
		var cause: String = _kernel.message() if latest != "" else "it is missing or empty"
		push_error("%s was not loaded: %s" % [path, cause])
		return false
	if _kernel.message() != "":
		push_warning("%s: %s" % [path, _kernel.message()])
	if path != _path:
		_settings.clear()
	close()
	id = loaded
	text = latest
	_seen = latest
	_path = path
	for key: String in _settings:
		set_value(key, _settings[key])
	return true


## Returns whether the file had changed, and has loaded.
func reload() -> bool:
	if id == 0 or Time.get_ticks_msec() < _next_check:
		return false
	_next_check = Time.get_ticks_msec() + CHECK_MILLISECONDS
	return _read(_path) != _seen and open(_path)


func close() -> void:
	if id != 0:
		_kernel.remove(id)
	id = 0


func set_value(key: String, value: Variant) -> bool:
	var is_text := value is String or value is StringName
	if not (is_text or value is float or value is int or value is bool):
		push_error("%s: expected a number, a flag or a name, but it is %s" % [key, value])
		return false
	var method := "preset_set_text" if is_text else "preset_set_number"
	var done: bool = _kernel.call(method, id, key, value)
	if done:
		_settings[key] = value
	return done


func number(key: String) -> float:
	return _kernel.preset_get_number(id, key)[0]


func _read(path: String) -> String:
	return FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
