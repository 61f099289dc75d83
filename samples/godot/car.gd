# A plain car that faces +z, as Camber's markers do. Each tyre grips as the surface under it says.
extends VehicleBody

const ENGINE_FORCE = 4000.0
const BRAKE_IMPULSE = 20.0
const STEERING_LOCK = 0.5 # Radians.
const ASPHALT_FRICTION = 2.0

onready var wheels = [$FrontLeft, $FrontRight, $RearLeft, $RearRight]


# Each is from -1 to 1: brake or reverse to full throttle, and right to left.
func drive(pedal: float, turn: float) -> void:
	var braking = pedal < 0.0 and speed() > 1.0
	engine_force = 0.0 if braking else pedal * ENGINE_FORCE / wheels.size()
	brake = -pedal * BRAKE_IMPULSE if braking else 0.0
	steering = turn * STEERING_LOCK


# m/s forward.
func speed() -> float:
	return linear_velocity.dot(global_transform.basis.z)


func _physics_process(_delta: float) -> void:
	var space = get_world().direct_space_state
	for wheel in wheels:
		var hub = wheel.global_transform.origin
		var hit = space.intersect_ray(hub, hub - global_transform.basis.y, [self])
		if hit and hit.collider.has_meta("grip"):
			wheel.wheel_friction_slip = ASPHALT_FRICTION * hit.collider.get_meta("grip")
