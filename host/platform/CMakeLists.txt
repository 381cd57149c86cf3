gamehost_add_module(platform whole_file.cpp)
target_link_libraries(host_platform PUBLIC Threads::Threads)

# What only the runner needs. It is a library of its own so that neither program links the other's.
gamehost_add_module(platform_runner)
target_link_libraries(host_platform_runner PRIVATE Boost::headers ${CMAKE_DL_LIBS})
target_compile_definitions(host_platform_runner PRIVATE BOOST_DLL_USE_STD_FS)

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(posix)
endif()
