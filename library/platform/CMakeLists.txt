# Every call to the operating system that standard C++ has no word for. The core makes none.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(spvet_platform STATIC ${sources})
target_link_libraries(spvet_platform PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(spvet_platform PUBLIC ${PROJECT_SOURCE_DIR})
