#include "platform/windows/win32.hpp"

#include <array>

namespace host::platform::windows {
namespace {

/// std::system_category() words its messages in the ANSI code page.
class Win32Category final : public std::error_category {
public:
    [[nodiscard]] const char* name() const noexcept override { return "win32"; }

    [[nodiscard]] std::string message(int number) const override {
        constexpr DWORD flags = FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                FORMAT_MESSAGE_MAX_WIDTH_MASK;
        std::array<wchar_t, 1024> words{};
        const DWORD length = FormatMessageW(flags, nullptr, static_cast<DWORD>(number), 0,
                                            words.data(), words.size(), nullptr);
        std::string text = narrow({words.data(), length});
        text.erase(text.find_last_not_of(" .\r\n") + 1);
        return text.empty() ? "Windows error " + std::to_string(number) : text;
    }

    [[nodiscard]] std::error_condition default_error_condition(int number) const noexcept override {
        return std::system_category().default_error_condition(number);
    }
};

}  // namespace

// No byte of UTF-8 makes more than one unit of UTF-16, and no unit more than three bytes.
std::wstring widen(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                           wide.data(), static_cast<int>(wide.size()));
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

std::string narrow(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    const int length =
        WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                            static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(length));
    return bytes;
}

std::error_code error_of(DWORD number) {
    static const Win32Category category;
    return {static_cast<int>(number), category};
}

void fail_to(std::string_view act, std::error_code error) {
    throw std::system_error{error, "cannot " + std::string{act}};
}

void fail_to(std::string_view act, const Path& path, std::error_code error) {
    fail_to(std::string{act} + " " + narrow(path.native()), error);
}

Handle open_to_examine(const Path& path) {
    return adopt(CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

Path resolve_links(const Path& path) {
    const Handle file = open_to_examine(path);
    const std::wstring target = fetch_text([&](wchar_t* buffer, DWORD size) {
        return GetFinalPathNameByHandleW(file.get(), buffer, size, VOLUME_NAME_DOS);
    });
    // The answer is in a form that people do not write, and many programs do not read.
    constexpr std::wstring_view remote = LR"(\\?\UNC\)";
    constexpr std::wstring_view local = LR"(\\?\)";
    if (target.starts_with(remote)) {
        return LR"(\\)" + target.substr(remote.size());
    }
    return target.starts_with(local) ? Path{target.substr(local.size())} : path;
}

Path temporary_folder() {
    return fetch_text([](wchar_t* buffer, DWORD size) { return GetTempPathW(size, buffer); });
}

Handle make_event(Reset reset) {
    Handle event{CreateEventW(nullptr, reset == Reset::manual ? TRUE : FALSE, FALSE, nullptr)};
    if (!event) {
        fail_to("create an event");
    }
    return event;
}

}  // namespace host::platform::windows
