// Where the plain and JSON front ends read and write.
#pragma once

#include "platform/streams.hpp"

#include <memory>
#include <string_view>

namespace host::ui {

/// The functions have the contracts of their namesakes in platform/streams.hpp.
class Streams {
public:
    Streams() = default;
    Streams(const Streams&) = delete;
    Streams& operator=(const Streams&) = delete;
    Streams(Streams&&) = delete;
    Streams& operator=(Streams&&) = delete;
    virtual ~Streams() = default;

    /// Whether a person types the input.
    [[nodiscard]] virtual bool is_typed() const = 0;

    virtual platform::Input read_input(Deadline deadline) = 0;
    virtual bool write_output(std::string_view text) = 0;
    virtual void write_error(std::string_view text) = 0;
};

/// This process's own. Interrupts are caught for as long as they exist.
std::shared_ptr<Streams> standard_streams();

}  // namespace host::ui
