# What makes a build quicker and leaves its result the same: ccache, precompiled headers and mold.

find_program(GAMEHOST_CCACHE ccache)
if(GAMEHOST_CCACHE)
    # With these settings, ccache takes precompiled headers, and checkouts share its results.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${GAMEHOST_CCACHE}")
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

# The tests are many programs, which mold links in a fraction of the time. Nothing that is
# installed is linked with it.
find_program(GAMEHOST_MOLD mold)

set(GAMEHOST_STANDARD_HEADERS
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <stop_token> <string> <thread> <variant> <vector>)

# gamehost_let_ccache_keep_headers(<target>)
# Clang would otherwise refuse a precompiled header that ccache has kept from an earlier build.
function(gamehost_let_ccache_keep_headers target)
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# gamehost_precompile(<name> HEADERS <header>... LIBRARIES <target>...)
# Precompiles the standard headers and HEADERS once, for targets that reuse them from <name>.
function(gamehost_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LIBRARIES")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
    target_precompile_headers(${name} PRIVATE ${GAMEHOST_STANDARD_HEADERS} ${arg_HEADERS})
    gamehost_let_ccache_keep_headers(${name})
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()
