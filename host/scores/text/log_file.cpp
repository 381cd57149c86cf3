// The log layout. Two runs may have the same line, so the file cannot say whether a run is in it.
// Each append is therefore promised in the database first, with its place and its bytes. Whoever
// next holds the file's lock, be it the same host or another, carries out the promise.
#include "core/text_decoder.hpp"
#include "core/unicode.hpp"
#include "scores/database/rows.hpp"
#include "scores/text/format.hpp"
#include "scores/text/text_file.hpp"

#include <optional>

namespace host::scores {
namespace {

using Encoding = TextDecoder::Encoding;

std::string encoded(std::string_view text, Encoding encoding) {
    if (encoding != Encoding::utf16_little && encoding != Encoding::utf16_big) {
        return std::string{text};
    }
    std::string bytes;
    const auto add_unit = [&](char32_t unit) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xffU);
        bytes += encoding == Encoding::utf16_big ? std::string{high, low} : std::string{low, high};
    };
    for (const char32_t character : to_code_points(text)) {
        if (character < 0x10000U) {
            add_unit(character);
        } else {
            add_unit(0xd800U | (character - 0x10000U) >> 10U);
            add_unit(0xdc00U | (character & 0x3ffU));
        }
    }
    return bytes;
}

/// `lines` in the file's encoding and line ending, after the ending that its last line may lack.
std::string continuation_of(const platform::File& file, std::string_view lines) {
    constexpr std::size_t sample_bytes = 4096;
    const std::string head = file.read(0, sample_bytes);
    TextDecoder decoder;
    const bool is_empty = decoder.feed(head).empty();
    const auto bytes_of = [&](std::string_view text) { return encoded(text, decoder.encoding()); };

    const std::string_view ending =
        head.find(bytes_of("\r\n")) == std::string::npos ? "\n" : "\r\n";
    const std::size_t unit = bytes_of("\n").size();
    const std::string last = is_empty ? bytes_of("\n") : file.read(file.size() - unit, unit);
    std::string text{last == bytes_of("\n") || last == bytes_of("\r") ? "" : ending};
    for (const char byte : lines) {
        text += byte == '\n' ? ending : std::string_view{&byte, 1};
    }
    return bytes_of(text);
}

/// A log that is locked, with no promise outstanding.
class LockedLog {
public:
    LockedLog(const Database& database, const About& game, const Path& file)
        : database_{&database},
          game_{&game},
          file_{open_locked(file, database.patience())},
          key_{key_of(file)} {
        keep_promise(false);
    }

    /// Reads the whole file only if someone else has changed it.
    void check_layout() const {
        if (!database_->number("SELECT 1 FROM checked_files WHERE game = ? AND stamp = ?",
                               game_->id, stamp())) {
            read_entries(*game_, file_.path());
        }
    }

    /// The file's layout has been checked. `last_id` is that of the last due score among them, or
    /// 0.
    void append(std::span<const Entry> entries, std::int64_t last_id) {
        if (entries.empty()) {
            return;
        }
        const std::string bytes = continuation_of(file_, format_scores(entries, *game_));
        Transaction transaction{*database_, Transaction::Kind::write};
        // An export may have rewritten the file since these were read.
        if (last_id != 0 &&
            !database_->number("SELECT 1 FROM unlogged WHERE score_id = ?", last_id)) {
            return;
        }
        database_->run("INSERT INTO appends VALUES (?, ?, ?, nullif(?, 0))", key_,
                       static_cast<std::int64_t>(file_.size()), Blob{bytes}, last_id);
        transaction.commit();
        keep_promise(true);
    }

    void append_due() {
        check_layout();
        std::vector<Entry> entries;
        std::int64_t last_id = 0;
        for (const auto& [id, entry] : due_scores(*database_, *game_, key_)) {
            entries.push_back(entry);
            last_id = id;
        }
        append(entries, last_id);
    }

private:
    struct Promise {
        std::uint64_t position;
        std::string bytes;
        std::int64_t score_id;
    };

    [[nodiscard]] std::optional<Promise> find_promise() const {
        Statement row{*database_, "SELECT position, bytes, score_id FROM appends WHERE file = ?"};
        if (!row.with(key_).step()) {
            return std::nullopt;
        }
        return Promise{static_cast<std::uint64_t>(row.number(0)), row.text(1), row.number(2)};
    }

    /// Writes what is missing of the promised bytes. False if a person has changed that place.
    bool complete(const Promise& promise) {
        if (promise.position > file_.size()) {
            return false;
        }
        const std::string written = file_.read(promise.position, promise.bytes.size());
        if (!promise.bytes.starts_with(written)) {
            return false;
        }
        file_.write(promise.position + written.size(), promise.bytes.substr(written.size()));
        file_.sync();
        return true;
    }

    void keep_promise(bool is_layout_checked) {
        const std::optional<Promise> promise = find_promise();
        if (!promise) {
            return;
        }
        const bool is_kept = complete(*promise);
        Transaction transaction{*database_, Transaction::Kind::write};
        database_->run("DELETE FROM appends WHERE file = ?", key_);
        if (is_kept) {
            settle_due(*database_, key_, promise->score_id);
        }
        if (is_kept && is_layout_checked) {
            database_->run("REPLACE INTO checked_files VALUES (?, ?)", game_->id, stamp());
        }
        transaction.commit();
    }

    [[nodiscard]] std::string stamp() const {
        const auto now = platform::stamp_of(file_.path()).value_or(platform::FileStamp{});
        return fmt::format("{} {} {}", now.size, now.modified_ns, now.inode);
    }

    const Database* database_;
    const About* game_;
    platform::File file_;
    std::string key_;
};

}  // namespace

void log_due(const Database& database, const About& game, const Path& file) {
    if (!due_scores(database, game, key_of(file)).empty()) {
        LockedLog{database, game, file}.append_due();
    }
}

void log_lacking(const Database& database, const About& game, const Path& file,
                 std::span<const Entry> entries) {
    LockedLog log{database, game, file};
    log.append_due();
    log.append(lacking(entries, read_entries(game, file)), 0);
}

void mark_all_logged(const Database& database, const About& game, const Path& file) {
    const std::string key = key_of(file);
    database.run("DELETE FROM appends WHERE file = ?", key);
    if (const DueScores due = due_scores(database, game, key); !due.empty()) {
        settle_due(database, key, due.rbegin()->first);
    }
}

}  // namespace host::scores
