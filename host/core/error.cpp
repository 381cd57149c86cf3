#include "core/error.hpp"

#include <locale>
#include <system_error>

namespace host {

Error as_error(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const Error*>(&error)) {
        return *ours;
    }
    std::string text = error.what();
    // A system's error is a clause, such as "cannot open x: Is a directory".
    if (dynamic_cast<const std::system_error*>(&error) != nullptr && !text.empty()) {
        text.front() = std::toupper(text.front(), std::locale::classic());
        text += '.';
    }
    return Error{"{}", text};
}

}  // namespace host
