camber_benchmark(physics_benchmark SOURCES bullet_car.cpp main.cpp LIBRARIES Camber::driving_scenes)
