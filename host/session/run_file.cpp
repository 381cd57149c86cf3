#include "session/run_file.hpp"

#include "core/unicode.hpp"

#include <utility>

namespace host::session {

void RunFile::catch_up(const recording::Recording& recording, std::vector<std::string>& notices) {
    if (!is_wanted()) {
        return;
    }
    const bool has_existed = exists();
    try {
        if (file_ && file_->is_still_at_path()) {
            file_->catch_up(recording);
        } else {
            file_.reset();
            file_ = create_(recording);
        }
        problem_.clear();
    } catch (const std::runtime_error& error) {
        if (std::exchange(problem_, safe_line(as_error(error).what())).empty()) {
            notices.push_back(
                (has_existed ? "Moves are not being kept. " : "This run cannot be saved. ") +
                problem_);
        }
    }
}

void RunFile::start_over() {
    if (file_) {
        file_->start_over();
    }
}

void RunFile::remove() {
    if (std::error_code ignored; file_ && file_->is_still_at_path()) {
        std::filesystem::remove(file_->path(), ignored);
    }
    *this = {};
}

}  // namespace host::session
