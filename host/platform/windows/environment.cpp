#include "platform/environment.hpp"

#include "platform/windows/win32.hpp"

#include <sddl.h>

#include <algorithm>
#include <array>
#include <bit>
#include <random>

/// The C runtime's own parser. CommandLineToArgvW() would load the whole desktop shell.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,
                              int expands_wildcards, int* new_mode);

namespace host::platform {

std::string_view library_suffix() {
    return ".dll";
}

std::string_view program_suffix() {
    return ".exe";
}

// main() gets its words in the ANSI code page, which has lost most of the world's letters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** wide_words = nullptr;
    wchar_t** environment = nullptr;
    int new_mode = 0;
    __wgetmainargs(&count, &wide_words, &environment, 0, &new_mode);
    std::vector<std::string> words;
    for (int index = 1; index < count; ++index) {
        words.push_back(windows::narrow(wide_words[index]));
    }
    return words;
}

std::optional<std::string> variable(const char* name) {
    const std::wstring value = windows::fetch_text([name](wchar_t* buffer, DWORD size) {
        return GetEnvironmentVariableW(windows::widen(name).c_str(), buffer, size);
    });
    return value.empty() ? std::nullopt : std::optional{windows::narrow(value)};
}

char path_list_separator() {
    return ';';
}

Path program_path() {
    const Path started = windows::fetch_text(
        [](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(nullptr, buffer, size); });
    return windows::resolve_links(started);
}

std::optional<Path> user_data_home() {
    if (const auto home = variable("LOCALAPPDATA")) {
        return to_path(*home);
    }
    const auto profile = variable("USERPROFILE");
    return profile ? std::optional{to_path(*profile) / "AppData" / "Local"} : std::nullopt;
}

std::optional<Path> user_settings_home() {
    const auto home = variable("APPDATA");
    return home ? std::optional{to_path(*home)} : std::nullopt;
}

std::optional<std::string> login_name() {
    return variable("USERNAME");
}

// The user's security identifier, such as S-1-5-21-1-2-3-1001.
std::string user_key() {
    HANDLE opened = nullptr;
    OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
    const windows::Handle token{opened};
    struct {
        TOKEN_USER token;
        std::array<std::byte, SECURITY_MAX_SID_SIZE> room_for_identifier;
    } user{};
    DWORD size = 0;
    char* text = nullptr;
    if (GetTokenInformation(token.get(), TokenUser, &user, sizeof user, &size) == FALSE ||
        ConvertSidToStringSidA(user.token.User.Sid, &text) == FALSE) {
        windows::fail_to("tell who the user is");
    }
    return windows::Local<char>{text}.get();
}

std::uint64_t random_number() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::uint64_t>{}(entropy);
}

unsigned processor_count() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return static_cast<unsigned>(std::max(std::popcount(allowed), 1));
}

}  // namespace host::platform
