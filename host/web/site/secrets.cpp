#include "web/site/secrets.hpp"

#include "core/error.hpp"
#include "platform/file.hpp"
#include "recording/base64.hpp"

#include <sodium.h>

#include <array>

namespace host::web {
namespace {

/// A token, a hash and a signature all have this size.
using Bits256 = std::array<unsigned char, crypto_hash_sha256_BYTES>;
constexpr std::size_t hex_digits = 2 * sizeof(Bits256);

void require_sodium() {
    static const bool is_ready = sodium_init() >= 0;
    if (!is_ready) {
        throw Error{"The server cannot make tokens, since libsodium did not start."};
    }
}

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string to_hex(const Bits256& bits) {
    std::array<char, hex_digits + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), bits.data(), bits.size());
}

Bits256 sha256(std::string_view text) {
    require_sodium();
    Bits256 hash{};
    crypto_hash_sha256(hash.data(), bytes_of(text), text.size());
    return hash;
}

/// A key that is damaged is replaced, which costs only the invitations that were signed with it.
std::string lasting_key(const Path& folder) {
    platform::make_private_folder(folder);
    const Path file = folder / "signing-key";
    if (platform::stamp_of(file)) {
        std::string key = platform::File{file, platform::File::Mode::read}.read(0, hex_digits);
        if (is_token(key)) {
            return key;
        }
    }
    std::string key = random_token();
    platform::replace_file(file, key);
    return key;
}

}  // namespace

std::string random_token() {
    require_sodium();
    Bits256 bits{};
    randombytes_buf(bits.data(), bits.size());
    return to_hex(bits);
}

bool is_token(std::string_view text) {
    return text.size() == hex_digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string hash_of(std::string_view token) {
    return to_hex(sha256(token));
}

std::string sha256_base64(std::string_view text) {
    const Bits256 hash = sha256(text);
    return recording::to_base64(std::string{hash.begin(), hash.end()});
}

bool are_equal(std::string_view one, std::string_view other) {
    // Hashes have one length, so that of a secret is not given away either.
    return crypto_verify_32(sha256(one).data(), sha256(other).data()) == 0;
}

Signer::Signer(const Path& folder) : key_{lasting_key(folder)} {}

std::string Signer::sign(std::string_view text) const {
    Bits256 signature{};
    crypto_auth_hmacsha256(signature.data(), bytes_of(text), text.size(), sha256(key_).data());
    return to_hex(signature);
}

}  // namespace host::web
