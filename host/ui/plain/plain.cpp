// The plain front end, for pipes, scripts and screen readers.
#include "core/unicode.hpp"
#include "ui/open.hpp"
#include "ui/plain/description.hpp"
#include "ui/plain/menu.hpp"
#include "ui/stream_interface.hpp"

#include <gamehost/plain.hpp>
#include <gamehost/words.hpp>

#include <utility>

namespace host::ui {
namespace {

/// A game may hide its status from plain, because its earlier frames said the same in words. After
/// a resume the player has not seen those, so the host prints the status.
std::string unprinted_status(const Frame& frame) {
    std::string status;
    for (const Block& block : frame.blocks) {
        if (std::holds_alternative<Status>(block.content)) {
            if (block.is_for(Audience::plain)) {
                return {};
            }
            status += gamehost::to_plain(block);
        }
    }
    return status;
}

/// Prints each frame's blocks in order, and adds nothing to standard output.
class PlainInterface final : public StreamInterface {
public:
    PlainInterface(std::shared_ptr<Streams> streams, bool describes)
        : StreamInterface{std::move(streams)}, describes_{describes} {}

    void show(const session::View& view) override {
        is_replaying_ = view.playback.has_value();
        if (view.cause == session::Cause::rewind && !is_replaying_ && !prompt_.empty() &&
            !prompt_.ends_with('\n')) {
            print("\n");  // A reload comes while a prompt is open.
        }
        if (view.cause == session::Cause::resume) {
            print_error(unprinted_status(view.step.frame));
        }
        if (view.cause == session::Cause::reply && (is_typed_ || describes_)) {
            notify(safe_line("The computer played " + view.command.value_or("") + "."));
        }
        prompt_.clear();
        std::string unprinted;
        std::string unsaid = describes_ ? describe(view) : "";
        const auto say_description = [&] {
            if (!unsaid.empty()) {
                print(std::exchange(unprinted, {}));
                print_error(std::exchange(unsaid, {}));
            }
        };
        for (const Block& block : view.step.frame.blocks) {
            const bool is_prompt = std::holds_alternative<Prompt>(block.content);
            if (block.is_for(Audience::plain) && !(is_prompt && view.prompt_is_answered)) {
                if (is_prompt) {
                    say_description();
                    prompt_ += gamehost::to_plain(block);
                }
                print_block(block, unprinted);
            }
        }
        say_description();
        print(unprinted);
    }

    Request wait(Deadline deadline) override {
        Request request = StreamInterface::wait(deadline);
        while (request.kind == Request::Kind::command && !(surroundings_ + actions_).empty() &&
               gamehost::trim(request.command) == "?") {
            print_error(surroundings_ + actions_ + (is_typed_ ? prompt_ : ""));
            request = StreamInterface::wait(deadline);
        }
        if (request.kind == Request::Kind::leave && is_typed_) {
            print_error("\n");  // Ctrl-C and Ctrl-D leave the cursor where it was.
        }
        return request;
    }

    void refuse(std::string_view reason) override {
        // The game knows nothing of this, so standard output must not either: a replay would lack
        // it.
        notify(reason);
        print_error(is_typed_ ? prompt_ : "");
    }

    std::optional<Choice> choose(const ChooserSource& source) override {
        const auto ask = [this](std::string_view question) -> std::optional<std::string> {
            print(question);
            Request request = wait(std::nullopt);
            if (request.kind != Request::Kind::command) {
                return std::nullopt;
            }
            return std::move(request.command);
        };
        return run_menu(source, {[this](std::string_view text) { print(text); }, ask});
    }

private:
    /// What to say of a step. The actions are said only when they have changed.
    std::string describe(const session::View& view) {
        const runner::Step& step = view.step;
        if (step.next.is_over()) {
            surroundings_.clear();
            actions_.clear();
            return step.score.headline.empty() ? "" : step.score.headline + '\n';
        }
        if (!step.next.waits() || view.prompt_is_answered) {
            return {};
        }
        surroundings_ = describe_surroundings(step.frame);
        const std::string earlier = std::exchange(actions_, describe_actions(step.frame));
        return surroundings_ + (actions_ == earlier ? "" : actions_);
    }

    void print_block(const Block& block, std::string& unprinted) {
        const TextKind kind = gamehost::kind_of(block);
        if (kind == TextKind::narration) {
            unprinted += gamehost::to_plain(block);
        } else if (kind == TextKind::error || (is_typed_ && !is_replaying_)) {
            print(std::exchange(unprinted, {}));
            print_error(gamehost::to_plain(block));
        }
    }

    bool describes_;
    /// The latest description, which a line of "?" repeats.
    std::string surroundings_;
    std::string actions_;
    bool is_typed_ = streams().is_typed();
    std::string prompt_;
};

}  // namespace

std::unique_ptr<Interface> open_plain(std::shared_ptr<Streams> streams) {
    return std::make_unique<PlainInterface>(std::move(streams), false);
}

std::unique_ptr<Interface> open_screen_reader() {
    return std::make_unique<PlainInterface>(standard_streams(), true);
}

}  // namespace host::ui
