#include "app/net/sealing.h"

#include "model/files/input_error.h"

#include <QMessageAuthenticationCode>
#include <sodium.h>

namespace fanlight::net {

namespace {

static_assert(keyLength == crypto_box_PUBLICKEYBYTES);
static_assert(keyLength == crypto_box_SECRETKEYBYTES);
static_assert(keyLength == crypto_box_SEEDBYTES);

const unsigned char* toRead(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

unsigned char* toWrite(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

void startSodium() {
    if (sodium_init() < 0)
        throw files::InputError(files::tr("This device has no source of random numbers."));
}

} // namespace

QByteArray seal(const QByteArray& publicKey, const QByteArray& contents) {
    startSodium();
    QByteArray sealed(contents.size() + qsizetype{crypto_box_SEALBYTES}, 0);
    if (publicKey.size() != keyLength ||
        crypto_box_seal(toWrite(sealed), toRead(contents), contents.size(), toRead(publicKey)) != 0)
        throw files::InputError(files::tr("The teacher’s key is damaged."));
    return sealed;
}

QString deriveSecret(const QByteArray& secret, const QString& use) {
    return QString::fromLatin1(
        QMessageAuthenticationCode::hash(use.toUtf8(), secret, QCryptographicHash::Sha256).toHex());
}

QString slotFor(const QString& token) {
    return QString::fromLatin1(
        QCryptographicHash::hash(token.toLatin1(), QCryptographicHash::Sha256).left(16).toHex());
}

PrivateKey::PrivateKey(const QByteArray& seed)
    : m_seed(seed), m_public(keyLength, 0), m_private(keyLength, 0) {
    startSodium();
    crypto_box_seed_keypair(toWrite(m_public), toWrite(m_private),
                            toRead(QByteArray::fromHex(derive(u"sealing"_s).toLatin1())));
}

std::optional<QByteArray> PrivateKey::unseal(const QByteArray& sealed) const {
    QByteArray contents(std::max<qsizetype>(0, sealed.size() - qsizetype{crypto_box_SEALBYTES}), 0);
    if (crypto_box_seal_open(toWrite(contents), toRead(sealed), sealed.size(), toRead(m_public),
                             toRead(m_private)) != 0)
        return std::nullopt;
    return contents;
}

} // namespace fanlight::net
