// The plain front end, for pipes, scripts and screen readers.
#pragma once

#include "ui/stream_interface.hpp"

#include <optional>
#include <string>

namespace host::ui {

/// Prints each frame's blocks in order, and adds nothing to standard output.
class PlainInterface final : public StreamInterface {
public:
    void show(const session::View& view) override;
    Request wait(Deadline deadline) override;
    void refuse(std::string_view reason) override;
    std::optional<Choice> choose(const ChooserSource& source) override;

private:
    void print_block(const Block& block, std::string& unprinted);

    bool is_typed_ = platform::is_terminal(platform::Stream::input);
    std::string prompt_;
};

}  // namespace host::ui
