# The manual page and the bash completion are written from the table of commands that the parser
# uses, so neither can drift from the program.
add_executable(describe_commands completion.cpp main.cpp manual.cpp)
target_link_libraries(describe_commands PRIVATE host_cli)
target_precompile_headers(describe_commands REUSE_FROM host_headers)
target_compile_definitions(describe_commands PRIVATE GAMEHOST_VERSION="${PROJECT_VERSION}")

# gamehost_describe(<kind> <template> <file to make, from the prefix>)
function(gamehost_describe kind template file)
    set(template "${CMAKE_CURRENT_SOURCE_DIR}/${template}")
    set(output "${PROJECT_BINARY_DIR}/${file}")
    add_custom_command(OUTPUT "${output}"
        COMMAND describe_commands ${kind} "${template}" "${output}"
        DEPENDS describe_commands "${template}"
        VERBATIM)
    add_custom_target(gamehost_${kind} DEPENDS "${output}")
    # Whoever has built the host can install it.
    add_dependencies(gamehost gamehost_${kind})
    cmake_path(GET file PARENT_PATH folder)
    install(FILES "${output}" DESTINATION "${folder}")
endfunction()

gamehost_describe(manual gamehost.6.in share/man/man6/gamehost.6)
gamehost_describe(completion completion.bash share/bash-completion/completions/gamehost)
