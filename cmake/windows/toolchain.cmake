# Cross-compiles for 64-bit Windows with MinGW-w64, against the libraries that scripts/windows built.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)

# Of Debian's two flavours, only "posix" has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# clang-tidy cannot find this compiler's C++ library, unless the compile commands name it.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=include/c++
    OUTPUT_VARIABLE cxx_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${cxx_headers}" "${cxx_headers}/x86_64-w64-mingw32")

# A unity build has more sections than a plain object file can number.
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)
# The compiler's runtime is not part of Windows.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_MODULE_LINKER_FLAGS_INIT -static)

# Nothing of the build machine's may be found but its programs.
cmake_path(SET GAMEHOST_WINDOWS_ROOT NORMALIZE
    "${CMAKE_CURRENT_LIST_DIR}/../../build/windows-dependencies/root")
list(APPEND CMAKE_FIND_ROOT_PATH "${GAMEHOST_WINDOWS_ROOT}")
list(APPEND CMAKE_PREFIX_PATH "${GAMEHOST_WINDOWS_ROOT}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_LIBDIR} "${GAMEHOST_WINDOWS_ROOT}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
