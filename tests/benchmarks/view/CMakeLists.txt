camber_benchmark(view_benchmark SOURCES view_benchmark.cpp LIBRARIES Camber::view Camber::smoother)
