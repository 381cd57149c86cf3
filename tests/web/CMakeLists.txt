if(NOT GAMEHOST_BUILD_SERVER)
    return()
endif()

find_program(GAMEHOST_NODE node REQUIRED)

# Each file is one test: routes/names.test.js is web.routes.names.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.test.js)
foreach(file IN LISTS files)
    string(REGEX REPLACE "\\.test\\.js$" "" name "web/${file}")
    string(REPLACE "/" "." name "${name}")
    add_test(NAME ${name}
             COMMAND "${GAMEHOST_NODE}" --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "GAMEHOST_BUILD_DIR=${PROJECT_BINARY_DIR}")

    file(STRINGS "${file}" imports_browser REGEX "support/browser\\.js")
    if(imports_browser)
        set_property(TEST ${name} APPEND PROPERTY LABELS browser)
        # A browser is several busy processes.
        set_tests_properties(${name} PROPERTIES PROCESSORS 2)
    endif()
    if(file MATCHES "^package/")
        set_property(TEST ${name} APPEND PROPERTY LABELS package)
    endif()
endforeach()
