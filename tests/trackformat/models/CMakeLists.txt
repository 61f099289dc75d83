camber_test(models_tests
    SOURCES assets_test.cpp gltf_test.cpp obj_test.cpp picture_test.cpp
    LIBRARIES Camber::smoother Qt6::Core nlohmann_json::nlohmann_json)
