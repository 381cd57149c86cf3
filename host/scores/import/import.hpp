// Bringing the scores of a text file into the database.
#pragma once

#include "core/folders.hpp"
#include "scores/import/reader.hpp"
#include "scores/text_update.hpp"

namespace host::scores {

/// How to read a file, and what it does not say of its scores.
struct ImportOptions {
    /// Without one, a file that has no names gets the login name.
    std::optional<std::string> player{};
    std::optional<std::string> variant{};
    std::optional<std::string> pattern{};
    /// Of a file with no byte-order mark. Without one, UTF-8.
    std::optional<std::string> encoding{};
};

struct Imported {
    std::size_t added = 0;
    std::size_t already_stored = 0;
    /// What became of the game's own scores.txt.
    TextUpdate text{};
};

/// A file that has been read to its end and understood. Nothing is stored until store() is called.
class ImportFile {
public:
    /// Throws Error if any line is not understood, and UsageError if the options do not suit.
    ImportFile(Path file, About game, ImportOptions options);

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] const std::vector<Row>& first_rows() const { return first_rows_; }
    [[nodiscard]] const std::vector<ImportNote>& notes() const { return reading_.notes; }

    /// Stores the scores that the database lacks, all or none, and lets the game's scores.txt
    /// follow.
    [[nodiscard]] Imported store(const DataFolder& data) const;

private:
    /// Reads the text again for each use, since its rows would take many times its memory.
    Reading for_each_row(const std::function<void(const Row&)>& visit) const;

    Path file_;
    About game_;
    ImportOptions options_;
    std::string text_;
    Reading reading_;
    std::size_t count_ = 0;
    std::vector<Row> first_rows_;
};

}  // namespace host::scores
