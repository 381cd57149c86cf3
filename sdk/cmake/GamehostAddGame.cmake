# gamehost_add_game(<name> <source>...)
# Builds <name>.so, or <name>.dll, from C or C++ sources.
function(gamehost_add_game name)
    add_library(${name} MODULE ${ARGN})
    gamehost_use_sdk(${name})
    set_target_properties(${name} PROPERTIES
        PREFIX ""
        C_VISIBILITY_PRESET hidden
        CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # A missing symbol should fail the build, and not the player's game.
        target_link_options(${name} PRIVATE "LINKER:-z,defs")
        # CMake quotes a $ in a link option wrongly, and the game works without this one.
        set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
        if(NOT exports MATCHES "[$]")
            target_link_options(${name} PRIVATE -Xlinker "--version-script=${exports}")
        endif()
    elseif(MINGW)
        # Players do not have the compiler's runtime DLLs.
        target_link_options(${name} PRIVATE -static)
    endif()
endfunction()

# gamehost_precompile_sdk(<game>)
# Compiles the C++ layer of the SDK once, so that the game builds sooner after an edit. Each of its
# C++ files then begins with gamehost.hpp, so a macro that must come before the standard headers
# belongs in target_compile_definitions(). That is why a game has to ask for this.
function(gamehost_precompile_sdk game)
    target_sources(${game} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/precompiled.cpp")
    target_precompile_headers(${game} PRIVATE
        "$<$<COMPILE_LANGUAGE:CXX>:<gamehost/bridge/precompiled.hpp$<ANGLE-R>>")
endfunction()

# gamehost_add_game_test(<name> <game> <source>...)
# Builds a program that has the game's code inside it, for gamehost::Harness, and adds it to CTest.
function(gamehost_add_game_test name game)
    add_executable(${name} ${ARGN} "$<TARGET_OBJECTS:${game}>")
    gamehost_use_sdk(${name})
    if(MINGW)
        target_link_options(${name} PRIVATE -static)
    endif()
    add_test(NAME ${name} COMMAND ${name})
endfunction()

function(gamehost_use_sdk target)
    target_link_libraries(${target} PRIVATE gamehost::sdk)
    # A project that is all in C has no C++ compiler to ask this of.
    if(CMAKE_CXX_COMPILER_LOADED)
        target_compile_features(${target} PRIVATE cxx_std_20)
    endif()
endfunction()
