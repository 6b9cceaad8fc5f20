include("${CMAKE_CURRENT_LIST_DIR}/spvetTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SpvetValidate.cmake")
