#include "platform/windows/launch.hpp"

#include "platform/environment.hpp"

#include <bit>
#include <span>

namespace host::platform::windows {
namespace {

/// A word as the C runtime will read it back: backslashes are special only before a quote.
std::wstring quoted_word(std::wstring_view word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t unit : word) {
        text.append(unit == L'"' ? backslashes + 1 : 0, L'\\');
        text += unit;
        backslashes = unit == L'\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, L'\\') + L'"';
}

std::wstring command_line(const Launch& launch) {
    std::wstring line = quoted_word(launch.program.native());
    for (const std::string& argument : launch.arguments) {
        line += L' ' + quoted_word(widen(argument));
    }
    return line;
}

/// NAME=VALUE entries, each ended by a null.
std::wstring environment_block(const Launch& launch) {
    std::wstring block;
    const auto add = [&](const std::string& name, const std::string& value) {
        block += widen(name + "=" + value) + L'\0';
    };
    for (const auto& [name, handle] : launch.named_handles) {
        add(name, std::to_string(std::bit_cast<std::uintptr_t>(handle)));
    }
    if (launch.inherits_environment) {
        const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> own{
            GetEnvironmentStringsW(), FreeEnvironmentStringsW};
        for (const wchar_t* entry = own.get(); *entry != L'\0'; entry += wcslen(entry) + 1) {
            block.append(entry, wcslen(entry) + 1);
        }
    } else {
        // System libraries need the first. The second keeps both sides to one folder of copies.
        add("SystemRoot", variable("SystemRoot").value_or(""));
        add("TMP", narrow(temporary_folder().native()));
    }
    return block;
}

/// The options of CreateProcessW() that have no parameter.
class AttributeList {
public:
    explicit AttributeList(DWORD count) {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, count, 0, &size);
        storage_.resize(size);
        check(InitializeProcThreadAttributeList(get(), count, 0, &size));
    }
    AttributeList(const AttributeList&) = delete;
    AttributeList& operator=(const AttributeList&) = delete;
    AttributeList(AttributeList&&) = delete;
    AttributeList& operator=(AttributeList&&) = delete;
    ~AttributeList() { DeleteProcThreadAttributeList(get()); }

    LPPROC_THREAD_ATTRIBUTE_LIST get() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    }

    /// `handles` must outlive the list.
    void add(DWORD_PTR attribute, std::span<HANDLE> handles) {
        check(UpdateProcThreadAttribute(get(), 0, attribute, handles.data(), handles.size_bytes(),
                                        nullptr, nullptr));
    }

private:
    static void check(BOOL has_worked) {
        if (has_worked == FALSE) {
            fail_to("prepare a process");
        }
    }

    std::vector<std::byte> storage_;
};

}  // namespace

Handle make_job(std::optional<std::uint64_t> memory_limit) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    JOBOBJECT_BASIC_LIMIT_INFORMATION& basic = limits.BasicLimitInformation;
    basic.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (memory_limit) {
        basic.LimitFlags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        basic.ActiveProcessLimit = 1;
        limits.ProcessMemoryLimit = *memory_limit;
    }
    Handle job{CreateJobObjectW(nullptr, nullptr)};
    if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) == FALSE) {
        fail_to("make a job object");
    }
    return job;
}

Handle start_process(const Launch& launch, HANDLE job) {
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    const Handle nothing = adopt(
        CreateFileW(L"NUL", GENERIC_READ, share_all, &inheritable, OPEN_EXISTING, 0, nullptr));
    // Without a list, it would inherit what other threads have made for children of their own.
    std::vector inherited{nothing.get(), launch.output};
    for (const auto& [name, handle] : launch.named_handles) {
        inherited.push_back(handle);
    }
    AttributeList attributes{2};
    attributes.add(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited);
    attributes.add(PROC_THREAD_ATTRIBUTE_JOB_LIST, {&job, 1});

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = nothing.get();
    startup.StartupInfo.hStdOutput = launch.output;
    startup.StartupInfo.hStdError = launch.output;
    startup.lpAttributeList = attributes.get();

    // Under Wine, only a group of its own keeps the terminal's Ctrl-C from it.
    constexpr DWORD flags = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP |
                            CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    std::wstring line = command_line(launch);
    std::wstring environment = environment_block(launch);
    PROCESS_INFORMATION started{};
    if (CreateProcessW(launch.program.c_str(), line.data(), nullptr, nullptr, TRUE, flags,
                       environment.data(), nullptr, &startup.StartupInfo, &started) == FALSE) {
        fail_to("start", launch.program);
    }
    CloseHandle(started.hThread);
    return Handle{started.hProcess};
}

}  // namespace host::platform::windows
