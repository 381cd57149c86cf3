target_sources(host_platform PRIVATE
    child.cpp
    encoding.cpp
    environment.cpp
    file.cpp
    folder.cpp
    interrupts.cpp
    launch.cpp
    library_copy.cpp
    memory.cpp
    path.cpp
    pipe.cpp
    sandbox.cpp
    serving.cpp
    streams.cpp
    win32.cpp)

target_sources(host_platform_runner PRIVATE
    imports.cpp
    library.cpp
    parent.cpp)
target_link_libraries(host_platform_runner PRIVATE host_platform)

# A game gets as deep a stack as it has on Linux.
target_link_options(host_platform_runner INTERFACE "LINKER:--stack,8388608")

# The libraries are linked in, so their notices go with the programs.
if(DEFINED GAMEHOST_WINDOWS_ROOT)
    install(DIRECTORY "${GAMEHOST_WINDOWS_ROOT}/licences" DESTINATION share/doc/gamehost)
endif()
