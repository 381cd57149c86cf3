target_sources(host_platform PRIVATE
    child.cpp
    encoding.cpp
    environment.cpp
    file.cpp
    interrupts.cpp
    kernel_features.cpp
    library_copy.cpp
    memory.cpp
    path.cpp
    serving.cpp
    streams.cpp
    terminal_guard.cpp)

target_sources(host_platform_runner PRIVATE
    confine.cpp
    landlock.cpp
    library.cpp
    parent.cpp
    seccomp.cpp)

pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET GLOBAL libseccomp)
target_link_libraries(host_platform_runner PRIVATE host_platform PkgConfig::seccomp)

if(GAMEHOST_BUILD_SERVER)
    gamehost_add_module(platform_network network.cpp)
endif()

# Nothing refers to the hooks, so a static library would leave them out.
add_library(host_sanitizer_hooks OBJECT sanitizer_hooks.cpp)
if(GAMEHOST_SANITIZE)
    target_sources(host_platform_runner INTERFACE "$<TARGET_OBJECTS:host_sanitizer_hooks>")
endif()
