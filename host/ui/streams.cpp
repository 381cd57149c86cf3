#include "ui/streams.hpp"

#include "platform/interrupts.hpp"

namespace host::ui {
namespace {

class StandardStreams final : public Streams {
public:
    [[nodiscard]] bool is_typed() const override {
        return platform::is_terminal(platform::Stream::input);
    }

    platform::Input read_input(Deadline deadline) override {
        return platform::read_input(deadline);
    }

    bool write_output(std::string_view text) override { return platform::write_output(text); }
    void write_error(std::string_view text) override { platform::write_error(text); }

private:
    platform::InterruptScope interrupts_;
};

}  // namespace

std::shared_ptr<Streams> standard_streams() {
    return std::make_shared<StandardStreams>();
}

}  // namespace host::ui
