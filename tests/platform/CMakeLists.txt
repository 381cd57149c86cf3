gamehost_add_test(platform SOURCES child_posix_test.cpp file_test.cpp)
