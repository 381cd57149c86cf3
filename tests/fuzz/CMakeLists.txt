option(GAMEHOST_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)

add_custom_target(fuzzers)

# gamehost_add_fuzzer(<name> <library>)
# Other builds compile <name>_fuzz.cpp too, so that it cannot fall behind the code that it tests.
function(gamehost_add_fuzzer name library)
    if(GAMEHOST_FUZZ)
        add_executable(${name}_fuzz ${name}_fuzz.cpp)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}_fuzz OBJECT ${name}_fuzz.cpp)
    endif()
    target_include_directories(${name}_fuzz PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name}_fuzz PRIVATE ${library})
    add_dependencies(fuzzers ${name}_fuzz)
endfunction()

gamehost_add_fuzzer(library host_runner)
gamehost_add_fuzzer(messages host_runner)
gamehost_add_fuzzer(recording host_recording)
gamehost_add_fuzzer(scores host_scores)

gamehost_add_fuzzer(sokoban host_core)
set(sokoban_folder "${PROJECT_SOURCE_DIR}/plugins/sokoban")
target_sources(sokoban_fuzz PRIVATE "${sokoban_folder}/pack.cpp" "${sokoban_folder}/warehouse.cpp")
target_include_directories(sokoban_fuzz PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
