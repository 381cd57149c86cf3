gamehost_add_test(e2e
    SOURCES
        scores_test.cpp
        shared_folder_test.cpp
    NEEDS gamehost)
