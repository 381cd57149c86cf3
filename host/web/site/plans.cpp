#include "web/site/plans.hpp"

#include "core/limits.hpp"
#include "core/options.hpp"
#include "core/unicode.hpp"
#include "recording/base64.hpp"
#include "session/contest_entry.hpp"
#include "session/contests.hpp"

#include <gamehost/words.hpp>

#include <algorithm>

namespace host::web {
namespace {

/// A field that is missing or null is as good as an empty one.
Json field_or(const Json& setup, const char* key, const Json& empty) {
    const Json field = setup.value(key, Json());
    if (!field.is_null() && field.type() != empty.type()) {
        throw Refused{Status::bad_request, "The field \"{}\" must be a JSON {}.", key,
                      empty.type_name()};
    }
    return field.is_null() ? empty : field;
}

const Option& option_named(const About& game, const std::string& key) {
    const auto found = std::ranges::find(game.options, key, &Option::key);
    if (found == game.options.end()) {
        throw Refused{Status::bad_request, "{} has no option {}. Load the page again.", game.title,
                      in_quotes(key)};
    }
    return *found;
}

std::int64_t value_for(const About& game, const Option& option, const Json& sent) {
    const std::optional<std::int64_t> value =
        sent.is_number_integer() ? gamehost::parse_number(sent.dump()) : std::nullopt;
    if (!value || !settings_fit(game, {{option.key, *value}})) {
        throw Refused{Status::bad_request, "The option {} takes {}.", option.key,
                      describe_values(option)};
    }
    return *value;
}

std::string file_for(const Option& option, const Json& sent) {
    if (option.kind != OptionKind::file) {
        throw Refused{Status::bad_request, "The option {} takes {}, not a file.", option.key,
                      describe_values(option)};
    }
    std::optional<std::string> bytes = recording::from_base64(sent.get<std::string>());
    if (!bytes) {
        throw Refused{Status::bad_request, "The file for the option {} must be sent as base64.",
                      option.key};
    }
    if (bytes->size() > limits::option_file_bytes) {
        throw Refused{Status::too_large,
                      "The file for the option {} is larger than the limit of {} KiB. Choose a "
                      "smaller one.",
                      option.key, limits::option_file_bytes >> 10U};
    }
    return *std::move(bytes);
}

}  // namespace

std::string contest_named(const std::string& sent) {
    return sent.empty() ? "" : session::contest_name(sent);
}

session::Plan plan_of(Site& site, const Json& setup) {
    const std::string contest = contest_named(field_or(setup, "contest", "").get<std::string>());
    const About game = session::with_contest_defaults(
        site.game(field_or(setup, "game", "").get<std::string>()), contest, site.data());

    Settings settings = default_settings(game);
    const Json values = field_or(setup, "set", Json::object());
    for (const auto& value : values.items()) {
        settings[value.key()] = value_for(game, option_named(game, value.key()), value.value());
    }
    Files files;
    const Json uploads = field_or(setup, "files", Json::object());
    for (const auto& upload : uploads.items()) {
        files[upload.key()] = file_for(option_named(game, upload.key()), upload.value());
    }
    return {.game = game.id,
            .settings = std::move(settings),
            .files = std::move(files),
            .contest = contest};
}

session::Plan plan_of_bot(Site& site, const std::string& game, const Request& request) {
    const std::string contest = contest_named(request.parameter("contest"));
    About settable = session::with_contest_defaults(site.game(game), contest, site.data());
    // parse_setup() would read the file that such an option names.
    const bool takes_files = std::erase_if(settable.options, [](const Option& option) {
                                 return option.kind == OptionKind::file;
                             }) > 0;
    std::vector<std::string> assignments;
    for (auto [each, end] = request.query.equal_range("set"); each != end; ++each) {
        assignments.push_back(each->second);
    }
    try {
        return {.game = settable.id,
                .settings = parse_setup(settable, assignments).options,
                .contest = contest};
    } catch (const UsageError& error) {
        throw Refused{Status::bad_request, "{}{}", error.what(),
                      takes_files ? " A bot cannot set an option that takes a file." : ""};
    }
}

}  // namespace host::web
