gamehost_add_test(core
    SOURCES
        limits_test.cpp
        nearest_test.cpp
        options_test.cpp
        player_name_test.cpp
        text_decoder_test.cpp
        timestamp_test.cpp
        unicode_test.cpp
        words_test.cpp
    LIBRARIES host_core)
