# Builds the third-party libraries for Windows and installs them in the usual layout, so that the
# project finds them as it finds Debian's. SOURCES is the folder of unpacked source packages.
cmake_minimum_required(VERSION 3.25)
project(gamehost_windows_dependencies LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
# Higher levels take twice as long to compile, for a difference that no player could feel.
add_compile_options(-O1 -w)

# Headers that are the same for every system are linked one by one: the rest of /usr/include would
# hide MinGW's own.
file(MAKE_DIRECTORY "${CMAKE_INSTALL_PREFIX}/include")
foreach(library boost nlohmann)
    file(CREATE_LINK /usr/include/${library} "${CMAKE_INSTALL_PREFIX}/include/${library}" SYMBOLIC)
endforeach()
install(DIRECTORY /usr/share/cmake/nlohmann_json DESTINATION share/cmake)

add_library(sqlite3 STATIC "${SOURCES}/sqlite3/sqlite3.c")
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_ENABLE_MATH_FUNCTIONS)
install(TARGETS sqlite3)
install(FILES "${SOURCES}/sqlite3/sqlite3.h" TYPE INCLUDE)

file(GLOB program_options_sources "${SOURCES}/boost/libs/program_options/src/*.cpp")
add_library(boost_program_options STATIC ${program_options_sources})
target_include_directories(boost_program_options SYSTEM PRIVATE "${CMAKE_INSTALL_PREFIX}/include")
set_target_properties(boost_program_options PROPERTIES UNITY_BUILD ON)

# What find_package(Boost) reads. Its version is that of the headers.
add_library(boost_headers INTERFACE)
set_target_properties(boost_headers PROPERTIES EXPORT_NAME headers)
set_target_properties(boost_program_options PROPERTIES EXPORT_NAME program_options)
install(TARGETS boost_headers boost_program_options EXPORT Boost INCLUDES DESTINATION include)
install(EXPORT Boost NAMESPACE Boost:: FILE BoostTargets.cmake DESTINATION lib/cmake/Boost)
file(CONFIGURE OUTPUT BoostConfig.cmake @ONLY
     CONTENT [[include("${CMAKE_CURRENT_LIST_DIR}/BoostTargets.cmake")]])
file(STRINGS /usr/include/boost/version.hpp boost_version REGEX "^#define BOOST_LIB_VERSION")
string(REGEX REPLACE ".*\"([0-9]+)_([0-9]+).*" "\\1.\\2" boost_version "${boost_version}")
include(CMakePackageConfigHelpers)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION ${boost_version}
                                 COMPATIBILITY AnyNewerVersion)
install(FILES "${CMAKE_BINARY_DIR}/BoostConfig.cmake" "${CMAKE_BINARY_DIR}/BoostConfigVersion.cmake"
        DESTINATION lib/cmake/Boost)

set(FMT_INSTALL ON)
set(FMT_OS OFF)
add_subdirectory("${SOURCES}/fmtlib" fmt)

add_subdirectory("${SOURCES}/utf8proc" utf8proc)
# Its own .pc file would have our programs export its functions.
file(CONFIGURE OUTPUT libutf8proc.pc @ONLY CONTENT [[
Name: libutf8proc
Description: UTF-8 processing
Version: 2
Libs: -L"@CMAKE_INSTALL_PREFIX@/lib" -lutf8proc
Cflags: -I"@CMAKE_INSTALL_PREFIX@/include" -DUTF8PROC_STATIC
]])
install(CODE "file(COPY_FILE [[${CMAKE_BINARY_DIR}/libutf8proc.pc]]
                             [[${CMAKE_INSTALL_PREFIX}/lib/pkgconfig/libutf8proc.pc]])")
