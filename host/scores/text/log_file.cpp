// The log layout. Two runs may have the same line, so the file cannot say whether a run is in it.
// Each append is therefore noted in the database first, with its place and its bytes. Whoever next
// holds the file's lock, be it the same host or another, finishes it.
#include "core/text_decoder.hpp"
#include "platform/encoding.hpp"
#include "scores/text/text_file.hpp"

namespace host::scores {
namespace {

/// `lines` in the file's encoding and line ending, after the ending that its last line may lack.
std::string continuation_of(const platform::File& file, std::string_view lines) {
    constexpr std::size_t sample_bytes = 4096;
    const std::string head = file.read(0, sample_bytes);
    TextDecoder decoder;
    const bool is_empty = decoder.feed(head, true).empty();
    const auto bytes_of = [&](std::string_view text) {
        return decoder.encoding() == "UTF-8"
                   ? std::string{text}
                   : platform::convert_text(text, "UTF-8", decoder.encoding());
    };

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

std::string stamp_text(const Path& file) {
    const auto stamp = platform::stamp_of(file).value_or(platform::FileStamp{});
    return fmt::format("{} {} {}", stamp.size, stamp.modified_ns, stamp.inode);
}

/// Writes what is missing of the append that was noted, if one was. Should a person have changed
/// that place in the file, the append is dropped and its scores stay pending.
void finish_append(const TextFile& log, platform::File& locked, bool is_layout_checked) {
    Statement noted{log.database, "SELECT position, bytes, score_id FROM appends WHERE file = ?"};
    if (!noted.with(log.key).step()) {
        return;
    }
    const auto position = static_cast<std::uint64_t>(noted.number(0));
    const std::string bytes = noted.text(1);
    const std::int64_t last_id = noted.number(2);
    noted.reset();

    const std::string written = position > locked.size() ? "" : locked.read(position, bytes.size());
    const bool still_fits = position <= locked.size() && bytes.starts_with(written);
    if (still_fits) {
        locked.write(position + written.size(), bytes.substr(written.size()));
        locked.sync();
    }
    Transaction transaction{log.database, Transaction::Kind::write};
    log.database.run("DELETE FROM appends WHERE file = ?", log.key);
    if (still_fits) {
        log.settle(last_id);
    }
    if (still_fits && is_layout_checked) {
        log.database.run("REPLACE INTO checked_files VALUES (?, ?)", log.game.id,
                         stamp_text(log.path));
    }
    transaction.commit();
}

/// `last_id` is that of the last pending score among `entries`, or 0 if none is pending.
void append_entries(const TextFile& log, platform::File& locked, std::span<const Entry> entries,
                    std::int64_t last_id) {
    if (entries.empty()) {
        if (last_id != 0) {
            log.settle(last_id);
        }
        return;
    }
    const std::string bytes = continuation_of(locked, format_scores(entries, log.game));
    Transaction transaction{log.database, Transaction::Kind::write};
    // An export may have rewritten the file since these were read.
    if (last_id == 0 || log.database.number("SELECT 1 FROM unlogged WHERE score_id = ?", last_id)) {
        log.database.run("INSERT INTO appends VALUES (?, ?, ?, nullif(?, 0))", log.key,
                         static_cast<std::int64_t>(locked.size()), Blob{bytes}, last_id);
    }
    transaction.commit();
    finish_append(log, locked, true);
}

/// The lines to append for the pending scores, and the id of the last of those.
std::pair<std::vector<Entry>, std::int64_t> pending_lines(const TextFile& log) {
    std::optional<Transaction> snapshot{std::in_place, log.database, Transaction::Kind::read};
    std::vector<Entry> entries;
    std::int64_t last_id = 0;
    for (auto& [id, entry] : log.pending()) {
        entries.push_back(std::move(entry));
        last_id = id;
    }
    // Imported scores may have their lines already, as when the file itself was imported. Those are
    // the lines that no other stored score accounts for.
    if (log.database.number("SELECT 1 FROM unlogged CROSS JOIN scores ON id = score_id "
                            "WHERE file = ? AND source = 'imported'",
                            log.key)) {
        const std::vector<Entry> others = lacking(stored_entries(log.database, log.game), entries);
        snapshot.reset();
        entries = lacking(entries, lacking(log.read(), others));
    }
    return {std::move(entries), last_id};
}

}  // namespace

void append_to_log(const TextFile& log, std::span<const Entry> wanted) {
    if (wanted.empty() && !log.database.number("SELECT 1 FROM unlogged WHERE file = ?", log.key)) {
        return;
    }
    platform::File locked = open_locked(log.path, log.database.patience());
    finish_append(log, locked, false);
    // The whole file is read, to check its layout, only if someone else has changed it.
    if (!log.database.number("SELECT 1 FROM checked_files WHERE game = ? AND stamp = ?",
                             log.game.id, stamp_text(log.path))) {
        static_cast<void>(log.read());
    }
    const auto [entries, last_id] = pending_lines(log);
    append_entries(log, locked, entries, last_id);
    if (!wanted.empty()) {
        append_entries(log, locked, lacking(wanted, log.read()), 0);
    }
}

}  // namespace host::scores
