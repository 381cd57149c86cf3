#include "cli/dispatch.hpp"

#include "cli/advice.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "core/error.hpp"
#include "core/unicode.hpp"
#include "platform/environment.hpp"

#include <utility>

namespace host::cli {
namespace {

/// A folder that the user named and that is not there is probably misspelt. The variable is set for
/// every command, so it is named only by those that need the folder, and stops none.
void report_missing_data_folder(const Arguments& arguments, const DataFolder& data,
                                DataFolderUse use) {
    const std::string problem =
        fmt::format("The data folder {} does not exist.", safe_line(to_text(data.root)));
    if (arguments.has("data-dir")) {
        if (use == DataFolderUse::must_exist) {
            throw Error{"{} Check the path after --data-dir.", problem};
        }
        say("gamehost: " + problem + " Check the path after --data-dir.");
    } else if (needs_data_folder(use) && platform::variable("GAMEHOST_DATA_DIR")) {
        say("gamehost: " + problem + " Check GAMEHOST_DATA_DIR.");
    }
}

Exit invoke(const Invocation& invocation) {
    if (invocation.arguments.has("help")) {
        print(help_for(invocation.command));
        return Exit::done;
    }
    if (invocation.arguments.has("version")) {
        print(fmt::format("gamehost {} (SDK ABI {})\n", GAMEHOST_VERSION, GH_ABI));
        return Exit::done;
    }
    const DataFolderUse use =
        invocation.arguments.has("dry-run") ? DataFolderUse::reads : invocation.command.data_folder;
    Context context{invocation.arguments, use};
    if (!makes_data_folder(use) && context.data.is_missing()) {
        report_missing_data_folder(invocation.arguments, context.data, use);
    }
    for (const std::string& warning : context.sandbox_warnings) {
        say("gamehost: " + warning);
    }
    return invocation.command.run(invocation.arguments, context);
}

Exit report(const std::exception& error, Exit status) {
    say("gamehost: " + explain(error));
    return status;
}

}  // namespace

Exit dispatch(std::vector<std::string> words) {
    try {
        return invoke(parse_command_line(std::move(words)));
    } catch (const UsageError& error) {
        return report(error, Exit::wrong_usage);
    } catch (const PluginError& error) {
        return report(error, Exit::plugin_failed);
    } catch (const std::exception& error) {
        return report(error, Exit::failed);
    }
}

}  // namespace host::cli
