pkg_check_modules(uriparser REQUIRED IMPORTED_TARGET liburiparser)

gamehost_add_module(web_http connection.cpp listener.cpp message.cpp url.cpp web_socket.cpp)
target_link_libraries(host_web_http
    PUBLIC host_core nlohmann_json::nlohmann_json
    PRIVATE host_platform_network Boost::headers PkgConfig::uriparser Threads::Threads)
