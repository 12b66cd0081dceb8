#pragma once

#include <QString>

#include <optional>

// Sealed boxes, by libsodium. Anyone with the public key can seal one, and only its owner can open
// it.
namespace fanlight::net {

inline constexpr int keyLength = 32;

/// Throws files::InputError if that is no key.
[[nodiscard]] QByteArray seal(const QByteArray& publicKey, const QByteArray& contents);

/// A secret of `keyLength` bytes in hexadecimal, which stands for one use of another.
[[nodiscard]] QString deriveSecret(const QByteArray& secret, const QString& use);

/// What a server knows a token's holder by. It stores only this, so its files let nobody pass as
/// them.
[[nodiscard]] QString slotFor(const QString& token);

/// Everything that follows from one secret seed.
class PrivateKey {
public:
    explicit PrivateKey(const QByteArray& seed);

    [[nodiscard]] const QByteArray& publicKey() const { return m_public; }
    [[nodiscard]] QString derive(const QString& use) const { return deriveSecret(m_seed, use); }
    /// It is empty for what was sealed to another key, or has been changed.
    [[nodiscard]] std::optional<QByteArray> unseal(const QByteArray& sealed) const;

private:
    QByteArray m_seed;
    QByteArray m_public;
    QByteArray m_private;
};

} // namespace fanlight::net
