target_sources(host_platform PRIVATE
    environment.cpp
    file.cpp
    interrupts.cpp
    streams.cpp)
