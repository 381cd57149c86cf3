gamehost_add_test(safety
    SOURCES
        faults_test.cpp
        libraries_test.cpp
        output_test.cpp
        processes_test.cpp
        sandbox_test.cpp
        ticks_test.cpp
        verdicts_test.cpp
    LIBRARIES nlohmann_json::nlohmann_json
    NEEDS gamehost fixtures)
