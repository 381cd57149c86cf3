target_sources(host_platform PRIVATE
    child.cpp
    environment.cpp
    file.cpp
    interrupts.cpp
    streams.cpp
    terminal_guard.cpp)

target_sources(host_platform_runner PRIVATE
    library.cpp
    parent.cpp)
