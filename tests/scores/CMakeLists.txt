set(sources
    export_test.cpp
    import_test.cpp
    keep_test.cpp
    queries_test.cpp
    store_test.cpp
    text_format_test.cpp)
if(NOT WIN32)
    list(APPEND sources faults_posix_test.cpp)
endif()
gamehost_add_test(scores SOURCES ${sources} LIBRARIES host_scores)
