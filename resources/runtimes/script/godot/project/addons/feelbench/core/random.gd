extends RefCounted
## Randomness without state: a value depends only on its keys, and matches Feelbench's bit for bit.

const MASK := 0xffffffff


static func key(base: int, part: int) -> int:
	return _scramble((_scramble(base & MASK) + part + 0x9e3779b9) & MASK)


## From 0 up to 1.
static func unit(base: int, draw: int) -> float:
	return key(base, draw) / 4294967296.0


## A smooth curve from -1 to 1 that takes a new random value at each whole `time`.
static func noise(base: int, time: float) -> float:
	var whole := int(floorf(time))
	var part := time - whole
	var eased := part * part * (3.0 - 2.0 * part)
	return 2.0 * lerpf(unit(base, whole), unit(base, whole + 1), eased) - 1.0


static func _scramble(bits: int) -> int:
	bits = ((bits ^ (bits >> 16)) * 0x45d9f3b) & MASK
	bits = ((bits ^ (bits >> 16)) * 0x45d9f3b) & MASK
	return bits ^ (bits >> 16)
