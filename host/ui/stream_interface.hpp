// What the plain and JSON front ends share: lines in, text out, and no clock.
#pragma once

#include "ui/interface.hpp"
#include "ui/line_reader.hpp"

#include <memory>
#include <string_view>
#include <utility>

namespace host::ui {

class StreamInterface : public Interface {
public:
    explicit StreamInterface(std::shared_ptr<Streams> streams = standard_streams())
        : streams_{std::move(streams)} {}

    [[nodiscard]] bool is_visual() const final { return false; }
    [[nodiscard]] bool has_clock() const final { return false; }

    Request wait(Deadline deadline) override;
    Request poll() final;
    void show_hint(const session::GivenHint& hint) final { notify(hint.message); }
    bool hold(std::chrono::milliseconds delay) override;
    bool keep_waiting(std::string_view reason) override;
    void notify(std::string_view message) final;
    EndChoice conclude(const Ending& ending) override;

protected:
    /// Writes to standard output. Once its reader has gone, wait() and hold() suspend the run.
    void print(std::string_view text);
    void print_error(std::string_view text) { streams_->write_error(text); }
    [[nodiscard]] const Streams& streams() const { return *streams_; }

    /// Whether a replay is on show, which Ctrl-C ends.
    bool is_replaying_ = false;

private:
    std::shared_ptr<Streams> streams_;
    LineReader reader_;
    /// What keep_waiting() said last, so that it is said once.
    std::string reason_for_waiting_;
    bool has_reader_ = true;
};

}  // namespace host::ui
