gamehost_add_test(catalog
    SOURCES catalog_test.cpp
    LIBRARIES host_catalog
    NEEDS gamehost-runner fixtures)
