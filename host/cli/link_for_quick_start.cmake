# Loading the shared C++ library takes a sixth of the time to the first frame, so an optimised host
# has it linked in. The window module loads the shared one beside it, which is sound because no
# exception passes between them. The runner keeps the shared one, which games need.
option(GAMEHOST_STATIC_LIBSTDCXX "Link the C++ library into the host, where the system allows" ON)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()
# Of ncurses, the host calls only the part that reads terminfo.
target_link_options(gamehost PRIVATE "LINKER:--as-needed")

if(GAMEHOST_STATIC_LIBSTDCXX AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT GAMEHOST_SANITIZE
   AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=libstdc++.a
                    OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(IS_ABSOLUTE "${archive}")
        target_sources(gamehost PRIVATE linked_fmt.cpp)
        set_source_files_properties(linked_fmt.cpp PROPERTIES
            SKIP_PRECOMPILE_HEADERS ON
            SKIP_UNITY_BUILD_INCLUSION ON)
        target_link_options(gamehost PRIVATE -static-libstdc++ -static-libgcc "LINKER:--gc-sections")
    endif()
endif()
