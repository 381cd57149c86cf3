gamehost_add_module(platform)
target_link_libraries(host_platform PUBLIC Threads::Threads)

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(posix)
endif()
