#include "cli/test/play_case.hpp"

#include "ui/loop.hpp"
#include "ui/open.hpp"

#include <utility>

namespace host::cli {
namespace {

/// Gives out a case's input a line at a time, so that it knows how far the game came.
class CaseStreams final : public ui::Streams {
public:
    CaseStreams(const testing::Case& played, testing::Transcript& transcript)
        : unread_{played.input},
          most_output_{played.expected.size() + spare_output},
          transcript_{transcript} {}

    [[nodiscard]] bool is_typed() const override { return false; }

    platform::Input read_input(Deadline /*deadline*/) override {
        ++transcript_.lines_read;
        if (unread_.empty()) {
            return {platform::Input::Status::end};
        }
        const std::string_view line = unread_.substr(0, unread_.find('\n') + 1);
        unread_.remove_prefix(line.size());
        return {platform::Input::Status::data, std::string{line}};
    }

    bool write_output(std::string_view text) override {
        transcript_.output += text.substr(0, most_output_ - transcript_.output.size());
        return true;
    }

    void write_error(std::string_view /*text*/) override {}

private:
    /// Output that goes this far past the expected end has differed, and there is enough to show.
    static constexpr std::size_t spare_output = 4096;

    std::string_view unread_;
    std::size_t most_output_;
    testing::Transcript& transcript_;
};

}  // namespace

testing::Transcript play_case(session::Session& session, const session::Plan& plan,
                              catalog::Loaded game, const testing::Case& played) {
    testing::Transcript transcript;
    try {
        session::LiveRun run = session::start_run(session, plan, std::move(game));
        ui::play(run, *ui::open_plain(std::make_shared<CaseStreams>(played, transcript)));
        run.close();
        transcript.printed = run.run().runner().first_line_printed();
    } catch (const session::RunFault& fault) {
        transcript.problem = fault.what();
        transcript.has_timed_out = fault.has_timed_out;
    } catch (const UsageError& refused_options) {
        transcript.problem = refused_options.what();
    } catch (const Error& error) {
        throw Error{"The case in {} cannot be played. {}", to_text(played.input_file),
                    error.what()};
    }
    return transcript;
}

}  // namespace host::cli
