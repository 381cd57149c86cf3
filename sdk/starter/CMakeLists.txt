cmake_minimum_required(VERSION 3.25)
project(gold-rush LANGUAGES CXX)

# Debug information lets a debugger stop in the game. Use -DCMAKE_BUILD_TYPE=Release to share it.
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Debug)
endif()

# The hint is where gamehost was when this project was made. Elsewhere, CMake finds a gamehost that
# is on PATH, or under -DCMAKE_PREFIX_PATH=DIR.
find_package(gamehost 1.1 REQUIRED HINTS "/usr/local")

gamehost_add_game(game game.cpp)
gamehost_precompile_sdk(game)
# The $<...> keeps Visual Studio and Xcode from adding a folder for each configuration.
set_target_properties(game PROPERTIES
    OUTPUT_NAME gold-rush
    LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
install(TARGETS game DESTINATION .)

enable_testing()
gamehost_add_game_test(game_test game test.cpp)
