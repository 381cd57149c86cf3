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
gamehost_add_module(platform_call_rules call_filter.cpp)
target_link_libraries(host_platform_call_rules PRIVATE PkgConfig::seccomp)
# call_filter.hpp says why there are two ways.
if(CMAKE_CROSSCOMPILING)
    target_link_libraries(host_platform_runner PRIVATE host_platform host_platform_call_rules)
else()
    add_executable(write-call-filter write_call_filter.cpp)
    target_link_libraries(write-call-filter PRIVATE host_platform_call_rules)
    add_custom_command(OUTPUT compiled_call_filter.cpp
                       COMMAND write-call-filter compiled_call_filter.cpp
                       DEPENDS write-call-filter VERBATIM)
    gamehost_add_module(platform_call_filter "${CMAKE_CURRENT_BINARY_DIR}/compiled_call_filter.cpp")
    set_target_properties(host_platform_call_filter PROPERTIES
        EXPORT_COMPILE_COMMANDS OFF
        UNITY_BUILD OFF)
    target_link_libraries(host_platform_runner PRIVATE host_platform host_platform_call_filter)
endif()

if(GAMEHOST_BUILD_SERVER)
    gamehost_add_module(platform_network network.cpp)
endif()

# Nothing refers to the hooks, so a static library would leave them out.
add_library(host_sanitizer_hooks OBJECT sanitizer_hooks.cpp)
if(GAMEHOST_SANITIZE)
    target_sources(host_platform_runner INTERFACE "$<TARGET_OBJECTS:host_sanitizer_hooks>")
endif()
