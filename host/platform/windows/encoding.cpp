#include "platform/encoding.hpp"

#include "platform/windows/win32.hpp"

#include <cstdlib>
#include <cstring>
#include <stdexcept>

namespace host::platform {
namespace {

bool is_named(const std::string& encoding, const char* name) {
    return _strnicmp(encoding.c_str(), name, std::strlen(name)) == 0;
}

/// Windows knows an encoding by a number, which most of their names end with.
UINT code_page_of(const std::string& encoding) {
    constexpr UINT iso_8859 = 28590;
    const std::string digits = encoding.substr(encoding.find_last_not_of("0123456789") + 1);
    const auto number = static_cast<UINT>(std::strtoul(digits.c_str(), nullptr, 10));
    const UINT page = is_named(encoding, "UTF-8")       ? CP_UTF8
                      : is_named(encoding, "ISO-8859-") ? iso_8859 + number
                                                        : number;
    if (page <= CP_THREAD_ACP || IsValidCodePage(page) == 0) {
        throw std::invalid_argument{"This system cannot read the encoding " + encoding + "."};
    }
    return page;
}

/// Copies UTF-16 between the byte order of `encoding` and that of Windows.
void copy_utf16(void* to, const void* from, std::size_t size, const std::string& encoding) {
    std::memcpy(to, from, size);
    if (is_named(encoding, "UTF-16BE")) {
        _swab(static_cast<char*>(to), static_cast<char*>(to), static_cast<int>(size));
    }
}

}  // namespace

std::string convert_text(std::string_view bytes, const std::string& from, const std::string& to) {
    std::wstring wide(bytes.size(), L'\uFFFD');
    if (is_named(from, "UTF-16")) {
        wide.resize((bytes.size() + 1) / 2);
        copy_utf16(wide.data(), bytes.data(), bytes.size() / 2 * 2, from);
    } else {
        const auto size = static_cast<int>(bytes.size());
        wide.resize(static_cast<std::size_t>(
            MultiByteToWideChar(code_page_of(from), 0, bytes.data(), size, wide.data(), size)));
    }
    if (!is_named(to, "UTF-16")) {
        return windows::narrow(wide);
    }
    std::string text(2 * wide.size(), '\0');
    copy_utf16(text.data(), wide.data(), text.size(), to);
    return text;
}

}  // namespace host::platform
