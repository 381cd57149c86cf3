#include "platform/library.hpp"

#include "platform/posix/child_link.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <boost/dll/shared_library.hpp>

#include <string_view>
#include <utility>

namespace host::platform {
namespace {

std::string_view after(std::string_view text, std::string_view mark) {
    const std::size_t found = text.find(mark);
    return found == std::string_view::npos ? text : text.substr(found + mark.size());
}

/// Boost's message is "... (dlerror ...: FILE: CAUSE): ...", and its error code says nothing.
LoadError load_error(std::string_view message, const Path& loaded) {
    std::string_view account = after(after(message, "(dlerror"), ": ");
    account = account.substr(0, account.rfind(')'));
    constexpr std::string_view undefined = "undefined symbol: ";
    if (account.find(undefined) != std::string_view::npos) {
        return {LoadError::Kind::undefined_symbol, std::string{after(account, undefined)}};
    }
    // FILE: version `VERSION' not found (required by GAME)
    constexpr std::string_view version_mark = ": version `";
    if (const std::size_t found = account.find(version_mark); found != std::string_view::npos) {
        const std::string_view version = after(account, version_mark);
        return {LoadError::Kind::missing_version,
                "version " + std::string{version.substr(0, version.find('\''))} + " of " +
                    Path{account.substr(0, found)}.filename().native()};
    }
    const std::string own_name = loaded.native() + ": ";
    const std::size_t unopened = account.find(": cannot open shared object file");
    if (unopened != std::string_view::npos && !account.starts_with(own_name)) {
        return {LoadError::Kind::missing_dependency, std::string{account.substr(0, unopened)}};
    }
    return {LoadError::Kind::other, std::string{after(account, own_name)}};
}

}  // namespace

InheritedLibrary::InheritedLibrary(Path given) : path_{std::move(given)} {
    // Debuggers and sanitizers open a library by the name that it was loaded under, from processes
    // of their own. So the name has this process's number, not "self", and the copy stays open.
    std::error_code no_proc;
    const Path self = std::filesystem::read_symlink("/proc/self", no_proc);
    if (fcntl(posix::library_descriptor, F_GETFD) >= 0 && !no_proc) {
        path_ = "/proc" / self / "fd" / std::to_string(posix::library_descriptor);
    }
}

void* InheritedLibrary::load(const char* symbol) const {
    namespace dll = boost::dll;
    try {
        const dll::shared_library library{
            path_, dll::load_mode::rtld_now | static_cast<dll::load_mode::type>(RTLD_NODELETE)};
        void* address = library.has(symbol) ? &library.get<char>(symbol) : nullptr;
        // The search takes in the library's dependencies too.
        Dl_info owner{};
        return dladdr(address, &owner) != 0 && owner.dli_fname == path_ ? address : nullptr;
    } catch (const dll::fs::system_error& error) {
        throw load_error(error.what(), path_);
    }
}

}  // namespace host::platform
