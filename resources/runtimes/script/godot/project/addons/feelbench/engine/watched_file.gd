extends RefCounted
## Tells when a file has changed. It compares text, since file times are only good to a second.

const Backend := preload("backend.gd")

const INTERVAL_MSEC := 250

var path: String
var text: String

var _next_look := 0


func _init(file: String) -> void:
	path = file
	text = Backend.read_text(path)


## Cheap enough to call on every frame.
func has_changed() -> bool:
	if Time.get_ticks_msec() < _next_look:
		return false
	_next_look = Time.get_ticks_msec() + INTERVAL_MSEC
	var before := text
	text = Backend.read_text(path)
	return text != before
