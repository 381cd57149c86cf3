# Sets `code` to the blocks of a page under docs/ that open with "```LANGUAGE NAME", in order.
function(read_from_page page name)
    set(page "${PROJECT_SOURCE_DIR}/docs/${page}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
    file(READ "${page}" rest)
    set(code "")
    while(rest MATCHES "```[a-z]+ ${name}\n([^`]*)```(.*)")
        string(APPEND code "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
    endwhile()
    set(code "${code}" PARENT_SCOPE)
endfunction()

# Writes those blocks to the file NAME.
function(extract_from_page page name)
    read_from_page(${page} ${name})
    file(GENERATE OUTPUT "${name}" CONTENT "${code}")
endfunction()

# The tutorial's game, with the two changes that give it a solver.
read_from_page(tutorial.md game.cpp)
set(solvable "${code}")
read_from_page(tutorial.md member)
string(REPLACE "    void dig();\n" "    void dig();\n${code}" solvable "${solvable}")
read_from_page(tutorial.md registration)
string(REPLACE "GAMEHOST_GAME(Dig)\n" "${code}" solvable "${solvable}")
file(GENERATE OUTPUT solvable.cpp CONTENT "${solvable}")
gamehost_add_game(solvable_dig "${CMAKE_CURRENT_BINARY_DIR}/solvable.cpp")

extract_from_page(tutorial.md game.cpp)
extract_from_page(tutorial.md test.cpp)
extract_from_page(sdk.md guess.c)
gamehost_add_game(dig "${CMAKE_CURRENT_BINARY_DIR}/game.cpp")
gamehost_add_game_test(sdk_tutorial dig "${CMAKE_CURRENT_BINARY_DIR}/test.cpp")
gamehost_add_game(guess "${CMAKE_CURRENT_BINARY_DIR}/guess.c")
set_target_properties(dig solvable_dig sdk_tutorial guess PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# For the linters. tests/package builds it, as an author would.
set(starter "${PROJECT_SOURCE_DIR}/sdk/starter")
add_library(starter OBJECT EXCLUDE_FROM_ALL "${starter}/game.cpp" "${starter}/test.cpp")
target_link_libraries(starter PRIVATE gamehost::sdk)

gamehost_add_test(sdk
    SOURCES
        bridge_test.cpp
        docs_test.cpp
        key_test.cpp
        levels_test.cpp
        new_test.cpp
        plain_test.cpp
        random_test.cpp
        stepper_test.cpp
        words_test.cpp
    LIBRARIES gamehost::sdk
    NEEDS gamehost dig solvable_dig guess)
