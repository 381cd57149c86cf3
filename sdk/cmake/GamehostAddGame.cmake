# gamehost_add_game(<name> <source>...)
# Builds <name>.so, or <name>.dll, from C or C++ sources.
function(gamehost_add_game name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE gamehost::sdk)
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        CXX_STANDARD 20
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # A missing symbol should fail the build, and not the player's game.
        target_link_options(${name} PRIVATE "LINKER:-z,defs")
    endif()
endfunction()
