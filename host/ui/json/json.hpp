// The JSON front end, for programs that play. docs/bots.md describes its lines.
#pragma once

#include "ui/json/report.hpp"
#include "ui/stream_interface.hpp"

namespace host::ui {

/// Prints one line each time the game waits or ends, so a program reads and writes in turn.
class JsonInterface final : public StreamInterface {
public:
    void show(const session::View& view) override;
    Request wait(Deadline deadline) override;
    void refuse(std::string_view reason) override;
    std::optional<Choice> choose(const ChooserSource& source) override;
    EndChoice conclude(const Ending& ending) override;

private:
    void send_report();

    TurnReport report_;
    bool is_unsent_ = false;
};

}  // namespace host::ui
