#include "workloads.hpp"

#include "support/gridworld_walk.hpp"

#include <fmt/format.h>
#include <gamehost/random.hpp>
#include <nlohmann/json.hpp>

#include <iterator>

namespace bench {

double time_of(const test::Command& command, const std::string& sign, std::string_view input) {
    const Clock::time_point start = Clock::now();
    const test::Finished finished = test::run(command, input);
    const double milliseconds = milliseconds_since(start);
    require(finished.status == 0 && (finished.out + finished.err).find(sign) != std::string::npos,
            command.words.back() + ": " + finished.err);
    return milliseconds;
}

ManyGames::ManyGames(const host::Installation& build) : host_{build} {
    const std::string snake = test::read_text(build.games() / "snake.so");
    for (auto number = std::distance(std::filesystem::directory_iterator{build.games()}, {});
         number < 300; ++number) {
        // The id has the length of the one that it replaces.
        const std::string id = fmt::format("g{:04}", number);
        test::write_text(host_.scratch().data().plugins() / (id + ".so"),
                         test::replaced(snake, "snake", id));
    }
}

double ManyGames::list() const {
    return time_of(host_.command({"list"}), "\ng0299 ");
}

Table::Table(const host::Installation& build, int count) : host_{build} {
    gamehost::Random random{1};
    std::string lines;
    for (int number = 0; number < count; ++number) {
        lines += fmt::format("player {}\t{}\n", number % 500, random.between(-count, count));
    }
    test::write_text(host_.scratch() / "old.txt", lines);
    time_of(host_.command({"import", "gridworld", "old.txt"}), "Imported");
}

double Table::show() const {
    return time_of(host_.command({"scores", "gridworld"}), "  player ");
}

LongRun::LongRun(const host::Installation& build, int events) : host_{build} {
    std::string pacing;
    for (int event = 0; event < events; event += 4) {
        pacing += "N\nS\n";
    }
    time_of(host_.command({"play", "gridworld", "--record", "run.jsonl"}), "ank ",
            pacing + test::GridWorldWalk::winning_walk);

    // The save is the same run, under another id and without the walk that won it.
    const std::vector<std::string> lines =
        test::lines_of(test::read_text(host_.scratch() / "run.jsonl"));
    auto header = nlohmann::ordered_json::parse(lines.at(0));
    header["run"] = "unfinished";
    std::string save = header.dump() + '\n';
    for (int event = 1; event <= events; ++event) {
        save += lines.at(static_cast<std::size_t>(event)) + '\n';
    }
    test::write_text(host_.scratch().data().saves() / "gridworld.unfinished.jsonl", save);
}

double LongRun::resume() const {
    const Clock::time_point start = Clock::now();
    test::Process host{host_.command({"resume"})};
    host.await_output("You can move N:> ");
    return milliseconds_since(start);
}

double LongRun::verify() const {
    return time_of(host_.command({"verify"}), " 1 verified");
}

ShortRuns::ShortRuns(const host::Installation& build, int count) : host_{build}, count_{count} {
    for (int run = 0; run < count; ++run) {
        time_of(host_.command({"play", "gridworld"}), "ank ", test::GridWorldWalk::winning_walk);
    }
}

double ShortRuns::verify() const {
    return time_of(host_.command({"verify"}), fmt::format(" {} verified", count_));
}

}  // namespace bench
