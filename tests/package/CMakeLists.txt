if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
endif()

# Each function of the script whose name begins with test_ is a test.
set(script "${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${script}")
file(STRINGS "${script}" cases REGEX "^test_[a-z_]+\\(\\)")
list(TRANSFORM cases REPLACE "^test_([a-z_]+).*" "\\1")
foreach(case IN LISTS cases)
    add_test(NAME package.${case}
             COMMAND "${script}" ${case} "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
    set_tests_properties(package.${case} PROPERTIES LABELS package)
endforeach()
