// gamehost-runner: the only process in which a game's code runs. See protocol/messages.hpp.
#include "core/limits.hpp"
#include "platform/environment.hpp"
#include "platform/library.hpp"
#include "platform/memory.hpp"
#include "platform/parent.hpp"
#include "platform/sandbox.hpp"
#include "runner/child/request_handler.hpp"
#include "runner/protocol/messages.hpp"

#include <cstdio>
#include <cstdlib>
#include <new>

namespace host::runner {
namespace {

using protocol::FaultReport;

/// What the exception that is being handled means to the host.
FaultReport report_of_current_exception() {
    using enum FaultReport::Cause;
    try {
        throw;
    } catch (const platform::LoadError& error) {
        switch (error.kind) {
            case platform::LoadError::Kind::missing_dependency:
                return {missing_dependency, error.what()};
            case platform::LoadError::Kind::missing_version: return {missing_version, error.what()};
            case platform::LoadError::Kind::undefined_symbol:
                return {undefined_symbol, error.what()};
            default: return {unloadable, error.what()};
        }
    } catch (const gamehost::bridge::OtherAbi& error) {
        return {other_abi, std::to_string(error.abi)};
    } catch (const gamehost::bridge::Breach& error) {
        return {broke_contract, error.what()};
    } catch (const std::exception& error) {
        // The SDK passes on only the message of what a game throws.
        const bool lacks_memory = std::string_view{error.what()} == std::bad_alloc{}.what();
        return {lacks_memory ? out_of_memory : reported, error.what()};
    } catch (...) {
        return {reported, "an exception that is not a std::exception"};
    }
}

/// Exits with no further call into the game, which would blur what went wrong.
[[noreturn]] void give_up(const platform::Parent& host, const FaultReport& report) {
    if (!host.send(protocol::encode(report))) {
        std::fprintf(stderr, "%s\n", report.detail.c_str());
    }
    std::_Exit(EXIT_FAILURE);
}

void run(const Path& library, bool is_sandboxed) {
    platform::Parent host;
    const platform::InheritedLibrary copy{library};
    if (is_sandboxed) {
        host.explain_crashes();
        platform::keep_measuring_memory();
        platform::confine(library, limits::game_memory_bytes);
    }
    if (!host.send(protocol::encode(protocol::Ready{}))) {
        return;
    }
    // Outside the try block, so that unwinding does not call the game's destroy().
    std::optional<RequestHandler> handler;
    try {
        auto* entry = reinterpret_cast<decltype(&gamehost_game)>(copy.load("gamehost_game"));
        if (entry == nullptr) {
            give_up(host, {FaultReport::Cause::no_entry});
        }
        auto descriptor = gamehost::bridge::import_descriptor(entry());
        // Only copies of a game, for a search or for undo, are held within a share of the memory.
        if (!descriptor.about.has(Verb::copy)) {
            platform::stop_measuring_memory();
        }
        handler.emplace(host, std::move(descriptor));
        handler->serve();
    } catch (...) {
        give_up(host, report_of_current_exception());
    }
}

}  // namespace
}  // namespace host::runner

int main(int argc, char** argv) {
    using namespace host;
    try {
        const std::vector<std::string> words = platform::arguments(argc, argv);
        if (words.size() == 2) {
            runner::run(to_path(words[0]), words[1] != runner::protocol::without_sandbox);
            return EXIT_SUCCESS;
        }
        std::fputs("This program is a part of gamehost, which starts it.\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return EXIT_FAILURE;
}
