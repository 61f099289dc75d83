# A .glb from `smoother --to godot`: its scene, its markers and its racing line.
extends Spatial

const PATH = "res://track.glb"

var pole: Transform
var gates = [] # Of {place: Transform, left: m, right: m}, from the start line.
var line = [] # Of {position: Vector3, speed: m/s}
var closed: bool


func _init() -> void:
	var scene = load(PATH).instance()
	add_child(scene)
	_show_vertex_colours(scene.find_node("scenery"))
	# Godot 3 drops a node's extras, and the dots of its name.
	for node in _read_document().nodes:
		var extras = node.get("extras", {})
		var imported_name = node.name.trim_suffix("-col").replace(".", "")
		if node.name == "grid.0":
			pole = scene.find_node(imported_name).transform
		elif node.name.begins_with("gate."):
			gates.append({place = scene.find_node(imported_name).transform, left = extras.left, right = extras.right})
		elif node.name == "racing-line":
			closed = extras.closed
			for point in extras.points:
				line.append({position = Vector3(point[0], point[1], point[2]), speed = point[3]})
		elif extras.has("grip"):
			scene.find_node(imported_name).get_child(0).set_meta("grip", extras.grip)


# Whether a move passes forward through a gate.
func crosses(gate: Dictionary, from: Vector3, to: Vector3) -> bool:
	var before = gate.place.xform_inv(from)
	var after = gate.place.xform_inv(to)
	return before.z < 0.0 and after.z >= 0.0 and after.x < gate.left and -after.x < gate.right


# The objects are painted by them, and Godot 3 imports its materials with them turned off.
func _show_vertex_colours(scenery: Node) -> void:
	for object in scenery.get_children() if scenery else []:
		for surface in object.mesh.get_surface_count():
			object.mesh.surface_get_material(surface).vertex_color_use_as_albedo = true


# A .glb starts with 12 bytes, and then the length, the type and the text of its JSON.
func _read_document() -> Dictionary:
	var file = File.new()
	file.open(PATH, File.READ)
	file.seek(12)
	var length = file.get_32()
	file.seek(20)
	return parse_json(file.get_buffer(length).get_string_from_utf8())
