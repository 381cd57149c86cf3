find_package(SQLite3 REQUIRED)

gamehost_add_test(scores
    SOURCES
        claims_test.cpp
        contests_test.cpp
        export_test.cpp
        faults_posix_test.cpp
        import_forms_test.cpp
        import_test.cpp
        keep_test.cpp
        merge_work_test.cpp
        queries_test.cpp
        standings_test.cpp
        store_test.cpp
        table_order_test.cpp
        text_format_test.cpp
    LIBRARIES host_scores SQLite::SQLite3)
