#include "runner/child/offer.hpp"

#include <string>

namespace host::runner {

template <typename Part, void (Offer::*take)(const Part&)>
void Offer::receive(const gh_frame* sink, const Part* part) noexcept {
    Offer& offer = *static_cast<Offer*>(sink->context);
    try {
        if (!offer.failure_) {
            (offer.*take)(offer.importer_.sized(part));
        }
    } catch (...) {
        offer.failure_ = std::current_exception();
    }
}

void Offer::take_from(gamehost::bridge::Instance& game) {
    importer_ = gamehost::bridge::Importer{"frame"};
    prompt_.asks = Ask::command;
    listed_ = 0;
    commands_.clear();
    ends_.clear();

    const auto ignore = [](auto... /*block*/) {};
    game.render({.size = sizeof(gh_frame),
                 .context = this,
                 .text = ignore,
                 .board = ignore,
                 .status = ignore,
                 .prompt =
                     [](const gh_frame* sink, std::uint32_t /*audience*/, const gh_prompt* prompt) {
                         receive<gh_prompt, &Offer::take_prompt>(sink, prompt);
                     },
                 .action = receive<gh_action, &Offer::take_action>});
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

void Offer::take_prompt(const gh_prompt& prompt) {
    prompt_.asks = static_cast<Ask>(prompt.asks);
    if (prompt_.asks != Ask::number) {
        return;
    }
    gh_prompt wordless = prompt;
    wordless.text = {};
    prompt_ = importer_.prompt(wordless);
    if (prompt.minimum > prompt.maximum) {
        throw gamehost::bridge::Breach{"its prompt asks for a number from " +
                                       std::to_string(prompt.minimum) + " to " +
                                       std::to_string(prompt.maximum)};
    }
}

void Offer::take_action(const gh_action& action) {
    ++listed_;
    if ((action.flags & (GH_ACTION_HIDDEN | GH_ACTION_QUITS)) == 0) {
        const auto [data, size] = action.command;
        importer_.admit(data, size, 1);
        commands_.insert(commands_.end(), data, data + size);
        ends_.push_back(commands_.size());
    }
}

}  // namespace host::runner
