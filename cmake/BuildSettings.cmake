# How this project's own code is compiled, and where the results go.

option(GAMEHOST_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wformat=2
                    "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    if(CMAKE_UNITY_BUILD)
        # GCC takes each source of a unity build for a header.
        add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>")
    endif()
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # When it optimises, GCC 12 sees an impossible overlap in "text" + std::string.
        add_compile_options("$<$<NOT:$<CONFIG:Debug>>:-Wno-restrict>")
    endif()
endif()
# A newer compiler's new warnings should not keep anyone from playing, so only CI makes them fatal.
if(DEFINED ENV{CI})
    set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
endif()

if(GAMEHOST_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
    # Clang links the sanitizers into programs alone, so a game must be allowed to leave their
    # functions undefined. As a library, this flag comes after the SDK's, which forbids that.
    link_libraries(-Wl,-z,undefs)
endif()

# The build tree has the layout of an installation, so the host finds its parts in one way in both.
set(GAMEHOST_BIN_DIR bin)
set(GAMEHOST_PRIVATE_DIR lib/gamehost)
set(GAMEHOST_GAMES_DIR lib/gamehost/games)
set(GAMEHOST_SHARE_DIR share/gamehost)

# gamehost_add_module(<name> <source>...)
# One of the host's static libraries, named host_<name>. Headers are included as "<name>/file.hpp".
function(gamehost_add_module name)
    add_library(host_${name} STATIC ${ARGN})
    target_include_directories(host_${name} PUBLIC "${PROJECT_SOURCE_DIR}/host")
    # The runner links the platform's libraries, and must not link what the headers need.
    if(NOT name MATCHES "^platform")
        target_precompile_headers(host_${name} REUSE_FROM host_headers)
    endif()
endfunction()
