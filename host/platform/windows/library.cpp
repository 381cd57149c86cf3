#include "platform/library.hpp"

#include "platform/windows/imports.hpp"

#include <boost/dll/shared_library.hpp>

#include <utility>

namespace host::platform {

InheritedLibrary::InheritedLibrary(Path given) : path_{std::move(given)} {}

void* InheritedLibrary::load(const char* symbol) const {
    namespace dll = boost::dll;
    windows::load_imports(path_);
    try {
        const dll::shared_library library{
            path_, static_cast<dll::load_mode::type>(windows::library_search)};
        HMODULE pinned = nullptr;
        GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                           reinterpret_cast<const wchar_t*>(library.native()), &pinned);
        return library.has(symbol) ? &library.get<char>(symbol) : nullptr;
    } catch (const dll::fs::system_error& error) {
        throw LoadError{LoadError::Kind::other,
                        windows::error_of(static_cast<DWORD>(error.code().value())).message()};
    }
}

}  // namespace host::platform
