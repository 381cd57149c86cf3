#include "core/error.hpp"

#include "core/words.hpp"

#include <system_error>

namespace host {

Error as_error(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const Error*>(&error)) {
        return *ours;
    }
    // A system's error is a clause, such as "cannot open x: Is a directory".
    const bool is_clause = dynamic_cast<const std::system_error*>(&error) != nullptr;
    return Error{"{}", is_clause ? as_sentence(error.what()) : error.what()};
}

}  // namespace host
