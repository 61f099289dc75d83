# Puts the car on pole and times it through the gates. With --robot it drives one lap by itself, and quits.
extends Spatial

const Track = preload("res://track.gd")
const Robot = preload("res://robot.gd")
const ROBOT_SECONDS_PER_GATE = 300.0

var _track
var _robot
var _gates_passed = 0
var _seconds = 0.0 # Since the start line.
var _last_position: Vector3


func _ready() -> void:
	if not ResourceLoader.exists(Track.PATH):
		printerr("There is no track. Write track.glb here with `smoother --to godot`, and open the project in Godot.")
		set_physics_process(false)
		get_tree().quit(1)
		return
	_track = Track.new()
	add_child(_track)
	_put_on_grid()
	if "--robot" in OS.get_cmdline_args():
		_robot = Robot.new(_track, $Car)


func _physics_process(delta: float) -> void:
	if _robot:
		_robot.drive()
	elif Input.is_action_just_pressed("ui_cancel"):
		_put_on_grid()
	else:
		var lock = 1.0 / (1.0 + 0.15 * abs($Car.speed()))
		$Car.drive(_axis("ui_up", "ui_down"), lock * _axis("ui_left", "ui_right"))
	_seconds += delta
	var position = $Car.global_transform.origin
	if _track.crosses(_track.gates[_gates_passed % _track.gates.size()], _last_position, position):
		_pass_gate()
	_last_position = position
	if _robot and _seconds > ROBOT_SECONDS_PER_GATE * (_gates_passed + 1):
		printerr("The robot is stuck at ", position)
		get_tree().quit(1)


func _put_on_grid() -> void:
	$Car.global_transform = _track.pole.translated(Vector3(0.0, 0.6, 0.0))
	$Car.linear_velocity = Vector3.ZERO
	$Car.angular_velocity = Vector3.ZERO
	_last_position = $Car.global_transform.origin
	_gates_passed = 0


# A lap ends at its first gate, and a stage at its last.
func _pass_gate() -> void:
	_gates_passed += 1
	if _gates_passed == _track.gates.size() + int(_track.closed):
		$Times.text = "Finished in %.1f s" % _seconds
		print($Times.text)
		_gates_passed = int(_track.closed)
		if _robot:
			get_tree().quit()
	if _gates_passed <= 1:
		_seconds = 0.0


func _axis(positive: String, negative: String) -> float:
	return Input.get_action_strength(positive) - Input.get_action_strength(negative)
