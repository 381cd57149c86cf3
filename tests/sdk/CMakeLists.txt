gamehost_add_test(sdk
    SOURCES
        bridge_test.cpp
        plain_test.cpp
        random_test.cpp
        words_test.cpp
    LIBRARIES gamehost::sdk)
