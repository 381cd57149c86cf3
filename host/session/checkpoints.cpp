#include "session/checkpoints.hpp"

#include <algorithm>

namespace host::session {
namespace {

/// How many moves may lie between a copy at `place` and the one before it.
std::size_t widest_gap(std::size_t place, std::size_t present) {
    constexpr std::size_t narrowest = 16;
    return std::max(narrowest, (present - place) / 2);
}

}  // namespace

Checkpoints::Checkpoints(const About& game)
    : is_in_use_{game.has(Verb::copy) && !game.is_real_time() && game.undo != Undo::forbidden} {}

bool Checkpoints::is_due(std::size_t place, std::size_t end) const {
    return is_in_use_ && (!latest_ || place >= *latest_ + widest_gap(place, end));
}

void Checkpoints::keep(runner::Runner& runner, std::size_t place) {
    thin_out(place);
    latest_ = place;
    if (const auto checkpoint = copy_game(runner, place)) {
        copies_.push_back(*checkpoint);
    } else if (!copies_.empty()) {
        // The runner is short of memory, and the oldest copy is the least likely to be needed.
        copies_.erase(copies_.begin());
    }
}

std::optional<std::size_t> Checkpoints::begin_rewind(runner::Runner& runner, std::size_t present,
                                                     std::size_t target) {
    forget_after(target);
    before_rewind_.reset();
    if (copies_.empty() || !(before_rewind_ = copy_game(runner, present))) {
        return std::nullopt;
    }
    if (target >= present) {
        return present;
    }
    runner.restore_copy(copies_.back().copy);
    return copies_.back().place;
}

void Checkpoints::cancel_rewind(runner::Runner& runner) {
    if (before_rewind_) {
        runner.restore_copy(before_rewind_->copy);
        forget_after(before_rewind_->place);
    }
}

std::optional<Checkpoints::Checkpoint> Checkpoints::copy_game(runner::Runner& runner,
                                                              std::size_t place) const {
    std::vector<std::uint64_t> still_wanted;
    still_wanted.reserve(copies_.size() + 1);
    for (const Checkpoint& checkpoint : copies_) {
        still_wanted.push_back(checkpoint.copy.number);
    }
    if (before_rewind_) {
        still_wanted.push_back(before_rewind_->copy.number);
    }
    const auto copy = runner.keep_copy(std::move(still_wanted));
    return copy ? std::optional{Checkpoint{place, *copy}} : std::nullopt;
}

void Checkpoints::thin_out(std::size_t present) {
    for (std::size_t later = copies_.size(); later-- > 2;) {
        const std::size_t place = copies_[later].place;
        if (place - copies_[later - 2].place <= widest_gap(place, present)) {
            copies_.erase(copies_.begin() + static_cast<std::ptrdiff_t>(later) - 1);
        }
    }
}

void Checkpoints::forget_after(std::size_t place) {
    std::erase_if(copies_, [&](const Checkpoint& checkpoint) { return checkpoint.place > place; });
    latest_ = copies_.empty() ? std::nullopt : std::optional{copies_.back().place};
}

}  // namespace host::session
