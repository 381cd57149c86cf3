#include "platform/windows/imports.hpp"

#include "platform/library.hpp"

namespace host::platform::windows {
namespace {

/// A DLL laid out as if it were loaded, with nothing bound or run.
class Image {
public:
    explicit Image(const Path& library) {
        const Handle file = adopt(CreateFileW(library.c_str(), GENERIC_READ, share_all, nullptr,
                                              OPEN_EXISTING, 0, nullptr));
        if (file) {
            const Handle mapping{
                CreateFileMappingW(file.get(), nullptr, PAGE_READONLY | SEC_IMAGE, 0, 0, nullptr)};
            view_.reset(static_cast<char*>(MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0)));
        }
    }

    /// What lies at an address, which counts from the image's start. A false address is a crash,
    /// which is reported as the game's.
    template <typename Part>
    [[nodiscard]] const Part* at(std::uint64_t address) const {
        return reinterpret_cast<const Part*>(view_.get() + address);
    }

    /// A list that ends in a nameless entry, or null.
    [[nodiscard]] const IMAGE_IMPORT_DESCRIPTOR* imports() const {
        if (!view_) {
            return nullptr;
        }
        const auto* headers =
            at<IMAGE_NT_HEADERS>(static_cast<DWORD>(at<IMAGE_DOS_HEADER>(0)->e_lfanew));
        const DWORD address =
            headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
        return address == 0 ? nullptr : at<IMAGE_IMPORT_DESCRIPTOR>(address);
    }

private:
    View<char> view_;
};

void load_import(const Image& image, const IMAGE_IMPORT_DESCRIPTOR& needed) {
    const char* name = image.at<char>(needed.Name);
    auto* const module = LoadLibraryExA(name, nullptr, library_search);
    if (module == nullptr) {
        throw LoadError{LoadError::Kind::missing_dependency, name};
    }
    const DWORD list =
        needed.OriginalFirstThunk != 0 ? needed.OriginalFirstThunk : needed.FirstThunk;
    for (const auto* entry = image.at<std::uintptr_t>(list); *entry != 0; ++entry) {
        // A function that is asked for by number has no name to report.
        if (!IMAGE_SNAP_BY_ORDINAL(*entry)) {
            const char* symbol = image.at<char>(*entry + offsetof(IMAGE_IMPORT_BY_NAME, Name));
            if (GetProcAddress(module, symbol) == nullptr) {
                throw LoadError{LoadError::Kind::undefined_symbol, symbol};
            }
        }
    }
}

}  // namespace

void load_imports(const Path& library) {
    const Image image{library};
    for (const auto* needed = image.imports(); needed != nullptr && needed->Name != 0; ++needed) {
        load_import(image, *needed);
    }
}

}  // namespace host::platform::windows
