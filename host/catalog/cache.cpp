#include "catalog/cache.hpp"

#include "runner/client/causes.hpp"
#include "runner/client/make_safe.hpp"
#include "runner/protocol/wire.hpp"

#include <cstdint>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace host::catalog {
namespace {

/// The number changes with the layout, and with what counts as a time-out, so that releases can
/// share a folder.
constexpr std::string_view cache_file_name = "games-3.bin";
constexpr std::uint64_t largest_cache = std::uint64_t{64} << 20U;

/// The file is a checksum, and a list of these.
struct Record {
    std::string library{};
    platform::FileStamp stamp{};
    /// Empty for a time-out.
    std::optional<About> about{};

    static auto fields(auto& it) {
        return std::tie(it.library, it.stamp.size, it.stamp.modified_ns, it.stamp.inode, it.about);
    }
};

std::uint64_t checksum_of(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

/// A file that is missing or damaged in any way holds nothing.
std::vector<Record> read_records(const Path& path) {
    try {
        const platform::File file{path, platform::File::Mode::read};
        const std::string bytes = file.read(0, std::min(file.size(), largest_cache));
        runner::Reader in{bytes};
        const auto checksum = in.read<std::uint64_t>();
        if (checksum != checksum_of(std::string_view{bytes}.substr(sizeof checksum))) {
            return {};
        }
        auto records = in.read<std::vector<Record>>();
        for (Record& record : records) {
            if (record.about) {
                runner::make_safe(*record.about);
            }
        }
        return records;
    } catch (const std::runtime_error&) {
        return {};
    }
}

}  // namespace

LoadResult time_out_of(const Path& library) {
    const runner::Fault fault =
        runner::make_fault(runner::Fault::Kind::timed_out, runner::Call::load, to_text(library),
                           runner::cause_of_time_out());
    return {.message = std::string{fault.what()} + " Listings skip it until the file changes.",
            .timed_out = true};
}

Cache::Cache(std::optional<Path> folder) : folder_{std::move(folder)} {}

const LoadResult* Cache::find(const Path& library, const platform::FileStamp& stamp) {
    read_once();
    const auto found = entries_.find(to_text(library));
    return found != entries_.end() && found->second.stamp == stamp ? &found->second.result
                                                                   : nullptr;
}

void Cache::add(const Path& library, const platform::FileStamp& stamp, LoadResult result,
                bool may_last) {
    read_once();
    const bool lasts = may_last && (result.about || result.timed_out);
    entries_.insert_or_assign(to_text(library), Entry{stamp, std::move(result), lasts});
    has_changed_ = has_changed_ || lasts;
}

void Cache::save() {
    if (!std::exchange(has_changed_, false) || !folder_) {
        return;
    }
    std::vector<Record> records;
    for (const auto& [library, entry] : entries_) {
        if (entry.lasts && platform::stamp_of(to_path(library)) == entry.stamp) {
            records.push_back({library, entry.stamp, entry.result.about});
        }
    }
    runner::Writer body;
    body(records);
    runner::Writer head;
    head(checksum_of(body.bytes));
    try {
        platform::make_private_folder(*folder_);
        platform::replace_file(*folder_ / cache_file_name, head.bytes + body.bytes);
    } catch (const std::system_error&) {
        folder_.reset();
    }
}

void Cache::read_once() {
    if (std::exchange(is_read_, true) || !folder_) {
        return;
    }
    for (Record& record : read_records(*folder_ / cache_file_name)) {
        LoadResult result = record.about ? LoadResult{std::move(record.about)}
                                         : time_out_of(to_path(record.library));
        entries_.emplace(std::move(record.library), Entry{record.stamp, std::move(result), true});
    }
}

}  // namespace host::catalog
