# v1/game.c as a library of its own, and under another name for the tests that wrap or link it.
gamehost_add_game(corridor v1/game.c)
add_library(corridor_code OBJECT v1/game.c)
target_compile_definitions(corridor_code PRIVATE gamehost_game=corridor_game)
set_target_properties(corridor_code PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Frozen code cannot follow a linter's advice.
set_target_properties(corridor corridor_code PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

gamehost_add_game(corridor-shorter shorter.c "$<TARGET_OBJECTS:corridor_code>")
gamehost_add_game(corridor-longer longer.c "$<TARGET_OBJECTS:corridor_code>")

# Every constant of the first header, as an assertion about the current one.
file(READ v1/gamehost.h first_header)
string(REGEX MATCHALL "GH_[A-Z_]+ = [0-9]+" constants "${first_header}")
list(TRANSFORM constants REPLACE "(.*) = (.*)" "FIRST_CONSTANT(\\1, \\2)")
list(JOIN constants "\n" constants)
file(CONFIGURE OUTPUT first_constants.inc CONTENT "${constants}\n")

gamehost_add_test(abi
    SOURCES abi_test.cpp "$<TARGET_OBJECTS:corridor_code>"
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
