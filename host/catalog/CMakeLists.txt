gamehost_add_module(catalog
    cache.cpp
    catalog.cpp
    loader.cpp
    search_path.cpp)
target_link_libraries(host_catalog PUBLIC host_runner)
