// What AddressSanitizer asks of the runner, which has no environment to take options from.
#include <sys/prctl.h>

/// A game that runs out of memory should meet what it meets in any other build.
extern "C" const char* __asan_default_options() {
    return "allocator_may_return_null=1";
}

/// The search for leaks traces the process, which the sandbox does not allow.
extern "C" int __lsan_is_turned_off() {
    return prctl(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0);
}
