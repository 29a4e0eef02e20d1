class_name FeelPreset
extends Node
## Reads a preset that Feelbench exported, and reads it again whenever the file changes.

signal reloaded

const Backend := preload("engine/backend.gd")
const FeelParams := preload("core/params.gd")
const FeelWatchedFile := preload("engine/watched_file.gd")

## Set it while the game runs to swap presets.
@export_file("*.json") var path := "res://preset.json": set = _set_path
## Turn this off for a released game.
@export var live_reload := true
## Runs the game's physics at the preset's rate. At any other, per-tick laws feel different.
@export var sets_tick_rate := true

## A reload replaces this object, so read it afresh instead of keeping it.
var params := FeelParams.new()

var _file: FeelWatchedFile


func _enter_tree() -> void:
	_file = FeelWatchedFile.new(path)
	_read()


func _process(_delta: float) -> void:
	if live_reload and _file.has_changed() and _read():
		reloaded.emit()


## Seconds a tick. This is exact, where a physics delta may be rounded to 32 bits.
func tick_length() -> float:
	var rate := float(Engine.physics_ticks_per_second)
	# The engine's rate is a whole number, and the preset's need not be.
	return Engine.time_scale / (params.tick_rate if roundf(params.tick_rate) == rate else rate)


func _set_path(file: String) -> void:
	path = file
	if _file != null:
		_file = FeelWatchedFile.new(path)
		if _read():
			reloaded.emit()


## A file with a fault changes nothing, so a game survives a half-finished edit.
func _read() -> bool:
	var json := Backend.parse_json_object(_file.text)
	var fresh := FeelParams.new()
	var fault := "it is missing, or is not strict JSON" if json.is_empty() else fresh.read(json)
	if fault == "" and not (fresh.tick_rate >= 10.0 and fresh.tick_rate <= 1000.0):
		fault = "tick_rate must be from 10 to 1000"
	if fault != "":
		push_error("%s was not loaded: %s" % [path, fault])
		return false
	params = fresh
	if sets_tick_rate:
		Engine.physics_ticks_per_second = int(roundf(params.tick_rate))
	return true
