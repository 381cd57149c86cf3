gamehost_add_test(recording
    SOURCES format_test.cpp history_test.cpp recording_file_test.cpp
    LIBRARIES host_recording)
