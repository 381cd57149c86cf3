#include "cli/commands.hpp"
#include "cli/play/playing.hpp"
#include "cli/play_flags.hpp"

namespace host::cli {
namespace {

Exit run_resume(const Arguments& arguments, Context& context) {
    return Playing{context, read_ui(arguments)}.resume(arguments.operand(0), arguments.text("run"));
}

}  // namespace

Command resume_command() {
    return {.name = "resume",
            .summary = "carry on with an unfinished run",
            .description =
                "Picks up your latest unfinished run that can be resumed, of GAME or of any game, "
                "in any front end. Every move is saved as it is made, so a closed terminal or a "
                "crash loses none.",
            .operands = {{"GAME", true}},
            .flags = {ui_flag(), {"run", "RUN", "take this run, by its id in \"gamehost saves\""}},
            .examples = {{"resume", "Carries on with the game that you left last."},
                         {"resume erebor --ui window", "Carries on with Erebor, in a window."}},
            .run = run_resume};
}

}  // namespace host::cli
