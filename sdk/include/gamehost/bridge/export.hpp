// Presents a C++ game through the C ABI.
#pragma once

#include "../about.hpp"
#include "../game.hpp"
#include "../gamehost.h"
#include "to_c.hpp"
#include "translation.hpp"

#ifndef GAMEHOST_SDK_IS_PRECOMPILED
#include "translation_code.hpp"
#endif

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

namespace gamehost::bridge {

/// Runs one of a game's verbs, and turns an exception into a report to the host.
template <typename Call>
gh_next guarded(const gh_host& host, const Call& verb) noexcept {
    try {
        if constexpr (std::is_void_v<decltype(verb())>) {
            verb();
        } else {
            const Next next = verb();
            return {u32(next.kind), next.delay_ms};
        }
    } catch (const v1_1::BadSetup& error) {
        const bool can_refuse = host.size > offsetof(gh_host, refuse);
        (can_refuse ? host.refuse : host.fail)(&host, to_c(error.what()));
    } catch (const std::exception& error) {
        host.fail(&host, to_c(error.what()));
    } catch (...) {
        host.fail(&host, to_c("an exception that is not a std::exception"));
    }
    return {GH_NEXT_OVER, 0};
}

/// The descriptor of `Class`, with all that it points to.
template <typename Class, v1_1::Verb... optional_verbs>
class Export {
    static_assert(std::is_base_of_v<Game, Class>, "a game derives from gamehost::Game");

public:
    Export() {
        game_.create = create;
        game_.destroy = destroy;
        game_.input = input;
        game_.tick = tick;
        game_.render = render;
        game_.score = score;
        if constexpr (has(v1_1::Verb::levels)) {
            game_.levels = levels;
        }
        if constexpr (has(v1_1::Verb::copy)) {
            game_.copy = copy;
        }
        if constexpr (has(v1_1::Verb::key)) {
            game_.key = key;
        }
        if constexpr (has(v1_1::Verb::commands)) {
            game_.commands = commands;
        }
        if constexpr (has(v1_1::Verb::turn)) {
            game_.turn = turn;
        }
        if constexpr (has(v1_1::Verb::hint)) {
            game_.hint = hint;
        }
    }

    [[nodiscard]] const gh_game* descriptor() const { return &game_; }

private:
    struct Running {
        explicit Running(const gh_host* services) : host{services} {}

        // A game may make its overrides private, so they are called through the base.
        Game& game() { return *object; }
        [[nodiscard]] const Game& game() const { return *object; }

        const gh_host* host;
        std::optional<Class> object;
        mutable Renderer<> renderer;
    };

    static constexpr bool has([[maybe_unused]] v1_1::Verb verb) {
        return ((optional_verbs == verb) || ...);
    }

    static const About& about() {
        static const About description = Class::about();
        return description;
    }

    static void construct(Running& running, [[maybe_unused]] const gh_setup& given) {
        if constexpr (std::is_constructible_v<Class, const Setup&>) {
            const Setup setup = Translation<>::setup_of(about(), given);
            running.object.emplace(setup);
        } else {
            running.object.emplace();
        }
    }

    static gh_next create(const gh_setup* setup, void** instance) {
        return guarded(*setup->host, [&] {
            auto running = std::make_unique<Running>(setup->host);
            construct(*running, *setup);
            const Next first = running->game().start();
            *instance = running.release();
            return first;
        });
    }

    static void destroy(void* instance) { delete static_cast<Running*>(instance); }

    static gh_next input(void* instance, const gh_event* event) {
        auto& running = *static_cast<Running*>(instance);
        return guarded(*running.host, [&] {
            return running.game().input(
                {{event->command.data, static_cast<std::size_t>(event->command.size)},
                 event->kind == GH_EVENT_LEAVE});
        });
    }

    static gh_next tick(void* instance) {
        auto& running = *static_cast<Running*>(instance);
        return guarded(*running.host, [&] { return running.game().tick(); });
    }

    static void render(const void* instance, const gh_frame* out) {
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host, [&] { running.renderer.render(running.game(), *out); });
    }

    static void score(const void* instance, const gh_scorecard* card) {
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host, [&] { Translation<>::report(*card, running.game().score()); });
    }

    static void levels(const gh_setup* setup, const gh_level_list* list) {
        guarded(*setup->host, [&] {
            Translation<>::report(*list, Class::levels(Translation<>::setup_of(about(), *setup)));
        });
    }

    static void copy(const void* instance, void** target) {
        static_assert(std::is_copy_constructible_v<Class>,
                      "Verb::copy needs a game whose members can be copied, or a copy constructor");
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host, [&] {
            if (*target == nullptr) {
                *target = new Running{running.host};
            }
            // Assignment is not used, since a game may have written only the constructor.
            static_cast<Running*>(*target)->object.emplace(*running.object);
        });
    }

    static void key(const void* instance, gh_buffer* buffer) {
        const auto& running = *static_cast<const Running*>(instance);
        v1_1::Key out{*buffer};
        guarded(*running.host, [&] { running.object->key(out); });
    }

    static void commands(const void* instance, gh_buffer* buffer) {
        const auto& running = *static_cast<const Running*>(instance);
        v1_1::Commands out{*buffer};
        guarded(*running.host, [&] { running.object->commands(out); });
    }

    static std::uint32_t turn(const void* instance) {
        const auto& running = *static_cast<const Running*>(instance);
        v1_1::Seat seat{};
        guarded(*running.host, [&] { seat = running.object->turn(); });
        return u32(seat);
    }

    static void hint(const void* instance, const gh_hint_card* card) {
        const auto& running = *static_cast<const Running*>(instance);
        guarded(*running.host,
                [&] { Translation<>::report(*card, v1_1::Hint{running.object->hint()}); });
    }

    Translation<> translation_{about()};
    gh_game game_ = translation_.descriptor();
};

/// There is no host to report to yet, so an exception from about() ends the process. The C++
/// runtime prints its message.
template <typename Class, v1_1::Verb... optional_verbs>
// NOLINTNEXTLINE(bugprone-exception-escape)
const gh_game* descriptor_of() noexcept {
    static const Export<Class, optional_verbs...> exported;
    return exported.descriptor();
}

}  // namespace gamehost::bridge
