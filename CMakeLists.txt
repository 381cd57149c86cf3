cmake_minimum_required(VERSION 3.25)
project(gamehost VERSION 1.1.0 DESCRIPTION "A host for games that ship as shared libraries"
        LANGUAGES NONE)

option(GAMEHOST_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

add_subdirectory(sdk)
if(NOT PROJECT_IS_TOP_LEVEL)
    # A game's project that fetches this one wants the SDK alone.
    return()
endif()

enable_language(C CXX)
include(CMakeDependentOption)
cmake_dependent_option(GAMEHOST_BUILD_SERVER "Build the server of `gamehost serve`" ON "NOT WIN32" OFF)
include(cmake/BuildSettings.cmake)
include(cmake/BuildSpeed.cmake)
add_subdirectory(host)
add_subdirectory(plugins)
add_subdirectory(examples)
include(cmake/Packaging.cmake)

if(GAMEHOST_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
