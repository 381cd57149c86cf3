#include "cli/dispatch.hpp"

#include "cli/advice.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "core/error.hpp"
#include "core/unicode.hpp"

#include <utility>

namespace host::cli {
namespace {

Exit invoke(const Invocation& invocation) {
    if (invocation.arguments.has("help")) {
        print(help_for(invocation.command));
        return Exit::done;
    }
    if (invocation.arguments.has("version")) {
        print(fmt::format("gamehost {} (SDK ABI {})\n", GAMEHOST_VERSION, GH_ABI));
        return Exit::done;
    }
    const IfNoDataFolder if_missing = invocation.arguments.has("dry-run")
                                          ? IfNoDataFolder::warn
                                          : invocation.command.if_no_data_folder;
    Context context{invocation.arguments, invocation.command.needs_data_folder,
                    if_missing == IfNoDataFolder::make};
    if (if_missing != IfNoDataFolder::make && invocation.arguments.has("data-dir") &&
        context.data.is_missing()) {
        const std::string problem =
            fmt::format("The data folder {} does not exist. Check the path after --data-dir.",
                        safe_line(to_text(context.data.root)));
        if (if_missing == IfNoDataFolder::fail) {
            throw Error{"{}", problem};
        }
        say("gamehost: " + problem);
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
