#include "runner/library/inspect.hpp"

#include "platform/environment.hpp"
#include "platform/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <system_error>
#include <utility>

namespace host::runner {
namespace {

constexpr std::uint64_t largest_library = std::uint64_t{256} << 20U;

/// What a file's headers say.
struct Binary {
    /// "Linux", "Windows", "macOS", or empty for a file that is no binary.
    std::string_view system{};
    std::string processor{};
    bool is_library = true;
    bool is_whole = true;
};

/// The first bytes of a file, read as numbers. Those past its end are 0.
struct Head {
    std::string bytes;
    std::uint64_t file_size;
    bool is_big_endian = false;

    [[nodiscard]] std::uint64_t number(std::uint64_t offset, unsigned width) const {
        std::uint64_t value = 0;
        for (unsigned index = 0; index < width; ++index) {
            const std::uint64_t at = offset + (is_big_endian ? index : width - 1 - index);
            value = value << 8U | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
        }
        return value;
    }

    [[nodiscard]] bool holds(std::uint64_t offset, std::uint64_t size) const {
        return offset <= file_size && size <= file_size - offset;
    }
};

struct Processor {
    std::uint64_t elf_code;
    std::uint64_t pe_code;
    std::string_view name;
};

std::string processor_name(std::uint64_t Processor::*format, std::uint64_t code, bool is_wide) {
    constexpr std::array known{Processor{3, 0x14c, "x86"}, Processor{62, 0x8664, "x86-64"},
                               Processor{40, 0x1c4, "ARM"}, Processor{183, 0xaa64, "ARM64"},
                               Processor{243, 0x5064, "RISC-V"}};
    const auto* found = std::ranges::find(known, code, format);
    return fmt::format("{} ({}-bit)",
                       found != known.end() ? found->name : fmt::format("processor {}", code),
                       is_wide ? 64 : 32);
}

Binary read_elf(Head head) {
    constexpr std::uint64_t shared_object = 3;
    const bool is_wide = head.number(4, 1) == 2;
    head.is_big_endian = head.number(5, 1) == 2;
    // The fields from e_entry on, and those of a program header, move with the size of an address.
    const unsigned word = is_wide ? 8 : 4;
    const std::uint64_t segments = head.number(24 + word, word);
    const std::uint64_t sections = head.number(24 + 2 * word, word);
    const std::uint64_t sizes = 30 + 3 * word;
    const std::uint64_t segment_size = head.number(sizes, 2);
    const std::uint64_t segment_count = head.number(sizes + 2, 2);

    bool is_whole = head.holds(0, 64) && head.holds(segments, segment_size * segment_count) &&
                    head.holds(sections, head.number(sizes + 4, 2) * head.number(sizes + 6, 2));
    for (std::uint64_t index = 0; is_whole && index < segment_count; ++index) {
        const std::uint64_t segment = segments + index * segment_size;
        is_whole = head.holds(head.number(segment + word, word),
                              head.number(segment + std::uint64_t{4} * word, word));
    }
    return {"Linux", processor_name(&Processor::elf_code, head.number(18, 2), is_wide),
            head.number(16, 2) == shared_object, is_whole};
}

Binary read_pe(const Head& head) {
    constexpr std::uint64_t signature = 0x4550;
    constexpr std::uint64_t wide_magic = 0x20b;
    constexpr std::uint64_t dll_flag = 0x2000;
    constexpr std::uint64_t section_size = 40;
    const std::uint64_t start = head.number(0x3c, 4);
    const std::uint64_t sections = start + 24 + head.number(start + 20, 2);
    const std::uint64_t section_count = head.number(start + 6, 2);

    bool is_whole =
        head.number(start, 4) == signature && head.holds(sections, section_count * section_size);
    for (std::uint64_t index = 0; is_whole && index < section_count; ++index) {
        const std::uint64_t section = sections + index * section_size;
        is_whole = head.holds(head.number(section + 20, 4), head.number(section + 16, 4));
    }
    return {"Windows",
            processor_name(&Processor::pe_code, head.number(start + 4, 2),
                           head.number(start + 24, 2) == wide_magic),
            (head.number(start + 22, 2) & dll_flag) != 0, is_whole};
}

Binary read_binary(const Path& path) {
    constexpr std::size_t head_bytes = 4096;
    const platform::File file{path, platform::File::Mode::read};
    const Head head{file.read(0, head_bytes), file.size()};
    if (head.bytes.starts_with("\177ELF")) {
        return read_elf(head);
    }
    if (head.bytes.starts_with("MZ")) {
        return read_pe(head);
    }
    if (head.bytes.starts_with("\xcf\xfa\xed\xfe") || head.bytes.starts_with("\xca\xfe\xba\xbe")) {
        return {"macOS"};
    }
    return {};
}

LibraryProblem other_kind_of_file(std::string cause) {
    return {std::move(cause), "Build the game, and give the path of its library.", false};
}

std::optional<LibraryProblem> problem_in_kind(const Path& library) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(library, error);
    if (error && fs::is_symlink(fs::symlink_status(library, error))) {
        return LibraryProblem{"is a link that leads to no file", "Mend the link."};
    }
    if (fs::is_directory(status)) {
        return other_kind_of_file("is a folder, not a library");
    }
    if (fs::is_other(status)) {
        return other_kind_of_file("is a pipe, socket or device, not a library");
    }
    const std::uintmax_t size = fs::file_size(library);
    if (size == 0) {
        return LibraryProblem{"is empty", "Copy or build it again."};
    }
    if (size > largest_library) {
        return LibraryProblem{
            fmt::format("is larger than the limit of {} MiB", largest_library >> 20U), "Strip it."};
    }
    return std::nullopt;
}

std::optional<LibraryProblem> problem_in_headers(const Binary& library, const Binary& native) {
    if (library.system.empty()) {
        return other_kind_of_file("is not a library");
    }
    if (!native.system.empty() && library.system != native.system) {
        return LibraryProblem{
            fmt::format("is for {}, and this is {}", library.system, native.system),
            fmt::format("Get the game's {} file, or rebuild it here.", platform::library_suffix())};
    }
    if (!library.is_whole) {
        return LibraryProblem{"is cut short or damaged", "Copy or build it again."};
    }
    if (!native.system.empty() && library.processor != native.processor) {
        return LibraryProblem{fmt::format("is built for {}, and this host is for {}",
                                          library.processor, native.processor),
                              "Rebuild the game here."};
    }
    if (!library.is_library) {
        return LibraryProblem{"is a program or an object file, not a shared library",
                              "Build it with -shared."};
    }
    return std::nullopt;
}

/// Starting a program that cannot be read will fail with a better message than any here.
Binary read_native(const Path& program) {
    try {
        return read_binary(program);
    } catch (const std::system_error&) {
        return {};
    }
}

}  // namespace

std::optional<LibraryProblem> inspect_library(const Path& library, const Path& native_program) {
    try {
        if (auto problem = problem_in_kind(library)) {
            return problem;
        }
        return problem_in_headers(read_binary(library), read_native(native_program));
    } catch (const std::system_error& error) {
        return LibraryProblem{"cannot be read: " + error.code().message(),
                              "Check its path and its permissions."};
    }
}

}  // namespace host::runner
