// write-call-filter FILE
// A step of the build, which writes the source of a call_filter() that has nothing to work out.
#include "platform/posix/call_filter.hpp"

#include <cstdio>
#include <cstdlib>
#include <exception>

int main(int argc, char** argv) try {
    const std::vector<sock_filter> program = host::platform::posix::call_filter();
    if (argc != 2 || std::freopen(argv[1], "w", stdout) == nullptr) {
        return EXIT_FAILURE;
    }
    std::puts("#include \"platform/posix/call_filter.hpp\"");
    std::puts("std::vector<sock_filter> host::platform::posix::call_filter() { return {");
    for (const sock_filter& step : program) {
        std::printf("    {%d, %d, %d, %uU},\n", step.code, step.jt, step.jf, step.k);
    }
    std::puts("}; }");
    return std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}
