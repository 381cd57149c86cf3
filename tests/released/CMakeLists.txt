find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */game.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH release)
    gamehost_add_game(game_${release} ${source})
    if(release VERSION_GREATER_EQUAL 1.1.0)
        gamehost_precompile_sdk(game_${release})
    endif()
    gamehost_add_game_test(released.harness_${release} game_${release} ${release}/game_test.cpp)
    # Old source has to compile, but it may earn a new warning, as for a value that an enum gains.
    target_compile_options(game_${release} PRIVATE -w)
    target_compile_options(released.harness_${release} PRIVATE -w)
    list(APPEND games game_${release})
endforeach()

gamehost_add_test(released
    SOURCES released_test.cpp
    LIBRARIES nlohmann_json::nlohmann_json
    NEEDS gamehost ${games})
target_compile_definitions(released_test PRIVATE GAMES_FOLDER="${CMAKE_CURRENT_BINARY_DIR}"
                                                 HAS_SERVER=$<TARGET_EXISTS:gamehost-server>)
if(TARGET gamehost-server)
    add_dependencies(released_test gamehost-server)
endif()
