#include "ui/plain/plain.hpp"

#include "ui/plain/menu.hpp"

#include <gamehost/plain.hpp>

#include <utility>

namespace host::ui {
namespace {

/// A frame may leave out of plain what the frames before it printed. After a resume there were
/// none, so the host tells its status.
void tell_unprinted_status(const Frame& frame) {
    std::string status;
    for (const Block& block : frame.blocks) {
        if (std::holds_alternative<Status>(block.content)) {
            if (block.is_for(Audience::plain)) {
                return;
            }
            status += gamehost::to_plain(block);
        }
    }
    platform::write_error(status);
}

}  // namespace

void PlainInterface::show(const session::View& view) {
    is_replaying_ = view.playback.has_value();
    if (view.cause == session::Cause::rewind && !is_replaying_ && !prompt_.empty() &&
        !prompt_.ends_with('\n')) {
        print("\n");  // A reload comes while a prompt is open.
    }
    if (view.cause == session::Cause::resume) {
        tell_unprinted_status(view.step.frame);
    }
    prompt_.clear();
    std::string unprinted;
    for (const Block& block : view.step.frame.blocks) {
        const bool is_prompt = std::holds_alternative<Prompt>(block.content);
        if (block.is_for(Audience::plain) && !(is_prompt && view.prompt_is_answered)) {
            prompt_ += is_prompt ? gamehost::to_plain(block) : "";
            print_block(block, unprinted);
        }
    }
    print(unprinted);
}

void PlainInterface::print_block(const Block& block, std::string& unprinted) {
    const TextKind kind = gamehost::kind_of(block);
    if (kind == TextKind::narration) {
        unprinted += gamehost::to_plain(block);
    } else if (kind == TextKind::error || (is_typed_ && !is_replaying_)) {
        print(std::exchange(unprinted, {}));
        platform::write_error(gamehost::to_plain(block));
    }
}

Request PlainInterface::wait(Deadline deadline) {
    Request request = StreamInterface::wait(deadline);
    if (request.kind == Request::Kind::leave && is_typed_) {
        platform::write_error("\n");  // Ctrl-C and Ctrl-D leave the cursor where it was.
    }
    return request;
}

void PlainInterface::refuse(std::string_view reason) {
    // The game knows nothing of this, so standard output must not either: a replay would lack it.
    notify(reason);
    platform::write_error(is_typed_ ? prompt_ : "");
}

std::optional<Choice> PlainInterface::choose(const ChooserSource& source) {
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

}  // namespace host::ui
