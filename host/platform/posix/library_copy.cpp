// The copy is a sealed file in memory, which a child inherits.
#include "platform/library_copy.hpp"

#include "platform/posix/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/sendfile.h>

#include <cerrno>
#include <csignal>

namespace host::platform {

LibraryCopy::LibraryCopy(const Path& library) : original_{library} {
    constexpr std::size_t chunk = std::size_t{1} << 30U;
    const posix::Descriptor source{
        open(library.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)};
    posix::Descriptor copy{
        memfd_create(library.filename().c_str(), MFD_ALLOW_SEALING | MFD_CLOEXEC)};
    ssize_t copied = 0;
    do {
        copied = sendfile(copy.get(), source.get(), nullptr, chunk);
    } while (copied > 0);
    constexpr int seals = F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL;
    if (copied == 0 && fcntl(copy.get(), F_ADD_SEALS, seals) == 0) {
        handle_ = copy.release();
    }
}

LibraryCopy::~LibraryCopy() {
    const posix::Descriptor closed{static_cast<int>(handle_)};
}

bool is_being_written(const Path& file) {
    // A read lease is refused while anyone can write, and ends as the file is closed. A writer that
    // comes in between has a signal sent here, so that must be one that is ignored.
    const posix::Descriptor opened{
        open(file.c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)};
    fcntl(opened.get(), F_SETSIG, SIGURG);
    return fcntl(opened.get(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

}  // namespace host::platform
