add_library(gamehost_sdk INTERFACE)
add_library(gamehost::sdk ALIAS gamehost_sdk)
target_include_directories(gamehost_sdk INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")

include(cmake/GamehostAddGame.cmake)
