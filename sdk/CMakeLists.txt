# cmake/gamehost-config.cmake defines the same for a project that finds an installed SDK.
add_library(gamehost_sdk INTERFACE)
add_library(gamehost::sdk ALIAS gamehost_sdk)
target_include_directories(gamehost_sdk INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")

include(cmake/GamehostAddGame.cmake)
