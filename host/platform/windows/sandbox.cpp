#include "platform/sandbox.hpp"

#include "platform/memory.hpp"
#include "platform/windows/launch.hpp"

namespace host::platform {
namespace {

/// Wine accepts a job's limits, and forgets them.
bool are_job_limits_kept() {
    constexpr std::uint64_t any_limit = std::uint64_t{1} << 30U;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION kept{};
    QueryInformationJobObject(windows::make_job(any_limit).get(), JobObjectExtendedLimitInformation,
                              &kept, sizeof kept, nullptr);
    return kept.ProcessMemoryLimit != 0 && kept.BasicLimitInformation.ActiveProcessLimit != 0;
}

}  // namespace

std::vector<Guard> sandbox_guards() {
    using enum Guard::State;
    Guard job{"Job limits", in_force, "a game cannot start a child process or exceed its memory"};
    if (!are_job_limits_kept()) {
        job = {job.name, impossible, "Wine lets a game start programs and exceed its memory"};
    }
    return {{"Files", impossible, "no file sandbox: a game can use your files and the network"},
            {"Crashes", in_force, "a game that crashes or hangs ends alone, with no dialog box"},
            job};
}

// The host has done all that can be done, by starting this process in a job object.
void confine(const Path& /*library*/, std::uint64_t /*memory_limit*/) {
    memory_at_start();
}

}  // namespace host::platform
