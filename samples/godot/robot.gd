# Follows the racing line. The line's speeds are a racing car's, so this keeps well under them.
extends Reference

const PACE = 0.7
const TOP_SPEED = 30.0 # m/s
const WHEELBASE = 2.6 # m

var _track
var _car
var _nearest = 0


func _init(track, car) -> void:
	_track = track
	_car = car
	for index in track.line.size():
		if _gap_to(index) < _gap_to(_nearest):
			_nearest = index


func drive() -> void:
	while _gap_to(_nearest + 1) < _gap_to(_nearest):
		_nearest += 1
	var ahead = _nearest + 4 + int(0.25 * _car.speed())
	var aim = _car.global_transform.xform_inv(_point(ahead).position)
	var angle = atan2(2.0 * WHEELBASE * aim.x, aim.length_squared())
	var wanted = min(PACE * min(_point(_nearest).speed, _point(ahead).speed), TOP_SPEED)
	_car.drive(clamp(max(wanted, 4.0) - _car.speed(), -1.0, 1.0), clamp(angle / _car.STEERING_LOCK, -1.0, 1.0))


func _point(index: int) -> Dictionary:
	var count = _track.line.size()
	return _track.line[index % count if _track.closed else int(min(index, count - 1))]


func _gap_to(index: int) -> float:
	return _car.global_transform.origin.distance_to(_point(index).position)
