camber_benchmark(imports_benchmark SOURCES imports_benchmark.cpp LIBRARIES Camber::smoother)
