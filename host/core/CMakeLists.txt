pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gamehost_add_module(core
    error.cpp
    folders.cpp
    keys.cpp
    limits.cpp
    nearest.cpp
    options.cpp
    player_name.cpp
    text_decoder.cpp
    timestamp.cpp
    unicode.cpp
    words.cpp)
target_link_libraries(host_core
    PUBLIC gamehost::sdk host_platform fmt::fmt
    PRIVATE PkgConfig::utf8proc)
