// Tokens, hashes and signatures.
#pragma once

#include "platform/path.hpp"

#include <string>
#include <string_view>

namespace host::web {

/// 256 random bits, in hexadecimal.
std::string random_token();

/// Whether `text` is spelled as random_token() spells one.
bool is_token(std::string_view text);

/// SHA-256, in hexadecimal. A token cannot be guessed, so its hash needs no salt.
std::string hash_of(std::string_view token);

/// SHA-256, as a Content-Security-Policy spells it.
std::string sha256_base64(std::string_view text);

/// The time that it takes does not tell where the two differ.
bool are_equal(std::string_view one, std::string_view other);

/// Signs with a key that lasts across restarts.
class Signer {
public:
    /// Makes the private `folder` and the key in it, if they are missing. Throws std::system_error.
    explicit Signer(const Path& folder);

    /// An HMAC, in hexadecimal.
    [[nodiscard]] std::string sign(std::string_view text) const;

private:
    std::string key_;
};

}  // namespace host::web
