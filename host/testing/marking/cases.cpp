#include "testing/marking/cases.hpp"

#include "core/error.hpp"
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "platform/file.hpp"

#include <gamehost/words.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

namespace host::testing {
namespace {

/// One way to name a case's file, in any letter case.
struct Naming {
    std::string_view before;
    std::string_view after;
    Path Case::*file;
};

/// A naming's partner stands beside it.
constexpr std::array<Naming, 4> namings{{{"", ".in", &Case::input_file},
                                         {"", ".out", &Case::expected_file},
                                         {"input", ".txt", &Case::input_file},
                                         {"output", ".txt", &Case::expected_file}}};

/// The case that a file belongs to under `naming`, if it has that form.
std::optional<std::string> case_name_in(const std::string& file_name, const Naming& naming) {
    const std::string lower = gamehost::lowercase(file_name);
    const std::size_t fixed = naming.before.size() + naming.after.size();
    if (lower.starts_with('.') || lower.size() < fixed || !lower.starts_with(naming.before) ||
        !lower.ends_with(naming.after)) {
        return std::nullopt;
    }
    const std::string name = file_name.substr(naming.before.size(), lower.size() - fixed);
    return name.empty() ? "input" : name;
}

std::vector<Case> pair_files(const Path& folder) {
    std::map<std::string, Case> cases;
    std::error_code error;
    for (std::filesystem::directory_iterator entry{folder, error}; !error && entry != end(entry);
         entry.increment(error)) {
        for (const Naming& naming : namings) {
            const auto name = case_name_in(to_text(entry->path().filename()), naming);
            if (!name) {
                continue;
            }
            Case& found = cases.try_emplace(gamehost::lowercase(*name)).first->second;
            if (const Path earlier = std::exchange(found.*naming.file, entry->path());
                !earlier.empty()) {
                throw Error{"{} and {} are both files of the case {}. Rename or remove one.",
                            to_text(earlier), to_text(entry->path()), in_quotes(*name)};
            }
            if (naming.file == &Case::input_file) {
                found.name = *name;
            }
        }
    }
    if (error) {
        throw UsageError{"The folder of cases, {}, cannot be read: {}.", to_text(folder),
                         error.message()};
    }
    std::vector<Case> paired;
    paired.reserve(cases.size());
    for (auto& [key, found] : cases) {
        paired.push_back(std::move(found));
    }
    std::ranges::sort(paired, is_earlier_name, &Case::name);
    return paired;
}

void require_partner(const Case& found) {
    if (!found.input_file.empty() && !found.expected_file.empty()) {
        return;
    }
    const Path& alone = found.input_file.empty() ? found.expected_file : found.input_file;
    for (std::size_t index = 0; index < namings.size(); ++index) {
        if (const auto name = case_name_in(to_text(alone.filename()), namings.at(index))) {
            const Naming& partner = namings.at(index ^ 1U);
            throw Error{"{} has no {}{}{} beside it. Add that file, or remove this one.",
                        to_text(alone), partner.before, *name, partner.after};
        }
    }
}

/// Takes the file's size from `bytes_left`.
std::string read_lines(const Path& path, std::uint64_t& bytes_left) {
    const platform::File file{path, platform::File::Mode::read};
    const std::uint64_t size = file.size();
    if (size > bytes_left) {
        throw Error{"With {}, the cases are larger than the limit of {} MiB.", to_text(path),
                    most_case_bytes >> 20U};
    }
    bytes_left -= size;
    std::string text = decode_text(file.read(0, size));
    text += text.empty() || text.ends_with('\n') ? "" : "\n";

    // A game's output is always UTF-8, so such a case would fail every library alike.
    for (std::size_t start = 0, number = 1; start < text.size(); ++number) {
        const std::size_t end = text.find('\n', start);
        if (!is_valid_utf8(std::string_view{text}.substr(start, end - start))) {
            throw Error{"Line {} of {} is not UTF-8. Save the file as UTF-8.", number,
                        to_text(path)};
        }
        start = end + 1;
    }
    return text;
}

}  // namespace

std::vector<Case> read_cases(const Path& folder) {
    std::vector<Case> cases = pair_files(folder);
    if (cases.empty()) {
        throw UsageError{
            "{} has no cases. A case is a pair of files: NAME.in and NAME.out, or inputN.txt and "
            "outputN.txt.",
            to_text(folder)};
    }
    std::uint64_t bytes_left = most_case_bytes;
    for (Case& each : cases) {
        require_partner(each);
        each.input = read_lines(each.input_file, bytes_left);
        each.expected = read_lines(each.expected_file, bytes_left);
    }
    return cases;
}

bool is_earlier_name(std::string_view one, std::string_view other) {
    // Once every number has the same width, the order of the text is that of the numbers.
    const auto padded = [](std::string_view name) {
        constexpr std::string_view digits = "0123456789";
        std::string key;
        while (!name.empty()) {
            const std::size_t length = std::min(name.find_first_not_of(digits), name.size());
            key += length == 0 ? gamehost::lowercase(name.substr(0, 1))
                               : fmt::format("{:0>20}", name.substr(0, length));
            name.remove_prefix(std::max<std::size_t>(length, 1));
        }
        return key;
    };
    return std::pair{padded(one), one} < std::pair{padded(other), other};
}

}  // namespace host::testing
