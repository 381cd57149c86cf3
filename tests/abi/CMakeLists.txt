# add_released_code(<name> <source>)
# A release's game, which exports <name>_game, for the tests that wrap or link it.
function(add_released_code name source)
    add_library(${name}_code OBJECT ${source})
    target_compile_definitions(${name}_code PRIVATE gamehost_game=${name}_game)
    # Frozen code cannot follow a linter's advice.
    set_target_properties(${name}_code PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                  EXPORT_COMPILE_COMMANDS OFF)
endfunction()

add_released_code(corridor v1/game.c)
add_released_code(stones v1.1/game.c)
gamehost_add_game(corridor v1/game.c)
set_target_properties(corridor PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

gamehost_add_game(corridor-shorter shorter.c "$<TARGET_OBJECTS:corridor_code>")
gamehost_add_game(corridor-longer longer.c "$<TARGET_OBJECTS:corridor_code>")

# Every constant of each release's headers, as an assertion about the current ones.
file(GLOB_RECURSE released_headers CONFIGURE_DEPENDS v*/*.h)
foreach(header IN LISTS released_headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "GH_[A-Z_]+ = [0-9]+" found "${text}")
    list(APPEND constants ${found})
endforeach()
list(TRANSFORM constants REPLACE "(.*) = (.*)" "RELEASED_CONSTANT(\\1, \\2)")
list(JOIN constants "\n" constants)
file(CONFIGURE OUTPUT released_constants.inc CONTENT "${constants}\n")

gamehost_add_test(abi
    SOURCES abi_test.cpp additions_test.cpp
            "$<TARGET_OBJECTS:corridor_code>" "$<TARGET_OBJECTS:stones_code>"
    LIBRARIES gamehost::sdk
    NEEDS gamehost corridor corridor-shorter corridor-longer)
target_include_directories(abi_test PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# For the linters. The tests below compile it.
add_library(header_alone OBJECT EXCLUDE_FROM_ALL header.c)
target_link_libraries(header_alone PRIVATE gamehost::sdk)

if(CMAKE_CROSSCOMPILING)
    return()
endif()
foreach(compiler gcc clang)
    foreach(standard c99 c++17 c++20)
        string(REGEX REPLACE "[0-9]+" "" language ${standard})
        add_test(NAME abi.TheHeaderCompiles/${compiler}/${standard}
            COMMAND ${compiler} -x ${language} -std=${standard} -fsyntax-only
                    -Wall -Wextra -Wpedantic -Wconversion -Wundef -Werror
                    "-I${PROJECT_SOURCE_DIR}/sdk/include" "${CMAKE_CURRENT_SOURCE_DIR}/header.c")
    endforeach()
endforeach()
