#include "platform/posix/call_filter.hpp"
#include "platform/posix/confine.hpp"

#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

namespace host::platform::posix {

void restrict_calls() {
    std::vector<sock_filter> steps = call_filter();
    for (sock_filter& step : steps) {
        if (step.k == std::uint32_t{own_process_mark}) {
            step.k = static_cast<std::uint32_t>(getpid());
        }
    }
    const sock_fprog program{static_cast<unsigned short>(steps.size()), steps.data()};
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
        throw std::system_error{errno, std::generic_category(), "cannot set up seccomp"};
    }
}

}  // namespace host::platform::posix
