camber_benchmark(editor_benchmark SOURCES editor_benchmark.cpp LIBRARIES Camber::editor_app Qt6::Test)
