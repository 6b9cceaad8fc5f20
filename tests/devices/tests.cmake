find_package(nlohmann_json REQUIRED)
add_executable(export_device_cases devices/export_cases.cpp)
target_link_libraries(export_device_cases PRIVATE test_support spvet_input nlohmann_json::nlohmann_json)
target_compile_options(export_device_cases PRIVATE ${spvet_O0})
